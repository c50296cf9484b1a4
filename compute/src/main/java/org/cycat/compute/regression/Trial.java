package org.cycat.compute.regression;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.function.Consumer;
import org.cycat.compute.Budget;
import org.cycat.compute.groebner.Basis;
import org.cycat.compute.groebner.MonomialOrder;
import org.cycat.compute.link.CatalogPolynomial;
import org.cycat.compute.weights.WeightSystem;

/** What the basis of a catalog polynomial turned out to be and to cost, in the order {@code Wp}. */
public record Trial(WeightSystem weights, int length, long terms, double seconds, long bytes) {
    /** The clock of a thread may tick too coarsely for the smallest bases, and a time of zero has no logarithm. */
    private static final double SHORTEST = 1e-5;

    public static Trial run(WeightSystem weights, Budget budget) {
        return run(weights, budget, basis -> {});
    }

    /**
     * Computes the basis, and hands it to {@code use} off the clock. The time is this thread's processor time, which other
     * programs disturb far less than the time on the wall. The budget must be a new one, since it records the memory.
     */
    public static Trial run(WeightSystem weights, Budget budget, Consumer<Basis> use) {
        ThreadMXBean clock = ManagementFactory.getThreadMXBean();
        long started = clock.getCurrentThreadCpuTime();
        Basis basis = CatalogPolynomial.basis(weights, MonomialOrder.LEXICOGRAPHIC, budget);
        double seconds = Math.max(SHORTEST, (double) (clock.getCurrentThreadCpuTime() - started) / 1e9);
        use.accept(basis);
        return new Trial(weights, basis.length(), basis.terms(), seconds, budget.peakBytes());
    }

    public double value(Target target) {
        return switch (target) {
            case LENGTH -> length;
            case TERMS -> (double) terms;
            case SECONDS -> seconds;
            case BYTES -> (double) bytes;
            default -> throw new IllegalArgumentException(target + " is no property of a basis");
        };
    }
}
