package org.cycat.compute.metric.training;

import java.math.BigInteger;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.cycat.compute.Threads;
import org.cycat.compute.VectorApi;
import org.cycat.compute.metric.geometry.Geometry;
import org.cycat.compute.metric.geometry.SectionPotential;
import org.cycat.compute.metric.geometry.Sections;
import org.cycat.compute.metric.network.AdamState;
import org.cycat.compute.metric.network.Network;
import org.cycat.compute.metric.network.PhiModel;
import org.cycat.compute.metric.sampling.Sample;
import org.cycat.compute.metric.sampling.Sampler;
import org.cycat.compute.metric.symmetry.Inputs;
import org.cycat.compute.metric.symmetry.Symmetries;

/**
 * Fits a {@link SectionPotential}, which needs no symmetry. It has too many coefficients for Gauss–Newton, but its gradient is
 * cheap: under L ← (1 − X)L the residual ln(det g/|Ω|²) changes by −2 tr(XΠ), where Π = q₁q₁† + … + qₙqₙ† − n·q₀q₀† in the
 * vectors of a {@link SectionBatch}. Steps go along that gradient, each on new points.
 */
final class SectionTrainer extends SelectingTrainer {
    /** The slowest directions settle after some N·k² points for each factor, with N sections of degree k. This many times that must fit. */
    private static final int SETTLING = 36;

    /** The measured core-seconds of a point: for its sampling and its chart, and for each entry of L. */
    private static final double PER_POINT = 27e-6;

    private static final double PER_ENTRY = 2.8e-10;
    private static final double LEAST_CORE_SECONDS = 2;

    /** Monomials of a higher degree are too alike for single precision. */
    private static final int HIGHEST_DEGREE = 20;

    /** With more monomial symmetries than this, a network on their invariants does better. */
    private static final int MOST_SYMMETRIES = 12;

    /** The batches of each of Donaldson's iterations. */
    private static final int[] BALANCING = {2, 2, 2, 4, 12};

    /** A larger batch would overshoot in the directions that many of its points share. */
    private static final int POINTS_PER_SECTION = 2;

    private static final int FEWEST_IN_LANE = 64;
    private static final int POINTS_PER_EPOCH = 40_000;
    private static final int HELD_OUT = 4000;

    /** A step moves the residual of a point of mean weight by so many times itself. At 2 it would never settle. */
    private static final double RATE = 1.2;

    /** An epoch that multiplies σ by this is taken back, and the rate is halved. */
    private static final double WORSENING = 1.3;

    private static final double LEAST_CAUTION = 0.01;

    /** Over this last share of the run the rate falls to nearly nothing, which averages out the noise of the batches. */
    private static final double COOLING = 0.7;

    private final Sampler sampler;
    private final long seed;

    private final SectionPotential start;
    private final TriangularFactor factor;
    private final List<SectionBatch> lanes;
    private final int inLane;

    /** Each draw of an epoch has its own. */
    private long round;

    private double caution = 1;

    SectionTrainer(PhiModel model, Sampler sampler, long seed, AdamState adam) {
        super(model, adam);
        VectorApi.require();
        this.sampler = sampler;
        this.seed = seed;

        start = Objects.requireNonNull(model.inputs().sections());
        factor = new TriangularFactor(start);
        int points = POINTS_PER_SECTION * start.sections().size();
        int threads = Math.max(1, Math.min(Threads.available(), points / FEWEST_IN_LANE));
        inLane = Math.max(FEWEST_IN_LANE, points / threads);
        lanes = Stream.generate(() -> new SectionBatch(sampler.geometry(), start.sections(), inLane))
                .limit(threads)
                .toList();
        offer(validate(), () -> model);
    }

    /** Donaldson's balanced metric (arXiv:math/0512625), in as high a degree as the time allows, if this method suits the geometry. */
    static Optional<PhiModel> ifSuitable(Sampler sampler, Symmetries symmetries, double coreSeconds) {
        Geometry geometry = sampler.geometry();
        if (geometry.ambient().isWeighted()
                || geometry.polynomials().size() > 1
                || Set.copyOf(geometry.moduli()).size() > 1
                || symmetries.order().compareTo(BigInteger.valueOf(MOST_SYMMETRIES)) > 0) {
            return Optional.empty();
        }

        int degree = 1;
        while (degree < HIGHEST_DEGREE && fits(geometry, degree + 1, Math.max(LEAST_CORE_SECONDS, coreSeconds))) {
            degree++;
        }
        Sections sections = new Sections(geometry.ambient(), Sections.basis(geometry, degree));
        float[] identity = new float[sections.size() * (sections.size() + 1)];
        for (int column = 0, next = 0; column < sections.size(); next += 2 * (sections.size() - column++)) {
            identity[next] = 1;
        }
        PhiModel plain = model(geometry, new SectionPotential(sections, identity));
        try (SectionTrainer trainer = new SectionTrainer(plain, sampler, 0, AdamState.fresh(1))) {
            return Optional.of(trainer.balance());
        }
    }

