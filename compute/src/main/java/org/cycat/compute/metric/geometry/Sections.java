package org.cycat.compute.metric.geometry;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.cycat.compute.BadInputException;
import org.cycat.compute.metric.calculus.Complex;

/** Monomials of one degree k in every factor, as sections of the line bundle O(k, …, k). */
public final class Sections {
    public static final int MAX_SIZE = 1200;

    private static final int MAX_DEGREE = 200;

    /** Stands in for a zero coordinate, whose logarithmic derivative is infinite but is multiplied by zero. */
    private static final Complex TINY = new Complex(1e-100, 0);

    private final List<List<Integer>> exponents;
    private final int[][] powers;
    private final int degree;

    public Sections(Ambient ambient, List<List<Integer>> exponents) {
        this.exponents = List.copyOf(exponents);
        powers = exponents.stream()
                .map(m -> m.stream().mapToInt(e -> e).toArray())
                .toArray(int[][]::new);
        boolean wellFormed = !ambient.isWeighted()
                && !exponents.isEmpty()
                && exponents.size() <= MAX_SIZE
                && exponents.stream()
                        .allMatch(m -> m.size() == ambient.size()
                                && Collections.min(m) >= 0
                                && Collections.max(m) <= MAX_DEGREE);
        Set<Integer> degrees = wellFormed
                ? exponents.stream().flatMap(m -> ambient.degree(m).stream()).collect(Collectors.toSet())
                : Set.of();
        if (degrees.size() != 1 || degrees.contains(0)) {
            throw new BadInputException(
                    "The sections must be at most %d monomials of one degree, on an unweighted space."
                            .formatted(MAX_SIZE));
        }
        degree = degrees.iterator().next();
    }

    /** The exponents of a basis on an unweighted hypersurface: the monomials that a leading term of its polynomial does not divide. */
    public static List<List<Integer>> basis(Geometry hypersurface, int degree) {

        // The longest exponent is a vertex of the Newton polytope, and so leads in some monomial order.
        List<Integer> leading = Collections.max(
                        hypersurface.polynomials().get(0).terms().entrySet(),
                        Comparator.<Map.Entry<List<Integer>, Complex>>comparingInt(term -> term.getKey().stream()
                                        .mapToInt(e -> e * e)
                                        .sum())
                                .thenComparingDouble(term -> term.getValue().norm()))
                .getKey();
        List<List<Integer>> found = new ArrayList<>();
        extend(hypersurface.ambient(), degree, new ArrayList<>(), found);
        found.removeIf(m -> IntStream.range(0, m.size()).allMatch(i -> m.get(i) >= leading.get(i)));
        return found;
    }

    private static void extend(Ambient ambient, int degree, List<Integer> first, List<List<Integer>> found) {
        int next = first.size();
        if (next == ambient.size()) {
            found.add(List.copyOf(first));
            return;
        }
        int factor = ambient.factorOf(next);
        int left = degree
                - first.subList(ambient.start(factor), next).stream()
                        .mapToInt(e -> e)
                        .sum();
        for (int exponent = next + 1 == ambient.end(factor) ? left : 0; exponent <= left; exponent++) {
            first.add(exponent);
            extend(ambient, degree, first, found);
            first.remove(next);
        }
    }

    public List<List<Integer>> exponents() {
        return exponents;
    }

    public int size() {
        return powers.length;
    }

    public int degree() {
        return degree;
    }

    /** The vector s of all sections, then each ∂ₐs. Every entry is a real part followed by an imaginary one. */
    public double[][] at(Frame frame) {
        int variables = frame.point().length;
        double[][] tables = new double[variables][2 * (degree + 1)];
        double[][] slopes = new double[frame.dimension()][2 * variables];
        for (int i = 0; i < variables; i++) {
            Complex z = frame.point()[i].norm() < TINY.norm() ? TINY : frame.point()[i];
            Complex power = Complex.ONE;
            for (int e = 0; e <= degree; e++, power = power.times(z)) {
                tables[i][2 * e] = power.re();
                tables[i][2 * e + 1] = power.im();
            }
            for (int a = 0; a < slopes.length; a++) {
                Complex slope = frame.tangent(a)[i].over(z);
                slopes[a][2 * i] = slope.re();
                slopes[a][2 * i + 1] = slope.im();
            }
        }
        double[][] vectors = new double[1 + slopes.length][2 * powers.length];
        for (int m = 0; m < powers.length; m++) {
            put(m, tables, slopes, vectors);
        }
        return vectors;
    }

    /** ∂z^α = z^α Σ αᵢ ∂zᵢ/zᵢ. */
    private void put(int m, double[][] tables, double[][] slopes, double[][] vectors) {
        int[] alpha = powers[m];
        double re = 1;
        double im = 0;
        for (int i = 0; i < alpha.length; i++) {
            double x = tables[i][2 * alpha[i]];
            double y = tables[i][2 * alpha[i] + 1];
            double product = re * x - im * y;
            im = re * y + im * x;
            re = product;
        }
        vectors[0][2 * m] = re;
        vectors[0][2 * m + 1] = im;
        for (int a = 0; a < slopes.length; a++) {
            double x = 0;
            double y = 0;
            for (int i = 0; i < alpha.length; i++) {
                x += alpha[i] * slopes[a][2 * i];
                y += alpha[i] * slopes[a][2 * i + 1];
            }
            vectors[1 + a][2 * m] = re * x - im * y;
            vectors[1 + a][2 * m + 1] = re * y + im * x;
        }
    }
}
