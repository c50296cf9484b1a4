package org.cycat.compute.metric.measure;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.cycat.compute.metric.calculus.Complex;
import org.cycat.compute.metric.calculus.Hermitian;
import org.cycat.compute.metric.calculus.Vectors;
import org.cycat.compute.metric.geometry.Chart;
import org.cycat.compute.metric.geometry.Frame;

/**
 * Points around a centre from which ∂ and ∂∂̄ of any quantity follow by central differences. Along a complex direction
 * v, the four points ±hv and ±ihv give ∂_v and ∂_v∂̄_v. The n axes and n(n − 1) diagonals determine all of ∂∂̄.
 */
public final class Stencil {
    /** Which directions it has. */
    public enum Reach {
        /** They give ∂ and the trace of ∂∂̄. */
        AXES,
        ALL_DIRECTIONS
    }

    private static final Complex[] TURNS = {Complex.ONE, Complex.I, new Complex(-1, 0), new Complex(0, -1)};

    private final int dimension;
    private final double step;
    private final List<Frame> frames = new ArrayList<>();

    /** The coordinates are linear in the chart's, with the rows of the basis as their axes. */
    public Stencil(Chart chart, Complex[][] basis, double step, Reach reach) {
        this.step = step;
        dimension = basis.length;
        frames.add(chart.frame(Complex.zeros(dimension)).inBasis(basis));
        // In the order of the components of a Hermitian matrix.
        List<Complex[]> directions = new ArrayList<>(List.of(basis));
        for (int b = 1; reach == Reach.ALL_DIRECTIONS && b < dimension; b++) {
            for (int a = 0; a < b; a++) {
                directions.add(Vectors.add(basis[a], Complex.ONE, basis[b]));
                directions.add(Vectors.add(basis[a], Complex.I, basis[b]));
            }
        }
        for (Complex[] direction : directions) {
            for (Complex turn : TURNS) {
                frames.add(
                        chart.frame(Vectors.scale(turn.times(step), direction)).inBasis(basis));
            }
        }
    }

    /** The centre first. */
    public List<Frame> frames() {
        return frames;
    }

    /** ∂ₐ of a real quantity given at each frame. */
    Complex derivative(IntToDoubleFunction f, int axis) {
        int first = 1 + TURNS.length * axis;
        return new Complex(
                        f.applyAsDouble(first) - f.applyAsDouble(first + 2),
                        f.applyAsDouble(first + 3) - f.applyAsDouble(first + 1))
                .times(1 / (4 * step));
    }

    private double along(IntToDoubleFunction f, int direction) {
        double sum = 0;
        for (int k = 0; k < TURNS.length; k++) {
            sum += f.applyAsDouble(1 + TURNS.length * direction + k) - f.applyAsDouble(0);
        }
        return sum / (4 * step * step);
    }

    double laplacian(IntToDoubleFunction f) {
        return IntStream.range(0, dimension).mapToDouble(a -> along(f, a)).sum();
    }

    /** ∂∂̄ of a real quantity. Along eₐ + e_b it is Hₐₐ + H_bb + 2 Re Hₐ_b, and along eₐ + ie_b the same with Im. */
    public Hermitian hessian(IntToDoubleFunction f) {
        double[] along = new double[dimension * dimension];
        Arrays.setAll(along, direction -> along(f, direction));
        return Hermitian.of(dimension, (a, b) -> {
            int place = Hermitian.place(dimension, a, b);
            double axes = along[a] + along[b];
            return a == b
                    ? new Complex(along[a], 0)
                    : new Complex(along[place] - axes, along[place + 1] - axes).times(0.5);
        });
    }
}