    private static boolean fits(Geometry geometry, int degree, double coreSeconds) {
        double size = Sections.basis(geometry, degree).size();
        return size <= Sections.MAX_SIZE
                && SETTLING
                                * size
                                * degree
                                * degree
                                * geometry.ambient().factors()
                                * (PER_POINT + PER_ENTRY * size * size)
                        <= coreSeconds;
    }

    private static PhiModel model(Geometry geometry, SectionPotential potential) {
        return new PhiModel(Inputs.of(geometry, potential), Network.identity());
    }

    private PhiModel current() {
        return model(sampler.geometry(), new SectionPotential(start.sections(), factor.packed()));
    }

    /** Makes the mean of q₀q₀† a multiple of the identity. */
    private PhiModel balance() {
        for (int batches : BALANCING) {
            for (int b = 0; b < batches; b++) {
                onNewPoints((lane, points) -> {
                    double share = start.sections().size()
                            / (IntStream.range(0, inLane)
                                            .mapToDouble(points::weight)
                                            .sum()
                                    * batches
                                    * lanes.size());
                    lane.forwardValues(factor, points);
                    lane.addProjectors((p, v) -> share * points.weight(p));
                });
            }
            factor.whiten(lanes.get(0).sum);
        }
        return current();
    }

    /** Leaves what all lanes have added in the first. */
    private void onNewPoints(BiConsumer<SectionBatch, Sample> work) {
        long first = round;
        round += lanes.size();
        IntStream.range(0, lanes.size())
                .parallel()
                .forEach(l ->
                        work.accept(lanes.get(l), sampler.draw(inLane, seed, Sampler.Purpose.TRAINING, first + l)));
        lanes.subList(1, lanes.size()).forEach(lanes.get(0)::collect);
    }

    @Override
    public void advance(int epoch, double spent) {
        int n = sampler.geometry().dimension();
        // A point's own term changes its residual by 2 tr Π² = 2n(n + 1) times its coefficient.
        double rate = caution * RATE * Math.min(1, 0.02 + (1 - spent) / COOLING) * inLane / (2 * n * (n + 1));
        round = (long) epoch * POINTS_PER_EPOCH;
        for (int done = 0; done < POINTS_PER_EPOCH; done += inLane * lanes.size()) {
            onNewPoints((lane, points) -> {
                double[] logRatios = lane.forward(factor, points);
                // A point that weighed more than the mean would overshoot.
                double heaviest = IntStream.range(0, inLane)
                        .mapToDouble(points::weight)
                        .average()
                        .orElseThrow();
                Residuals residuals =
                        new Residuals(inLane, p -> logRatios[p], p -> Math.min(points.weight(p), heaviest));
                if (Double.isFinite(residuals.size)) {
                    lane.addProjectors((p, v) -> rate * residuals.weights[p] * residuals.values[p] * (v == 0 ? -n : 1));
                }
            });
            factor.descend(lanes.get(0).sum);
        }
        Validation validation = validate();
        if (!offer(validation, this::current)
                && !(validation.sigma() < WORSENING * validation().sigma())) {
            caution /= 2;
            factor.set(Objects.requireNonNull(model().inputs().sections()));
        }
    }

    private Validation validate() {
        int batches = Math.max(lanes.size(), HELD_OUT / inLane);
        double scale =
                Math.pow(start.multiple(sampler.geometry()), sampler.geometry().dimension());
        double[] ratios = new double[batches * inLane];
        double[] weights = new double[ratios.length];
        IntStream.range(0, lanes.size()).parallel().forEach(l -> {
            for (int b = l; b < batches; b += lanes.size()) {
                Sample points = sampler.draw(inLane, seed, Sampler.Purpose.VALIDATION, -b);
                double[] logRatios = lanes.get(l).forward(factor, points);
                for (int p = 0; p < inLane; p++) {
                    ratios[b * inLane + p] = scale * Math.exp(logRatios[p]);
                    weights[b * inLane + p] = points.weight(p);
                }
            }
        });
        return Validation.of(ratios, i -> weights[i], 0);
    }

    @Override
    public boolean hasStalled() {
        return caution < LEAST_CAUTION;
    }

    @Override
    public void close() {
        factor.close();
        lanes.forEach(SectionBatch::close);
    }
}
