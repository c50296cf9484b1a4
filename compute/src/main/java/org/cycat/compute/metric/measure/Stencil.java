package org.cycat.compute.metric.measure;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import org.cycat.compute.metric.calculus.Complex;
import org.cycat.compute.metric.calculus.Hermitian;
import org.cycat.compute.metric.calculus.Vectors;
import org.cycat.compute.metric.geometry.Chart;
import org.cycat.compute.metric.geometry.Frame;

/**
 * Points around a centre from which ∂ and ∂∂̄ of any quantity follow by central differences. Along a complex direction
 * v, the four points ±hv and ±ihv give ∂_v and ∂_v∂̄_v. The three axes and six diagonals determine all of ∂∂̄.
 */
public final class Stencil {
    /** The axes alone, which give the trace of ∂∂̄. */
    public static final int AXES = 3;

    public static final int ALL_DIRECTIONS = 9;

    private static final Complex[] TURNS = {Complex.ONE, Complex.I, new Complex(-1, 0), new Complex(0, -1)};
    private static final int[][] PAIRS = {{0, 1}, {0, 2}, {1, 2}};

    private final double step;
    private final List<Frame> frames = new ArrayList<>();

    /** The coordinates are linear in the chart's, with the rows of the basis as their axes. */
    public Stencil(Chart chart, Complex[][] basis, double step, int directions) {
        this.step = step;
        frames.add(chart.frame(Complex.zeros(AXES)).inBasis(basis));
        for (int d = 0; d < directions; d++) {
            Complex[] direction = d < AXES
                    ? basis[d]
                    : Vectors.add(
                            basis[PAIRS[(d - AXES) / 2][0]], TURNS[(d - AXES) % 2], basis[PAIRS[(d - AXES) / 2][1]]);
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
        return along(f, 0) + along(f, 1) + along(f, 2);
    }

    /** ∂∂̄ of a real quantity. Along eₐ + e_b it is Hₐₐ + H_bb + 2 Re Hₐ_b, and along eₐ + ie_b the same with Im. */
    public Hermitian hessian(IntToDoubleFunction f) {
        double[] h = new double[Hermitian.COMPONENTS];
        for (int d = 0; d < h.length; d++) {
            h[d] = d < AXES
                    ? along(f, d)
                    : (along(f, d) - h[PAIRS[(d - AXES) / 2][0]] - h[PAIRS[(d - AXES) / 2][1]]) / 2;
        }
        return new Hermitian(h);
    }
}
