package org.cycat.compute.metric.training;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.cycat.compute.Budget;
import org.cycat.compute.metric.calculus.Hermitian;
import org.cycat.compute.metric.network.AdamState;
import org.cycat.compute.metric.network.AdamUpdater;
import org.cycat.compute.metric.network.PhiModel;
import org.cycat.compute.metric.network.Weights;
import org.cycat.compute.metric.sampling.Dataset;
import org.cycat.compute.metric.sampling.Sample;
import org.cycat.compute.metric.symmetry.Inputs;

/**
 * The paper's epoch, which is cymetric's: one pass at batch 64 with the Monge–Ampère, transition and Ricci losses, then
 * one at batch 10,000 with the Monge–Ampère and Kähler-class losses, both with one Adam.
 */
final class AdamTrainer implements Trainer {
    private static final int SMALL_BATCH = 64;
    private static final int LARGE_BATCH = 10_000;
    private static final double CLIPPING = 5;

    /** The Ricci loss costs 4n² + 1 evaluations a point, so a few points stand for the batch. */
    private static final int RICCI_POINTS = 4;

    private final Plan plan;
    private final LossWeights alpha;
    private final Inputs inputs;
    private final Sample sample;
    private final List<TrainingPoint> points;
    private final List<float[][]> patches;
    private final List<TrainingPoint> heldOut;
    private final Weights weights;
    private final Lanes lanes;
    private final PaperLosses losses;
    private final AdamUpdater updater;
    private final float[] gradient;

    AdamTrainer(PhiModel start, Plan plan, AdamState state, Dataset dataset) {
        this.plan = plan;
        alpha = plan.adam().losses();
        sample = dataset.training();
        inputs = start.inputs();
        Budget.unlimited()
                .requireMemory((sample.size() + dataset.validation().size()) * (TrainingPoint.bytes(inputs) * 3 / 2));
        points = TrainingPoint.of(inputs, sample);
        heldOut = TrainingPoint.of(inputs, dataset.validation());
        weights = new Weights(start.network());
        lanes = new Lanes(weights, start.geometry().dimension());
        double mass = points.stream()
                .mapToDouble(point -> point.weight * point.referenceRatio)
                .sum();
        losses = new PaperLosses(
                inputs,
                lanes,
                mass / points.stream().mapToDouble(point -> point.weight).sum());
        // With any other inputs the transition loss is zero.
        patches = inputs.dependsOnPatch() && alpha.transition() > 0
                ? IntStream.range(0, sample.size())
                        .parallel()
                        .mapToObj(i -> losses.patches(sample.point(i)))
                        .toList()
                : List.of();
        updater = new AdamUpdater(weights.architecture(), state);
        gradient = new float[weights.architecture().parameters()];
    }

    @Override
    public void advance(int epoch, double spent) {
        // The order depends on the epoch's number alone, so a resumed run goes on exactly as it would have.
        Random random = new Random(new SplittableRandom(plan.seed()).nextLong() + epoch);
        pass(random, SMALL_BATCH, this::addSmallBatch);
        pass(random, LARGE_BATCH, this::addLargeBatch);
    }

    private void pass(Random random, int size, Consumer<List<Integer>> addGradient) {
        List<Integer> order =
                new ArrayList<>(IntStream.range(0, points.size()).boxed().toList());
        Collections.shuffle(order, random);
        for (int from = 0; from < order.size(); from += size) {
            addGradient.accept(order.subList(from, Math.min(order.size(), from + size)));
            lanes.collect(gradient);
            descend();
        }
    }

    private void addSmallBatch(List<Integer> indices) {
        List<TrainingPoint> batch = indices.stream().map(points::get).toList();
        Lanes.Chunk mongeAmpere = Lanes.descending((i, g) -> losses.mongeAmpere(alpha.mongeAmpere(), batch.get(i), g));
        lanes.forward(batch, (lane, from, count) -> {
            mongeAmpere.finish(lane, from, count);
            if (!patches.isEmpty()) {
                losses.addTransition(
                        alpha.transition(),
                        indices.subList(from, from + count).stream()
                                .map(patches::get)
                                .toList(),
                        lane);
            }
        });
        int few = alpha.ricci() > 0 ? Math.min(RICCI_POINTS, indices.size()) : 0;
        for (int index : indices.subList(0, few)) {
            losses.addRicci(alpha.ricci() * indices.size() / few, sample.point(index));
        }
    }

    private void addLargeBatch(List<Integer> indices) {
        List<TrainingPoint> batch = indices.stream().map(points::get).toList();
        Lanes.Loss kahlerClass = alpha.kahlerClass() > 0
                ? losses.kahlerClass(alpha.kahlerClass(), batch)
                : (i, g) -> Hermitian.zero(g.size());
        lanes.forward(
                batch,
                Lanes.descending((i, g) ->
                        losses.mongeAmpere(alpha.mongeAmpere(), batch.get(i), g).plus(1, kahlerClass.cotangent(i, g))));
    }

    private void descend() {
        double norm = 0;
        for (float entry : gradient) {
            norm += (double) entry * entry;
        }
        if (Double.isFinite(norm)) {
            float scale = (float) Math.min(1, CLIPPING / Math.sqrt(norm));
            for (int k = 0; k < gradient.length; k++) {
                gradient[k] *= scale;
            }
            updater.descend(weights, gradient);
        }
    }

    @Override
    public PhiModel model() {
        return new PhiModel(inputs, weights.snapshot());
    }

    @Override
    public Validation validation() {
        return Validation.of(heldOut, lanes.metrics(heldOut));
    }

    @Override
    public AdamState adam() {
        return updater.state();
    }

    @Override
    public void close() {
        updater.close();
    }
}
