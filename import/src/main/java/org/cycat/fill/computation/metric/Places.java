package org.cycat.fill.computation.metric;

import java.util.List;
import java.util.stream.Collectors;
import org.cycat.compute.metric.calculus.Complex;

/** Points of a manifold as text. */
public final class Places {
    private Places() {}

    /** Such as "singular at (1, …)". */
    public static String singularity(List<Complex> point) {
        return "singular at " + place(point);
    }

    public static String place(List<Complex> point) {
        return point.isEmpty() ? "a point that was not located" : point(point);
    }

    public static String point(List<Complex> point) {
        return point.stream()
                .map(z -> "%.4f%+.4fi".formatted(z.re(), z.im()))
                .collect(Collectors.joining(", ", "(", ")"));
    }
}
