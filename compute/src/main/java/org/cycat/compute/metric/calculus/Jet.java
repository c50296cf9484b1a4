package org.cycat.compute.metric.calculus;

import java.util.Arrays;

/**
 * A real function near a point of a threefold, to the order that a Kähler potential needs: its value, ∂f and ∂∂̄f. The
 * sixteen channels are the value, the real and imaginary parts of each ∂ₐf, and the components of a {@link Hermitian}.
 */
public final class Jet {
    public static final int CHANNELS = 16;

    /** The first channel of ∂∂̄f, and so the number of channels of order below two. */
    public static final int HESSIAN = 7;

    public static final Jet ONE = constant(1);

    private final double[] c;

    /** Keeps the array, which the caller must not change afterwards. */
    public Jet(double[] channels) {
        c = channels;
    }

    public static Jet constant(double value) {
        return of(value, Complex.zeros(Hermitian.SIZE), Hermitian.ZERO);
    }

    public static Jet of(double value, Complex[] gradient, Hermitian hessian) {
        double[] c = new double[CHANNELS];
        c[0] = value;
        for (int a = 0; a < Hermitian.SIZE; a++) {
            c[2 * a + 1] = gradient[a].re();
            c[2 * a + 2] = gradient[a].im();
        }
        for (int k = 0; k < Hermitian.COMPONENTS; k++) {
            c[HESSIAN + k] = hessian.component(k);
        }
        return new Jet(c);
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
        return new Hermitian(Arrays.copyOfRange(c, HESSIAN, CHANNELS));
    }

    /** This + factor · other. */
    public Jet plus(double factor, Jet other) {
        double[] sum = c.clone();
        other.addTo(sum, factor);
        return new Jet(sum);
    }

    public Jet times(double factor) {
        double[] product = new double[CHANNELS];
        addTo(product, factor);
        return new Jet(product);
    }

    public Jet times(Jet other) {
        double[] product = new double[CHANNELS];
        addProductTo(product, 1, other);
        return new Jet(product);
    }

    /** Adds factor · this to the channels of a sum in the making. */
    public void addTo(double[] sum, double factor) {
        for (int k = 0; k < CHANNELS; k++) {
            sum[k] += factor * c[k];
        }
    }

    /** Adds factor · this · other, by Leibniz's rule. */
    public void addProductTo(double[] sum, double factor, Jet other) {
        double f = factor * c[0];
        double g = factor * other.c[0];
        sum[0] += f * other.c[0];
        for (int k = 1; k < CHANNELS; k++) {
            sum[k] += f * other.c[k] + g * c[k];
        }
        addCrossTerms(sum, factor, c, other.c);
    }

    /** Adds factor · (∂f ∂̄g + ∂g ∂̄f), given the channels of f and g. */
    public static void addCrossTerms(double[] sum, double factor, double[] f, double[] g) {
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
        double[] result = new double[CHANNELS];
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
