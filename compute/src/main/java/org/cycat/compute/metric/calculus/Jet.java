package org.cycat.compute.metric.calculus;

import java.util.Arrays;

/**
 * A real function near a point of a manifold, to the order that a Kähler potential needs: its value, ∂f and ∂∂̄f. In
 * dimension n its (n + 1)² channels are the value, the real and imaginary parts of each ∂ₐf, and the components of a
 * {@link Hermitian}. A jet of dimension 0 is a value alone.
 */
public final class Jet {
    /** The channels on a threefold. Loops are given this constant where it applies, so that the compiler unrolls them. */
    private static final int UNROLLED = 16;

    private final double[] c;

    /** Keeps the array, which the caller must not change afterwards. */
    public Jet(double[] channels) {
        c = channels;
    }

    public static int channels(int dimension) {
        return (dimension + 1) * (dimension + 1);
    }

    /** The first channel of ∂∂̄f, and so the number of channels of order below two. */
    public static int firstOfHessian(int dimension) {
        return 2 * dimension + 1;
    }

    public static Jet constant(double value, int dimension) {
        double[] c = new double[channels(dimension)];
        c[0] = value;
        return new Jet(c);
    }

    public static Jet of(double value, Complex[] gradient, Hermitian hessian) {
        Jet jet = pluriharmonic(value, gradient);
        for (int k = 0; k < gradient.length * gradient.length; k++) {
            jet.c[firstOfHessian(gradient.length) + k] = hessian.component(k);
        }
        return jet;
    }

    /** A function with ∂∂̄f = 0. */
    static Jet pluriharmonic(double value, Complex[] gradient) {
        Jet jet = constant(value, gradient.length);
        for (int a = 0; a < gradient.length; a++) {
            jet.c[2 * a + 1] = gradient[a].re();
            jet.c[2 * a + 2] = gradient[a].im();
        }
        return jet;
    }

    public int channels() {
        return c.length;
    }

    public int dimension() {
        return dimensionOf(c);
    }

    private static int dimensionOf(double[] channels) {
        return (int) Math.sqrt(channels.length) - 1;
    }

    public double channel(int index) {
        return c[index];
    }

    public double value() {
        return c[0];
    }

    /** ∂ₐf. */
    public Complex derivative(int a) {
        return new Complex(c[2 * a + 1], c[2 * a + 2]);
    }

    public Hermitian hessian() {
        return new Hermitian(Arrays.copyOfRange(c, firstOfHessian(dimension()), c.length));
    }

    /** This + factor · other. */
    public Jet plus(double factor, Jet other) {
        double[] sum = c.clone();
        other.addTo(sum, factor);
        return new Jet(sum);
    }

    public Jet times(double factor) {
        double[] product = new double[c.length];
        addTo(product, factor);
        return new Jet(product);
    }

    public Jet times(Jet other) {
        double[] product = new double[c.length];
        addProductTo(product, 1, other);
        return new Jet(product);
    }

    /** Adds factor · this to the channels of a sum in the making. */
    public void addTo(double[] sum, double factor) {
        if (c.length == UNROLLED) {
            addTo(sum, factor, UNROLLED);
        } else {
            addTo(sum, factor, c.length);
        }
    }

    private void addTo(double[] sum, double factor, int channels) {
        for (int k = 0; k < channels; k++) {
            sum[k] += factor * c[k];
        }
    }

    /** Adds factor · this · other, by Leibniz's rule. */
    public void addProductTo(double[] sum, double factor, Jet other) {
        if (c.length == UNROLLED) {
            addProductTo(sum, factor, other, UNROLLED);
        } else {
            addProductTo(sum, factor, other, c.length);
        }
    }

    private void addProductTo(double[] sum, double factor, Jet other, int channels) {
        double f = factor * c[0];
        double g = factor * other.c[0];
        sum[0] += f * other.c[0];
        for (int k = 1; k < channels; k++) {
            sum[k] += f * other.c[k] + g * c[k];
        }
        addCrossTerms(sum, factor, c, other.c);
    }

    /** Adds factor · (∂f ∂̄g + ∂g ∂̄f), given the channels of f and g. */
    public static void addCrossTerms(double[] sum, double factor, double[] f, double[] g) {
        if (sum.length == UNROLLED) {
            addCrossTermsOfThreefold(sum, factor, f, g);
            return;
        }
        int n = dimensionOf(sum);
        int diagonal = firstOfHessian(n);
        int entry = diagonal + n;
        for (int b = 1; b < 2 * n; b += 2) {
            sum[diagonal++] += 2 * factor * (f[b] * g[b] + f[b + 1] * g[b + 1]);
            for (int a = 1; a < b; a += 2) {
                sum[entry++] += factor * (f[a] * g[b] + f[a + 1] * g[b + 1] + g[a] * f[b] + g[a + 1] * f[b + 1]);
                sum[entry++] += factor * (f[a + 1] * g[b] - f[a] * g[b + 1] + g[a + 1] * f[b] - g[a] * f[b + 1]);
            }
        }
    }

    private static void addCrossTermsOfThreefold(double[] sum, double factor, double[] f, double[] g) {
        sum[7] += 2 * factor * (f[1] * g[1] + f[2] * g[2]);
        sum[8] += 2 * factor * (f[3] * g[3] + f[4] * g[4]);
        sum[9] += 2 * factor * (f[5] * g[5] + f[6] * g[6]);
        sum[10] += factor * (f[1] * g[3] + f[2] * g[4] + g[1] * f[3] + g[2] * f[4]);
        sum[11] += factor * (f[2] * g[3] - f[1] * g[4] + g[2] * f[3] - g[1] * f[4]);
        sum[12] += factor * (f[1] * g[5] + f[2] * g[6] + g[1] * f[5] + g[2] * f[6]);
        sum[13] += factor * (f[2] * g[5] - f[1] * g[6] + g[2] * f[5] - g[1] * f[6]);
        sum[14] += factor * (f[3] * g[5] + f[4] * g[6] + g[3] * f[5] + g[4] * f[6]);
        sum[15] += factor * (f[4] * g[5] - f[3] * g[6] + g[4] * f[5] - g[3] * f[6]);
    }

    /** h ∘ f, given h, h′ and h″ at the value of f. */
    public Jet compose(double value, double slope, double curvature) {
        double[] result = new double[c.length];
        addTo(result, slope);
        result[0] = value;
        addCrossTerms(result, curvature / 2, c, c);
        return new Jet(result);
    }

    public Jet pow(double exponent) {
        double lowered = Math.pow(c[0], exponent - 2);
        return compose(lowered * c[0] * c[0], exponent * lowered * c[0], exponent * (exponent - 1) * lowered);
    }

    public Jet log() {
        return compose(Math.log(c[0]), 1 / c[0], -1 / (c[0] * c[0]));
    }

    public Jet exp() {
        double value = Math.exp(c[0]);
        return compose(value, value, value);
    }
}
