package org.cycat.compute.metric.training;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import org.cycat.compute.metric.calculus.Hermitian;
import org.cycat.compute.metric.network.AdamState;
import org.cycat.compute.metric.network.JetPass;
import org.cycat.compute.metric.network.PhiModel;
import org.cycat.compute.metric.network.Weights;
import org.cycat.compute.metric.sampling.Sampler;

/**
 * Damped Gauss–Newton on the {@link Residuals} ln(det g/κ|Ω|²). An epoch adds one batch to a running mean of JᵀJ,
 * factors it, and takes several steps with that factor, each along the gradient of a new batch: a gradient costs
 * far less than a batch's JᵀJ.
 *
 * <p>A batch goes forward twice. Each point's cotangent depends on κ and on the typical residual, which are known only
 * after the whole batch, and a {@link JetPass} holds the layers of only a few points, so that they stay in the cache.
 *
 * <p>A step that makes other points much worse is shortened, and raises the damping.
 */
final class GaussNewtonTrainer extends SelectingTrainer {
    private static final int HELD_OUT = 5000;
    private static final int PROBE = 1000;
    private static final int ROWS = 1024;

    /** Batch sizes, as multiples of the number of parameters. */
    private static final double CURVATURE_BATCH = 0.6;

    private static final double GRADIENT_BATCH = 1.5;

    private static final int STEPS = 5;
    private static final double MEMORY = 0.8;
    private static final double RATE = 0.3;
    private static final double MOMENTUM = 0.6;

    /** Over this last share of the run the rate falls to nearly nothing, which averages out the noise of the batches. */
    private static final double COOLING = 0.4;

    /** The damping is this times the square of the residual, but grows only linearly above {@link #FAR}. */
    private static final double DAMPING = 5;

    private static final double FAR = 0.01;
    private static final double WORSENING = 1.3;
    private static final int ATTEMPTS = 6;

    /** Held-out residuals this much above those in training call for more points. */
    private static final double OVERFITTING = 1.1;

    private final Weights weights;
    private final int size;
    private final Lanes lanes;
    private final PointPool pool;
    private final Batch heldOut;
    private final NormalEquations normal;
    private final float[] rows;
    private final float[] direction;
    private final float[] velocity;
    private final double outputScale;
    private double caution = 1;
    private double memory;
    private boolean wantsPoints = true;

    GaussNewtonTrainer(PhiModel start, Sampler sampler, long seed, AdamState adam) {
        super(start, adam);
        weights = new Weights(start.network());
        size = weights.architecture().parameters();
        lanes = new Lanes(weights, start.geometry().dimension());
        pool = new PointPool(start.inputs(), sampler, seed);
        heldOut = Batch.of(TrainingPoint.of(start.inputs(), sampler.draw(HELD_OUT, seed, Sampler.Purpose.VALIDATION)));
        normal = new NormalEquations(size);
        rows = new float[ROWS * size];
        direction = new float[size];
        velocity = new float[size];
        outputScale = start.geometry().size() / 10;
        offer(Validation.of(heldOut.points(), lanes.metrics(heldOut.points())), () -> start);
    }

    @Override
    public void advance(int epoch, double spent) {
        int batch = (int) (GRADIENT_BATCH * Math.max(size, PROBE));
        // Some are always new: the rare places where g could fail show in no average.
        Batch fresh = pool.grow(wantsPoints ? 3 * batch / 2 : batch / 3, epoch);
        pool.remember(fresh, residuals(fresh));
        pool.prioritize();
        updateCurvature(pool.next((int) (CURVATURE_BATCH * size)));
        double rate = RATE * Math.min(1, 0.03 + (1 - spent) / COOLING);
        double training = 0;
        for (int step = 0; step < STEPS; step++) {
            training += step(pool.next(batch), rate) / STEPS;
        }
        Hermitian[] metrics = lanes.metrics(heldOut.points());
        Validation validation = Validation.of(heldOut.points(), metrics);
        wantsPoints = validation.nonPositive() > 0 || new Residuals(heldOut, metrics).size > OVERFITTING * training;
        offer(validation, () -> new PhiModel(model().inputs(), weights.snapshot()));
    }

    private Residuals residuals(Batch batch) {
        return new Residuals(batch, lanes.metrics(batch.points()));
    }

    private void updateCurvature(Batch batch) {
        Residuals residuals = residuals(batch);
        for (int start = 0; start < batch.points().size(); start += ROWS) {
            int first = start;
            List<TrainingPoint> block =
                    batch.points().subList(start, Math.min(batch.points().size(), start + ROWS));
            lanes.forward(
                    block,
                    (lane, from, count) ->
                            writeRows(lane.jets, from, count, p -> Math.sqrt(residuals.weights[first + from + p])));
            normal.add(rows, block.size(), 1 - memory, start == 0 ? memory : 1);
        }
        memory = MEMORY;
        double damping = caution * DAMPING * residuals.size * Math.min(residuals.size, FAR);
        int output = weights.architecture().weights(weights.architecture().depth());
        // The output weights have the units of φ, and all others none.
        normal.factor(k -> k >= output && k < size - 1 ? damping / (outputScale * outputScale) : damping);
    }

    private void writeRows(JetPass pass, int from, int count, IntToDoubleFunction scale) {
        pass.backward(p -> Residuals.cotangent(pass.metric(p)).times(scale.applyAsDouble(p)));
        Arrays.fill(rows, from * size, (from + count) * size, 0);
        for (int p = 0; p < count; p++) {
            pass.addGradient(p, p + 1, rows, (from + p) * size);
            // The output bias does not change the metric, so its column stands for ln κ.
            rows[(from + p + 1) * size - 1] = (float) scale.applyAsDouble(p);
        }
    }

    /** Returns the size of the batch's residuals before the step. */
    private double step(Batch batch, double rate) {
        Residuals before = residuals(batch);
        pool.remember(batch, before);
        lanes.forward(
                batch.points(),
                Lanes.descending(
                        (i, g) -> Residuals.cotangent(g).times(before.weights[i] * before.values[i] / before.size)));
        lanes.collect(direction);
        normal.solve(direction);
        for (int k = 0; k < size - 1; k++) {
            velocity[k] = (float) (MOMENTUM * velocity[k] - rate * before.size * direction[k]);
        }
        move(pool.next(PROBE));
        return before.size;
    }

    private void move(Batch probe) {
        float[] start = weights.toArray();
        double bar = WORSENING * residuals(probe).size;
        for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
            weights.add(1, velocity);
            if (residuals(probe).size < bar) {
                caution = attempt == 0 ? Math.max(1, 0.9 * caution) : caution;
                return;
            }
            caution *= 1.5;
            weights.set(start);
            for (int k = 0; k < size; k++) {
                velocity[k] *= 0.4f;
            }
        }
        Arrays.fill(velocity, 0);
    }

    @Override
    public void close() {
        normal.close();
    }
}
