package org.cycat.compute.metric.sampling;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.cycat.compute.metric.calculus.Complex;
import org.cycat.compute.metric.calculus.LuDecomposition;
import org.cycat.compute.metric.calculus.PolynomialRoots;
import org.cycat.compute.metric.calculus.Vectors;
import org.cycat.compute.metric.geometry.Ambient;
import org.cycat.compute.metric.geometry.Geometry;

/**
 * Intersects the manifold with n random hyperplanes and keeps every point. Each hyperplane lies in factor r with a
 * probability proportional to the Kähler modulus tᵣ, so by the theorem of Shiffman and Zelditch the points are
 * distributed like the volume of the Fubini–Study metric of that class.
 */
final class HyperplaneSlicer implements Slicer {
    private final Geometry geometry;
    private final Ambient ambient;

    /** The factors of the hyperplanes, for each choice that meets the manifold. */
    private final List<List<Integer>> choices = new ArrayList<>();

    private final double[] cumulativeShares;
    private final double scale;
    private final Map<List<Integer>, WitnessSet> witnesses = new ConcurrentHashMap<>();

    HyperplaneSlicer(Geometry geometry) {
        this.geometry = geometry;
        ambient = geometry.ambient();
        int factors = ambient.factors();
        geometry.topology()
                .meetingFactors()
                .forEach(choice ->
                        choices.add(IntStream.of(choice).sorted().boxed().toList()));
        cumulativeShares = choices.stream()
                .mapToDouble(choice ->
                        choice.stream().mapToDouble(geometry.moduli()::get).reduce(1, (x, y) -> x * y))
                .toArray();
        Arrays.parallelPrefix(cumulativeShares, Double::sum);
        scale = IntStream.range(0, factors)
                .mapToDouble(r ->
                        Math.pow(geometry.moduli().get(r), 1 - ambient.sizes().get(r)))
                .reduce(geometry.volume() * Math.pow(Math.PI, geometry.dimension()), (x, y) -> x * y);
    }

    private int count(List<Integer> choice) {
        return (int) geometry.topology()
                .intersection(choice.stream().mapToInt(r -> r).toArray());
    }

    @Override
    public List<Complex[]> draw(RandomGenerator random) {
        int found = Arrays.binarySearch(cumulativeShares, random.nextDouble(cumulativeShares[choices.size() - 1]));
        List<Integer> choice = choices.get(found < 0 ? -found - 1 : found);
        if (geometry.polynomials().size() == 1) {
            return onLine(choice, random);
        }
        return witnesses
                .computeIfAbsent(choice, factors -> new WitnessSet(geometry, factors, count(factors)))
                .moveToRandomSlice(random);
    }

    /** For a hypersurface the hyperplanes leave a line in one factor, and a point in each of the others. */
    private List<Complex[]> onLine(List<Integer> choice, RandomGenerator random) {
        int factor = 0;
        while (Collections.frequency(choice, factor) == ambient.sizes().get(factor) - 1) {
            factor++;
        }
        Complex[] base = Complex.gaussian(ambient.size(), random);
        Complex[] direction = WitnessSet.randomIn(ambient, factor, random);
        int count = geometry.topology().degrees().get(0).get(factor) + 1;
        // The polynomial on the line is the Fourier transform of its values at roots of unity.
        Complex[] roots = new Complex[count];
        Complex[] values = new Complex[count];
        Complex turn = Complex.rootOfUnity(1, count);
        for (int k = 0; k < count; k++) {
            roots[k] = k == 0 ? Complex.ONE : roots[k - 1].times(turn);
            values[k] = geometry.polynomials().get(0).at(Vectors.add(base, roots[k], direction));
        }
        Complex[] coefficients = new Complex[count];
        Complex[] wave = new Complex[count];
        for (int power = 0; power < count; power++) {
            for (int k = 0; k < count; k++) {
                wave[k] = roots[k * (count - power) % count];
            }
            coefficients[power] = Vectors.dot(values, wave);
        }
        List<Complex[]> points = new ArrayList<>();
        for (Complex root : PolynomialRoots.of(coefficients)) {
            points.add(Vectors.add(base, root, direction));
        }
        return points;
    }

    /** Where each factor has length 1, det g/|Ω|² = π⁻ⁿ ∏tᵣ^nᵣ det Σᵣ JᵣJᵣ†/tᵣ, with Jᵣ the factor's Jacobian. */
    @Override
    public double weight(Complex[] point) {
        Complex[][] jacobian = geometry.jacobian(point);
        int polynomials = jacobian.length;
        Complex[][] gram = new Complex[polynomials][];
        Arrays.setAll(gram, k -> Complex.zeros(polynomials));
        double homogeneity = 1;
        for (int r = 0; r < ambient.factors(); r++) {
            int start = ambient.start(r);
            int end = ambient.end(r);
            double length = Vectors.norm(Arrays.copyOfRange(point, start, end));
            for (int i = start; i < end; i++) {
                homogeneity *= length;
                for (int k = 0; k < polynomials; k++) {
                    Complex factor = jacobian[k][i]
                            .conjugate()
                            .times(length / geometry.moduli().get(r));
                    for (int l = 0; l < polynomials; l++) {
                        gram[k][l] = gram[k][l].plus(factor.times(jacobian[l][i]));
                    }
                }
            }
        }
        return scale * homogeneity / (polynomials == 1 ? gram[0][0] : new LuDecomposition(gram).determinant()).re();
    }
}
