package org.cycat.compute.metric.sampling;

import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.numbers.core.ArithmeticUtils;
import org.cycat.compute.metric.calculus.Complex;
import org.cycat.compute.metric.calculus.PolynomialRoots;
import org.cycat.compute.metric.geometry.ComplexPolynomial;
import org.cycat.compute.metric.geometry.Geometry;
import smile.math.MathEx;
import smile.math.special.Gamma;

/**
 * Draws points of the cone over a weighted hypersurface. With aᵢ = d/wᵢ, it picks a variable j with probability 1/aⱼ,
 * draws the others with density ∝ exp(−|zᵢ|^(2aᵢ)), and takes one of the roots zⱼ at random.
 *
 * <p>That density scales like the polynomial, so its integral along the C* orbit is closed. Against |Ω|² it is the sum
 * over j of (1/aⱼnⱼ) |∂ⱼf|² (π/d) Γ(1 − 1/aⱼ) Nⱼ^(1/aⱼ − 1) / ∏ πΓ(1 + 1/aᵢ), where nⱼ counts the roots, Nⱼ is
 * Σ|zᵢ|^(2aᵢ), and both that sum and the product leave out i = j.
 */
final class ConeSlicer implements Slicer {

    private final Geometry geometry;
    private final ComplexPolynomial polynomial;
    private final int degree;
    private final double[] orders;
    private final double[] constants;

    /** For each variable, its exponent in each term. */
    private final int[][] exponents;

    /** f is a polynomial in zⱼ to this power, which for most weights leaves a linear equation. */
    private final int[] strides;

    ConeSlicer(Geometry geometry) {
        this.geometry = geometry;
        polynomial = geometry.polynomials().get(0);
        degree = geometry.ambient().anticanonicalDegree().get(0);
        orders = geometry.ambient().weights().stream()
                .mapToDouble(w -> (double) degree / w)
                .toArray();
        exponents = IntStream.range(0, orders.length)
                .mapToObj(j -> polynomial.terms().keySet().stream()
                        .mapToInt(term -> term.get(j))
                        .toArray())
                .toArray(int[][]::new);
        strides = Stream.of(exponents)
                .mapToInt(row -> IntStream.of(row).reduce(0, ArithmeticUtils::gcd))
                .toArray();
        double[] masses = DoubleStream.of(orders)
                .map(a -> Math.PI * Gamma.gamma(1 + 1 / a))
                .toArray();
        double mass = DoubleStream.of(masses).reduce(1, (x, y) -> x * y);
        constants = IntStream.range(0, orders.length)
                .mapToDouble(j -> Math.PI
                        / degree
                        * Gamma.gamma(1 - 1 / orders[j])
                        * masses[j]
                        / mass
                        / (orders[j] * polynomial.degreeIn(j)))
                .toArray();
    }

    @Override
    public List<Complex[]> draw(RandomGenerator random) {
        int j = 0;
        for (int ticket = random.nextInt(degree);
                (ticket -= geometry.ambient().weights().get(j)) >= 0; ) {
            j++;
        }
        Complex[] z = new Complex[orders.length];
        for (int i = 0; i < z.length; i++) {
            z[i] = i == j ? Complex.ONE : Complex.polar(modulus(orders[i], random), random.nextDouble(2 * Math.PI));
        }
        Complex[] coefficients = Complex.zeros(polynomial.degreeIn(j) / strides[j] + 1);
        for (int t = 0; t < exponents[j].length; t++) {
            int power = exponents[j][t] / strides[j];
            coefficients[power] = coefficients[power].plus(polynomial.term(t, z));
        }
        Complex[] roots = PolynomialRoots.of(coefficients);
        if (roots.length == 0) {
            return List.of();
        }
        z[j] = roots[random.nextInt(roots.length)]
                .pow(1.0 / strides[j])
                .times(Complex.rootOfUnity(random.nextInt(strides[j]), strides[j]));
        return List.<Complex[]>of(z);
    }

    /** u = |z|² has the density exp(−uᵃ), which is at most e times the exponential distribution's. */
    private static double modulus(double order, RandomGenerator random) {
        while (true) {
            double u = random.nextExponential();
            if (random.nextExponential() > 1 + Math.pow(u, order) - u) {
                return Math.sqrt(u);
            }
        }
    }

    @Override
    public double weight(Complex[] point) {
        double[] powers = new double[orders.length];
        Arrays.setAll(powers, i -> Math.pow(point[i].norm(), orders[i]));
        double density = 0;
        for (int j = 0; j < orders.length; j++) {
            double others = Double.MIN_NORMAL;
            for (int i = 0; i < orders.length; i++) {
                others += i == j ? 0 : powers[i];
            }
            density += constants[j] * geometry.derivative(0, j).at(point).norm() * Math.pow(others, 1 / orders[j] - 1);
        }
        return MathEx.factorial(geometry.dimension()) / density;
    }
}
