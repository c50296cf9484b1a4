package org.cycat.compute.metric.geometry;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.cycat.compute.metric.calculus.Complex;
import org.cycat.compute.metric.calculus.Vectors;

/** A polynomial with complex coefficients, laid out for evaluation at many points. */
public final class ComplexPolynomial {
    private final Map<List<Integer>, Complex> terms;
    private final Complex[] coefficients;

    /** For each term, pairs of a variable that occurs and its exponent. */
    private final int[][] powers;

    /** Takes the coefficient of each exponent vector, and keeps their order. */
    public ComplexPolynomial(Map<List<Integer>, Complex> terms) {
        this.terms = Collections.unmodifiableMap(new LinkedHashMap<>(terms));
        coefficients = terms.values().toArray(Complex[]::new);
        powers = terms.keySet().stream()
                .map(exponents -> IntStream.range(0, exponents.size())
                        .filter(i -> exponents.get(i) > 0)
                        .flatMap(i -> IntStream.of(i, exponents.get(i)))
                        .toArray())
                .toArray(int[][]::new);
    }

    public Map<List<Integer>, Complex> terms() {
        return terms;
    }

    public ComplexPolynomial derivative(int variable) {
        Map<List<Integer>, Complex> derivative = new LinkedHashMap<>();
        terms.forEach((exponents, coefficient) -> {
            int exponent = exponents.get(variable);
            if (exponent > 0) {
                List<Integer> lowered = new ArrayList<>(exponents);
                lowered.set(variable, exponent - 1);
                derivative.put(List.copyOf(lowered), coefficient.times(exponent));
            }
        });
        return new ComplexPolynomial(derivative);
    }

    /** The Euclidean length of the vector of coefficients. */
    public double length() {
        return Math.sqrt(Vectors.norm(coefficients));
    }

    /** The highest exponent of a variable. */
    public int degreeIn(int variable) {
        return terms.keySet().stream()
                .mapToInt(term -> term.get(variable))
                .max()
                .orElse(0);
    }

    public Complex at(Complex[] z) {
        double re = 0;
        double im = 0;
        for (int t = 0; t < coefficients.length; t++) {
            Complex term = term(t, z);
            re += term.re();
            im += term.im();
        }
        return new Complex(re, im);
    }

    /** The value of one term, in the order of {@link #terms}. */
    public Complex term(int index, Complex[] z) {
        double re = coefficients[index].re();
        double im = coefficients[index].im();
        int[] pairs = powers[index];
        for (int k = 0; k < pairs.length; k += 2) {
            double x = z[pairs[k]].re();
            double y = z[pairs[k]].im();
            // Repeated squaring: weighted polynomials have exponents in the thousands.
            for (int exponent = pairs[k + 1]; exponent > 0; exponent >>= 1) {
                if ((exponent & 1) == 1) {
                    double product = re * x - im * y;
                    im = re * y + im * x;
                    re = product;
                }
                double square = x * x - y * y;
                y = 2 * x * y;
                x = square;
            }
        }
        return new Complex(re, im);
    }
}
