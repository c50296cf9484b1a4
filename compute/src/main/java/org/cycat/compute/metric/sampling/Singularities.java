package org.cycat.compute.metric.sampling;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.cycat.compute.BadInputException;
import org.cycat.compute.metric.calculus.Complex;
import org.cycat.compute.metric.geometry.Ambient;
import org.cycat.compute.metric.geometry.Geometry;
import org.cycat.compute.metric.geometry.HypersurfaceSingularities;

/**
 * Decides whether a geometry is smooth, has isolated singular points, or is no variety to put a metric on. A hypersurface
 * in one space is decided exactly. Any other is searched from many random starts: a point found is singular to rounding
 * error, and finding none is evidence of smoothness, not a proof.
 */
public final class Singularities {
    private static final int FEWEST_STARTS = 1000;

    /** A node draws a fifth of the starts on a bicubic, but only one in 500 where there are 15 polynomials. */
    private static final int STARTS_PER_POLYNOMIAL_SQUARED = 40;

    /** Of the hyperplanes that test a point, since one may be nearly parallel to a curve. */
    private static final int DIRECTIONS = 4;

    /** Enough that every kind of slice is likely to be used. */
    private static final int POINTS = 250;

    private Singularities() {}

    /** Whether {@link #find} proves a geometry to be without singular points when it finds none. */
    public static boolean isExact(Geometry geometry) {
        return geometry.weightSystem().isPresent();
    }

    /**
     * A singular point, with no coordinates if it is only known to exist.
     *
     * @throws BadInputException if the variety is reducible, not reduced, or singular in positive dimension
     */
    public static Optional<List<Complex>> find(Sampler sampler) {
        Geometry geometry = sampler.geometry();
        Ambient ambient = geometry.ambient();
        if (ambient.isWeighted()) {
            // It was proved quasi-smooth when it was read.
            return Optional.empty();
        }
        boolean exact = isExact(geometry);
        if (exact) {
            HypersurfaceSingularities singularities = new HypersurfaceSingularities(geometry);
            if (singularities.areAbsent()) {
                return Optional.empty();
            }
            requireNoCurve(geometry);
            requireIsolated(singularities.areFinite());
        }
        Balanced balanced = Balanced.of(geometry);
        SingularEquations equations = new SingularEquations(ambient, balanced.polynomials());
        int polynomials = geometry.polynomials().size();
        List<Complex[]> points = IntStream.range(
                        0, Math.max(FEWEST_STARTS, STARTS_PER_POLYNOMIAL_SQUARED * polynomials * polynomials))
                .parallel()
                .mapToObj(equations::solve)
                .flatMap(Optional::stream)
                .toList();
        if (!points.isEmpty()) {
            requireNoCurve(geometry);
        }
        requireIsolated(exact
                || IntStream.range(0, points.size())
                        .parallel()
                        .allMatch(k -> equations.isIsolated(points.get(k), k % DIRECTIONS)));
        // Components that meet do so along a divisor. Those that do not are found here: no path leads from one to
        // another.
        sampler.draw(POINTS, 0, Sampler.Purpose.DESIGN);
        return points.stream()
                .findFirst()
                .map(z -> List.of(ambient.normalize(balanced.inOriginalCoordinates(z))))
                .or(() -> exact ? Optional.of(List.of()) : Optional.empty());
    }

    private static void requireNoCurve(Geometry singular) {
        if (singular.dimension() == 1) {
            throw new BadInputException(
                    "This curve is singular, so Ω has a pole, and there is no flat metric of finite volume.");
        }
    }

    private static void requireIsolated(boolean isolated) {
        if (!isolated) {
            throw new BadInputException(
                    "This variety is singular along a curve or more, as is any that is reducible or not"
                            + " reduced. Metrics are computed for varieties with at most isolated singular points.");
        }
    }
}
