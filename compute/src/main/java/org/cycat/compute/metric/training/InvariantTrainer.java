package org.cycat.compute.metric.training;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.cycat.compute.Threads;
import org.cycat.compute.metric.calculus.Complex;
import org.cycat.compute.metric.calculus.Hermitian;
import org.cycat.compute.metric.calculus.Jet;
import org.cycat.compute.metric.calculus.TallMatrix;
import org.cycat.compute.metric.geometry.Ambient;
import org.cycat.compute.metric.geometry.Frame;
import org.cycat.compute.metric.network.AdamState;
import org.cycat.compute.metric.network.Network;
import org.cycat.compute.metric.network.PhiModel;
import org.cycat.compute.metric.sampling.Sample;
import org.cycat.compute.metric.sampling.Sampler;
import org.cycat.compute.metric.symmetry.Inputs;
import org.cycat.compute.metric.symmetry.InvariantRing;
import org.cycat.compute.metric.symmetry.Symmetries;

/**
 * The algebraic potentials of Headrick and Nassar (arXiv:0908.2635): φ = s ln(P/‖z‖²ᵏ) with s = t/πk, where P is an invariant
 * polynomial of bidegree (k, k). Their error falls exponentially in k, so all is in double precision.
 *
 * <p>An epoch raises k by one, and takes one Gauss–Newton step from the best φ so far. With u = P e^(−φ/s)/‖z‖²ᵏ near 1, the new potential
 * is φ + s ln u, and the residual ln(det g/|Ω|²) changes by sΔu to first order. That is linear in P, whatever the degree of φ.
 */
final class InvariantTrainer extends SelectingTrainer {
    /** A potential is tried up to about so many coefficients, and chosen if it has then reached this σ. */
    private static final int TRIAL_SIZE = 400;

    private static final double PROMISING = 1e-3;

    private static final int POINTS_PER_COEFFICIENT = 4;
    private static final int FEWEST_POINTS = 600;
    private static final int HELD_OUT = 1000;

    /** Of each column's length. It keeps the coefficients from growing until rounding shows in g. */
    private static final double RIDGE = 1e-13;

    /** The weight of the equation mean(u) = 1, which fixes the scale of P. */
    private static final double SCALE_WEIGHT = 10;

    /** So many degrees in which σ falls to no less than {@link #GAIN} of itself mean that the method can do no more. */
    private static final int PATIENCE = 4;

    private static final double GAIN = 0.95;

    /** An epoch may take so many times as long as the one before. */
    private static final double GROWTH = 2.2;

    private final Sampler sampler;
    private final long seed;

    private final InvariantRing ring;
    private final Sample heldOut;

    private int degree;
    private int failures;

    InvariantTrainer(PhiModel start, Sampler sampler, long seed, AdamState adam) {
        this(start, new InvariantRing(sampler, new Symmetries(sampler.geometry())), sampler, seed, adam);
    }

    private InvariantTrainer(PhiModel start, InvariantRing ring, Sampler sampler, long seed, AdamState adam) {
        super(start, adam);
        this.sampler = sampler;
        this.seed = seed;
        this.ring = ring;
        heldOut = sampler.draw(HELD_OUT, seed, Sampler.Purpose.VALIDATION);
        degree = start.algebraic().orElseThrow().degree();
        offer(Validation.of(start, heldOut), () -> start);
    }

    /** The best potential of the first few degrees, if they show that this method will beat a network. */
    static Optional<PhiModel> ifPromising(Sampler sampler, Symmetries symmetries) {
        Ambient ambient = sampler.geometry().ambient();
        if (ambient.isWeighted() || ambient.factors() > 1) {
            return Optional.empty();
        }
        InvariantRing ring = new InvariantRing(sampler, symmetries);
        PhiModel fubiniStudy = new PhiModel(ring.potential(new double[] {1}), Network.identity());
        // With a seed of its own, so that the choice depends on the geometry alone.
        InvariantTrainer trial = new InvariantTrainer(fubiniStudy, ring, sampler, 0, AdamState.fresh(1));
        while (trial.validation().sigma() > PROMISING && !trial.hasStalled() && ring.nextSize() <= TRIAL_SIZE) {
            ring.grow();
            trial.improve(-ring.degree());
        }
        return Optional.of(trial.model()).filter(unused -> trial.validation().sigma() <= PROMISING);
    }

