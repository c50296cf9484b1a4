package org.cycat.compute.metric.measure;

import java.util.List;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.cycat.compute.metric.calculus.Complex;
import org.cycat.compute.metric.calculus.Hermitian;
import org.cycat.compute.metric.geometry.Chart;
import org.cycat.compute.metric.geometry.Frame;
import org.cycat.compute.metric.network.PhiModel;
import org.cycat.compute.metric.sampling.Sample;
import org.jspecify.annotations.Nullable;
import smile.math.MathEx;

/**
 * How good a metric is, by cymetric's conventions, on points that it was not trained on.
 *
 * @param sigma the weighted mean of |1 − det g/κ|Ω|²|, with κ taken from the same points
 * @param ricci (vol_K^(1/n)/vol_CY) · mean(w · det g/|Ω|² · |R|), over the curvature points where g is positive
 * @param transition the mean difference of φ between patches, divided by n² as in cymetric
 * @param dj the size of dJ, which vanishes by construction, so that this is the error of finite differences
 * @param kappa the weighted mean of det g/|Ω|²
 * @param nonPositive the share of the points at which g is not positive
 * @param euler ∫cₙ; absent on orbifolds and singular manifolds, where it is not the Euler number
 * @param curvaturePoints how many of the points, the first ones, the Ricci measure, transition and Euler number use
 */
public record Measures(
        Estimate sigma,
        Estimate ricci,
        Estimate transition,
        Estimate dj,
        Estimate volume,
        Estimate kappa,
        Estimate nonPositive,
        @Nullable Estimate euler,
        int points,
        int curvaturePoints) {
    /** A metric whose σ is above this has not converged. */
    public static final double CONVERGED_SIGMA = 0.05;

    /** Fewer points say too little of positivity and of the volume. */
    public static final int CONVERGED_POINTS = 10_000;

    private static final double VOLUME_ERRORS = 4;

    public static Measures of(PhiModel model, Sample sample, int curvaturePoints, boolean smooth) {
        int dimension = model.geometry().dimension();
        int count = sample.size();
        double[] ratios = new double[count];
        boolean[] positive = new boolean[count];
        IntStream.range(0, count).parallel().forEach(i -> {
            Frame frame = new Chart(model.geometry(), sample.point(i)).frame();
            Hermitian metric = model.metric(frame);
            ratios[i] = metric.determinant() / frame.omega().norm();
            positive[i] = metric.isPositive();
        });
        IntToDoubleFunction mass = i -> sample.weight(i) * ratios[i];
        Estimate volume = Estimate.mean(count, mass);
        Estimate kappa = Estimate.ratio(count, mass, sample::weight);

        int few = Math.min(count, curvaturePoints);
        List<Curvature> curvatures = IntStream.range(0, few)
                .parallel()
                .mapToObj(i -> Curvature.at(model, sample.point(i), smooth).orElse(new Curvature(0, 0, 0)))
                .toList();
        double[] transitions = IntStream.range(0, few)
                .parallel()
                .mapToDouble(i -> transition(model, sample.point(i)))
                .toArray();
        return new Measures(
                Estimate.ratio(count, i -> sample.weight(i) * Math.abs(1 - ratios[i] / kappa.value()), sample::weight),
                Estimate.ratio(
                                few,
                                i -> mass.applyAsDouble(i)
                                        * Math.abs(curvatures.get(i).scalar()),
                                sample::weight)
                        .times(Math.pow(Math.abs(volume.value()), 1.0 / dimension) * Math.signum(volume.value())),
                Estimate.mean(few, i -> transitions[i]),
                Estimate.mean(few, i -> curvatures.get(i).dj()),
                volume,
                kappa,
                Estimate.mean(count, i -> positive[i] ? 0 : 1),
                smooth
                        ? Estimate.mean(
                                few,
                                i -> mass.applyAsDouble(i)
                                        * curvatures.get(i).eulerDensity()
                                        / MathEx.factorial(dimension))
                        : null,
                count,
                few);
    }

    /** Eq. 7 of arXiv:2407.06914 at one point. */
    public static double transition(PhiModel model, Complex[] point) {
        List<Complex[]> patches = new Chart(model.geometry(), point).patches();
        double[] phi = patches.stream().mapToDouble(model::phi).toArray();
        return DoubleStream.of(phi).map(value -> Math.abs(value - phi[0])).sum()
                * transitionScale(phi.length, model.geometry().dimension());
    }

    public static double transitionScale(int patches, int dimension) {
        return 1.0 / (patches * dimension * dimension);
    }

    /** The first of these measures that fresh ones of the same metric do not bear out. */
    public Optional<String> falseClaim(Measures fresh) {
        if (points != fresh.points || curvaturePoints != fresh.curvaturePoints) {
            return Optional.of("its numbers of points are not those of its plan");
        }
        return falseClaim("sigma", sigma, fresh.sigma)
                .or(() -> falseClaim("ricci", ricci, fresh.ricci))
                .or(() -> falseClaim("volume", volume, fresh.volume))
                .or(() -> falseClaim("kappa", kappa, fresh.kappa))
                .or(() -> euler == null || fresh.euler == null
                        ? Optional.empty()
                        : falseClaim("euler", euler, fresh.euler));
    }

    private static Optional<String> falseClaim(String name, Estimate claimed, Estimate fresh) {
        return fresh.confirms(claimed)
                ? Optional.empty()
                : Optional.of("its %s is %.4g ± %.2g, but measuring again gives %.4g ± %.2g"
                        .formatted(name, claimed.value(), claimed.error(), fresh.value(), fresh.error()));
    }

    /** Why this is not to be taken as the Ricci-flat metric, or nothing if it may be. */
    public Optional<String> whyNotConverged(double exactVolume) {
        if (nonPositive.value() > 0) {
            return Optional.of(
                    "g is not positive at %d of %d points".formatted(Math.round(nonPositive.value() * points), points));
        }
        if (!(sigma.value() <= CONVERGED_SIGMA)) {
            return Optional.of("σ is above " + CONVERGED_SIGMA);
        }
        if (points < CONVERGED_POINTS) {
            return Optional.of("it was measured on fewer than " + CONVERGED_POINTS + " points");
        }
        return volume.agreesWith(exactVolume, VOLUME_ERRORS)
                ? Optional.empty()
                : Optional.of("the volume is more than four standard errors from the exact one");
    }
}
