package org.cycat.compute.metric.geometry;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.cycat.compute.metric.calculus.Complex;
import org.cycat.compute.metric.calculus.Jet;
import org.jspecify.annotations.Nullable;

/**
 * A Kähler potential t for the hyperplane class of one factor, defined by Σ cₐ|z^α|² exp(−t·deg α) = 1 over some
 * monomials z^α. The coordinates alone give ln‖z‖² on Pⁿ, and the usual orbifold metric on a weighted space. Further
 * terms change the metric's shape, and with any positive cₐ it stays positive.
 *
 * <p>There may be several such sums, each of which has terms c·exp(δ(s − t)) in the solution s of the one before. They
 * act as smooth fractional powers of heavy variables, which can then be set against light ones. The last sum gives t.
 */
public record Potential(List<List<Term>> levels) {
    private static final int NEWTON_STEPS = 100;
    private static final double TOLERANCE = 1e-14;

    /** Stands in for a zero coordinate, whose logarithmic derivative is infinite but is multiplied by zero. */
    private static final Complex TINY = new Complex(1e-100, 0);

    /** A monomial or, without exponents, a power of the level before. The log-coefficient is ln cₐ. */
    public record Term(List<Integer> exponents, int degree, double logCoefficient) {}

    public Potential {
        levels = levels.stream().map(List::copyOf).toList();
    }

    /** The potential made of the coordinates of a factor. */
    public static Potential standard(Ambient ambient, int factor) {
        return new Potential(List.of(IntStream.range(ambient.start(factor), ambient.end(factor))
                .mapToObj(i -> new Term(
                        IntStream.range(0, ambient.size())
                                .mapToObj(j -> j == i ? 1 : 0)
                                .toList(),
                        ambient.weights().get(i),
                        0))
                .toList()));
    }

    public Jet at(Frame frame) {
        Jet t = Jet.constant(1, frame.dimension());
        for (List<Term> terms : levels) {
            double[] coefficients = new double[terms.size()];
            Arrays.setAll(coefficients, m -> terms.get(m).logCoefficient());
            t = new Level(terms, frame).solve(coefficients, t);
        }
        return t;
    }

    /** One sum near a point, for any coefficients. Each ln|z^α|² is pluriharmonic, so its first derivatives say all. */
    public static final class Level {
        private final int[] degrees;
        private final double[] logarithms;

        /** For each monomial the channels of ∂ ln z^α, and null for each power of the level before. */
        private final double[] @Nullable [] slopes;

        public Level(List<Term> terms, Frame frame) {
            degrees = new int[terms.size()];
            logarithms = new double[degrees.length];
            slopes = new double[degrees.length][];
            for (int m = 0; m < degrees.length; m++) {
                degrees[m] = terms.get(m).degree();
                List<Integer> exponents = terms.get(m).exponents();
                slopes[m] = exponents.isEmpty() ? null : expand(m, exponents, frame);
            }
        }

        private double[] expand(int m, List<Integer> exponents, Frame frame) {
            double[] channels = new double[Jet.firstOfHessian(frame.dimension())];
            for (int i = 0; i < exponents.size(); i++) {
                int exponent = exponents.get(i);
                if (exponent > 0) {
                    Complex z = frame.point()[i].norm() < TINY.norm() ? TINY : frame.point()[i];
                    logarithms[m] += exponent * Math.log(z.norm());
                    for (int a = 0; a < frame.dimension(); a++) {
                        Complex slope = frame.tangent(a)[i].over(z);
                        channels[2 * a + 1] += exponent * slope.re();
                        channels[2 * a + 2] += exponent * slope.im();
                    }
                }
            }
            return channels;
        }

        /**
         * Write the terms as pₐ = exp(ℓₐ − t·deg α), and D = Σ pₐ deg α. Differentiating Σ pₐ = 1 gives ∂t = Σ pₐ∂ℓₐ/D and
         * ∂∂̄t = Σ pₐ(vₐv̄ₐ + ∂∂̄ℓₐ)/D, where vₐ = ∂ℓₐ − deg α·∂t.
         */
        public Jet solve(double[] logCoefficients, Jet before) {
            double[] shares = new double[degrees.length];
            Arrays.setAll(
                    shares,
                    m -> logCoefficients[m] + (slopes[m] == null ? degrees[m] * before.value() : logarithms[m]));
            double t = root(shares);
            double[] channels = new double[before.channels()];
            double[] v = new double[Jet.firstOfHessian(before.dimension())];
            for (int m = 0; m < shares.length; m++) {
                double[] slope = slopes[m];
                if (slope == null) {
                    before.addTo(channels, shares[m] * degrees[m]);
                }
                for (int c = 1; slope != null && c < v.length; c++) {
                    channels[c] += shares[m] * slope[c];
                }
            }
            channels[0] = t;

            for (int m = 0; m < shares.length; m++) {
                double[] slope = slopes[m];
                for (int c = 1; c < v.length; c++) {
                    v[c] = (slope == null ? degrees[m] * before.channel(c) : slope[c]) - degrees[m] * channels[c];
                }
                Jet.addCrossTerms(channels, shares[m] / 2, v, v);
            }
            return new Jet(channels);
        }

        /** Finds t, and turns each ℓₐ into pₐ/D. The sum's logarithm is convex, so Newton's steps only rise. */
        private double root(double[] terms) {
            double[] exponents = terms.clone();
            double t = Double.NEGATIVE_INFINITY;
            for (int m = 0; m < degrees.length; m++) {
                t = Math.max(t, exponents[m] / degrees[m]);
            }
            double slope = 1;
            for (int step = 0; step < NEWTON_STEPS; step++) {
                double sum = 0;
                slope = 0;
                for (int m = 0; m < degrees.length; m++) {
                    terms[m] = Math.exp(exponents[m] - degrees[m] * t);
                    sum += terms[m];
                    slope += terms[m] * degrees[m];
                }
                if (sum - 1 < TOLERANCE) {
                    break;
                }
                t += Math.log(sum) * sum / slope;
            }
            for (int m = 0; m < degrees.length; m++) {
                terms[m] /= slope;
            }
            return t;
        }
    }
}