    @Override
    public void advance(int epoch, double spent) {
        degree++;
        while (ring.degree() < degree && !ring.isFull()) {
            ring.grow();
        }
        improve(epoch);
    }

    /** Each round has its own points. */
    private void improve(int round) {
        Sample points = sampler.draw(
                FEWEST_POINTS + POINTS_PER_COEFFICIENT * ring.size(), seed, Sampler.Purpose.TRAINING, round);
        PhiModel next = new PhiModel(ring.potential(step(points)), model().network());
        Validation validation = Validation.of(next, heldOut);
        double before = validation().sigma();
        failures = offer(validation, () -> next) && validation.sigma() < GAIN * before ? 0 : failures + 1;
    }

    /** The columns are the coefficients of P, then ln κ, then the residuals. Below the points come the ridge and the scale. */
    private double[] step(Sample points) {
        Inputs basis = ring.basis();
        int size = basis.size();
        int count = points.size();
        double total = IntStream.range(0, count).mapToDouble(points::weight).sum();
        try (TallMatrix system = new TallMatrix(count + size + 1, size + 2)) {
            int lanes = Threads.available();
            List<double[]> sums = IntStream.range(0, lanes)
                    .parallel()
                    .mapToObj(lane -> {
                        double[] means = new double[size];
                        for (int i = lane * count / lanes; i < (lane + 1) * count / lanes; i++) {
                            addPoint(system, i, basis, points.point(i), points.weight(i) / total, means);
                        }
                        return means;
                    })
                    .toList();
            for (int m = 0; m < size; m++) {
                int column = m;
                system.set(
                        count + size,
                        m,
                        SCALE_WEIGHT
                                * sums.stream()
                                        .mapToDouble(means -> means[column])
                                        .sum());
                system.set(count + m, m, RIDGE * system.length(m));
            }
            system.set(count + size, size + 1, SCALE_WEIGHT);
            system.factor();
            return Arrays.copyOf(system.solve(), size);
        }
    }

    private void addPoint(TallMatrix system, int row, Inputs basis, Complex[] point, double weight, double[] means) {
        double multiple = ring.multiple();
        Frame frame = basis.reference().orthonormalFrame(point);
        Jet[] radii = basis.reference().radii(frame);
        Jet phi = model().inputs().at(frame, radii)[0];
        Hermitian metric = phi.hessian().plus(1);
        Jet damping = phi.times(-1 / multiple).exp();
        double root = Math.sqrt(weight);
        // f ↦ sΔ(f e^(−φ/s)) is linear in the channels of f.
        Hermitian cotangent = Residuals.cotangent(metric).times(root * multiple);
        double[] laplacian = new double[phi.channels()];
        for (int c = 0; c < laplacian.length; c++) {
            double[] channel = new double[laplacian.length];
            channel[c] = 1;
            laplacian[c] = cotangent.pair(new Jet(channel).times(damping).hessian());
        }
        Jet[] functions = basis.at(frame, radii);
        for (int m = 0; m < functions.length; m++) {
            double entry = 0;
            for (int c = 0; c < laplacian.length; c++) {
                entry += laplacian[c] * functions[m].channel(c);
            }
            system.set(row, m, entry);
            means[m] += weight * damping.value() * functions[m].value();
        }
        system.set(row, functions.length, root);
        system.set(
                row, functions.length + 1, root * (Math.log(frame.omega().norm()) - Residuals.logDeterminant(metric)));
    }

    @Override
    public double growth() {
        return GROWTH;
    }

    @Override
    public boolean hasStalled() {
        return failures >= PATIENCE || ring.isFull();
    }

    @Override
    public void close() {}
}
