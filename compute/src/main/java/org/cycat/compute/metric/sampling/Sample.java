package org.cycat.compute.metric.sampling;

import java.util.function.UnaryOperator;
import org.cycat.compute.metric.calculus.Complex;
import org.cycat.compute.metric.calculus.Vectors;

/**
 * Points of a manifold with Monte Carlo weights: the mean of w·f estimates n!·∫ f |Ω|², so that the mean of
 * w · det g/|Ω|² is ∫Jⁿ. Neighbouring points may come from one slice, and then they are not independent.
 */
public final class Sample {
    private final int variables;
    private final double[] coordinates;
    private final double[] weights;

    public Sample(int variables, int size) {
        this.variables = variables;
        coordinates = new double[Math.multiplyExact(2 * variables, size)];
        weights = new double[size];
    }

    public void set(int index, Complex[] point, double weight) {
        Vectors.toParts(point, coordinates, 2 * variables * index);
        weights[index] = weight;
    }

    public int size() {
        return weights.length;
    }

    /** The largest coordinate of each factor is 1. */
    public Complex[] point(int index) {
        return Vectors.fromParts(coordinates, 2 * variables * index, variables);
    }

    public double weight(int index) {
        return weights[index];
    }

    /** Every point moved by a map, and every weight multiplied by a factor. */
    public Sample map(UnaryOperator<Complex[]> move, double factor) {
        Sample moved = new Sample(variables, size());
        for (int i = 0; i < size(); i++) {
            moved.set(i, move.apply(point(i)), factor * weights[i]);
        }
        return moved;
    }
}
