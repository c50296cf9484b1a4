package org.cycat.compute.metric.calculus;

import java.util.Arrays;

/** All complex roots of a polynomial in one variable, by Aberth's simultaneous iteration. */
public final class PolynomialRoots {
    private static final int MAX_SWEEPS = 200;

    /** The iteration converges cubically, so after a relative step of 1e-6 the error is below rounding. */
    private static final double LAST_STEP_SQUARED = 1e-12;

    private final int degree;
    private final Complex[] coefficients;
    private final double[] re;
    private final double[] im;

    private PolynomialRoots(Complex[] coefficients) {
        this.coefficients = coefficients;
        degree = coefficients.length - 1;
        re = new double[degree];
        im = new double[degree];
    }

    /**
     * The roots, or none if they do not settle, which takes a multiple root or a vanishing end coefficient.
     *
     * @param coefficients from the constant term upwards
     */
    public static Complex[] of(Complex[] coefficients) {
        return new PolynomialRoots(coefficients).solve();
    }

    private Complex[] solve() {
        startOnNewtonPolygon();
        boolean[] settled = new boolean[degree];
        int remaining = degree;
        for (int sweep = 0; sweep < MAX_SWEEPS && remaining > 0; sweep++) {
            for (int k = 0; k < degree; k++) {
                if (!settled[k] && improve(k)) {
                    settled[k] = true;
                    remaining--;
                }
            }
        }
        Complex[] roots = new Complex[remaining == 0 ? degree : 0];
        Arrays.setAll(roots, k -> new Complex(re[k], im[k]));
        return roots;
    }

    /** Each edge of the polygon is a binomial, whose roots are near those of the whole polynomial. */
    private void startOnNewtonPolygon() {
        double[] height = new double[degree + 1];
        Arrays.setAll(height, k -> Math.log(coefficients[k].norm()) / 2);
        for (int from = 0; from < degree; ) {
            int to = from + 1;
            for (int k = to + 1; k <= degree; k++) {
                if ((height[k] - height[from]) * (to - from) >= (height[to] - height[from]) * (k - from)) {
                    to = k;
                }
            }
            int count = to - from;
            Complex root = coefficients[from].over(coefficients[to]).times(-1).pow(1.0 / count);
            Complex turn = Complex.rootOfUnity(1, count);
            for (; from < to; from++) {
                re[from] = root.re();
                im[from] = root.im();
                root = root.times(turn);
            }
        }
    }

    private boolean improve(int k) {
        Complex z = new Complex(re[k], im[k]);
        double repulsionRe = 0;
        double repulsionIm = 0;
        for (int j = 0; j < degree; j++) {
            if (j != k) {
                Complex term = new Complex(re[k] - re[j], im[k] - im[j]).reciprocal();
                repulsionRe += term.re();
                repulsionIm += term.im();
            }
        }
        Complex newton = newtonStep(z);
        Complex step = newton.over(Complex.ONE.minus(newton.times(new Complex(repulsionRe, repulsionIm))));
        re[k] -= step.re();
        im[k] -= step.im();
        return step.norm() * degree * degree <= LAST_STEP_SQUARED * z.norm();
    }

    /** p(z)/p′(z). Outside the unit disc Horner's rule runs in 1/z, so that high powers do not overflow. */
    private Complex newtonStep(Complex z) {
        boolean outside = z.norm() > 1;
        double scale = outside ? 1 / z.norm() : 1;
        double x = z.re() * scale;
        double y = outside ? -z.im() * scale : z.im();
        double valueRe = 0;
        double valueIm = 0;
        double slopeRe = 0;
        double slopeIm = 0;
        for (int k = 0; k <= degree; k++) {
            Complex coefficient = coefficients[outside ? k : degree - k];
            double nextSlope = slopeRe * x - slopeIm * y + valueRe;
            slopeIm = slopeRe * y + slopeIm * x + valueIm;
            slopeRe = nextSlope;
            double nextValue = valueRe * x - valueIm * y + coefficient.re();
            valueIm = valueRe * y + valueIm * x + coefficient.im();
            valueRe = nextValue;
        }
        Complex value = new Complex(valueRe, valueIm);
        Complex slope = new Complex(slopeRe, slopeIm);
        if (outside) {
            return value.times(z).over(value.times(degree).minus(slope.times(new Complex(x, y))));
        }
        return value.over(slope);
    }
}
