package org.cycat.compute.metric.training;

import java.util.Arrays;
import java.util.function.IntToDoubleFunction;
import java.util.stream.DoubleStream;
import org.cycat.compute.metric.calculus.Hermitian;

/**
 * The residuals r = ln(det g/κ|Ω|²) of a batch, with κ their own best fit, and the weights of Huber's loss: squares for
 * typical residuals, and absolute values, as in σ, for large ones.
 *
 * <p>Where an eigenvalue of g falls below a floor, ln det g is continued along its tangent. So a point at which g is
 * not positive has a large finite residual, whose gradient makes it positive again.
 */
final class Residuals {
    private static final double FLOOR = 0.02;

    /** Where the loss turns from squares to absolute values, in units of the typical residual. */
    private static final double HUBER = 1.5;

    final double[] values;
    final double[] weights;

    /** The weighted mean of |r|. */
    final double size;

    Residuals(Batch batch, Hermitian[] metrics) {
        this(
                metrics.length,
                i -> logDeterminant(metrics[i]) + Math.log(batch.points().get(i).referenceRatio),
                batch.weights()::get);
    }

    /** Given ln(det g/|Ω|²) and the Monte Carlo weight of each point. */
    Residuals(int count, IntToDoubleFunction logRatios, IntToDoubleFunction pointWeights) {
        values = new double[count];
        weights = new double[count];
        Arrays.setAll(values, logRatios);
        Arrays.setAll(weights, pointWeights);
        centre();
        size = mean(i -> Math.abs(values[i]));
        for (int i = 0; i < values.length; i++) {
            weights[i] /= Math.hypot(1, values[i] / (HUBER * size));
        }
        centre();
    }

    private void centre() {
        double total = DoubleStream.of(weights).sum();
        Arrays.setAll(weights, i -> weights[i] / total);
        double mean = mean(i -> values[i]);
        Arrays.setAll(values, i -> values[i] - mean);
    }

    double mean(IntToDoubleFunction f) {
        double sum = 0;
        for (int i = 0; i < values.length; i++) {
            sum += weights[i] * f.applyAsDouble(i);
        }
        return sum;
    }

    static double logDeterminant(Hermitian g) {
        double lift = lift(g);
        Hermitian lifted = g.plus(lift);
        return Math.log(lifted.determinant())
                - (lift == 0 ? 0 : lift * lifted.inverse().trace());
    }

    /** δr = tr(cotangent · δg). */
    static Hermitian cotangent(Hermitian g) {
        return g.plus(lift(g)).inverse();
    }

    private static double lift(Hermitian g) {
        return g.plus(-FLOOR).isPositive() ? 0 : Math.max(0, FLOOR - g.smallestEigenvalue());
    }
}
