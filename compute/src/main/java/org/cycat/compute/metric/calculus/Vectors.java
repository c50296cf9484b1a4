package org.cycat.compute.metric.calculus;

import java.util.Arrays;

/** Arithmetic on complex vectors. No method changes its arguments. */
public final class Vectors {
    private Vectors() {}

    /** x + factor · y. */
    public static Complex[] add(Complex[] x, Complex factor, Complex[] y) {
        Complex[] sum = new Complex[x.length];
        for (int i = 0; i < x.length; i++) {
            sum[i] = x[i].plus(factor.times(y[i]));
        }
        return sum;
    }

    public static Complex[] scale(Complex factor, Complex[] x) {
        Complex[] product = new Complex[x.length];
        Arrays.setAll(product, i -> factor.times(x[i]));
        return product;
    }

    public static Complex[] conjugate(Complex[] x) {
        Complex[] conjugate = new Complex[x.length];
        Arrays.setAll(conjugate, i -> x[i].conjugate());
        return conjugate;
    }

    /** Σ xᵢyᵢ, with no conjugation. */
    public static Complex dot(Complex[] x, Complex[] y) {
        double re = 0;
        double im = 0;
        for (int i = 0; i < x.length; i++) {
            Complex term = x[i].times(y[i]);
            re += term.re();
            im += term.im();
        }
        return new Complex(re, im);
    }

    /** Σ |xᵢ|². */
    public static double norm(Complex[] x) {
        double sum = 0;
        for (Complex entry : x) {
            sum += entry.norm();
        }
        return sum;
    }

    /** Reads the layout of point files: the real parts, then the imaginary parts. */
    public static Complex[] fromParts(double[] parts, int offset, int length) {
        Complex[] vector = new Complex[length];
        for (int i = 0; i < length; i++) {
            vector[i] = new Complex(parts[offset + i], parts[offset + length + i]);
        }
        return vector;
    }

    public static void toParts(Complex[] vector, double[] parts, int offset) {
        for (int i = 0; i < vector.length; i++) {
            parts[offset + i] = vector[i].re();
            parts[offset + vector.length + i] = vector[i].im();
        }
    }
}
