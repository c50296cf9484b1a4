package org.cycat.compute.metric.symmetry;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.cycat.compute.metric.calculus.Complex;
import org.cycat.compute.metric.geometry.Ambient;
import org.cycat.compute.metric.geometry.ComplexPolynomial;
import org.cycat.compute.metric.geometry.Geometry;

/**
 * The monomial symmetries of a geometry, found from its polynomials: maps that permute the coordinates, multiply them by
 * phases and perhaps conjugate them, and that send each polynomial to a multiple of one of them. They are isometries of
 * the Ricci-flat metric (Appendix A of arXiv:2407.06914).
 */
public final class Symmetries {
    /** With more permutations to try than this, only the identity is tried. That still leaves a group. */
    private static final int MAX_PERMUTATIONS = 5040;

    private static final double TOLERANCE = 1e-9;

    private final Geometry geometry;
    private final Ambient ambient;

    /** Each term's exponents less those of the first term of its polynomial. */
    private final List<List<Integer>> differences = new ArrayList<>();

    private final SmithForm lattice;
    private final List<MonomialMap> cosets = new ArrayList<>();

    public Symmetries(Geometry geometry) {
        this.geometry = geometry;
        ambient = geometry.ambient();
        for (ComplexPolynomial polynomial : geometry.polynomials()) {
            List<Integer> first = polynomial.terms().keySet().iterator().next();
            for (List<Integer> term : polynomial.terms().keySet()) {
                differences.add(IntStream.range(0, ambient.size())
                        .mapToObj(i -> term.get(i) - first.get(i))
                        .toList());
            }
        }
        lattice = new SmithForm(differences, ambient.size());
        List<List<Integer>> permutations = new ArrayList<>();
        extend(
                new ArrayList<>(),
                IntStream.range(0, ambient.size()).mapToObj(this::signature).toList(),
                permutations);
        for (List<Integer> sources :
                permutations.subList(0, permutations.size() > MAX_PERMUTATIONS ? 1 : permutations.size())) {
            lift(sources, false).ifPresent(cosets::add);
            lift(sources, true).ifPresent(cosets::add);
        }
    }

    /** One symmetry from each coset of the pure phases, the identity first. */
    public List<MonomialMap> cosets() {
        return List.copyOf(cosets);
    }

    /** They generate the pure phases, up to rescaling. */
    public List<MonomialMap> phases() {
        return lattice.generators().stream()
                .map(theta -> MonomialMap.diagonal(theta.length, i -> Complex.polar(1, 2 * Math.PI * theta[i])))
                .toList();
    }

    /** The order of the group, without the rescalings. */
    public BigInteger order() {
        return lattice.order().multiply(BigInteger.valueOf(cosets.size()));
    }

    /** z^α z̄^β is invariant under the pure phases exactly if α and β have equal charges. */
    List<Long> charge(List<Integer> exponents) {
        return lattice.charge(exponents);
    }

    /** What a symmetry must preserve of a variable. */
    private List<Object> signature(int variable) {
        int factor = ambient.factorOf(variable);
        List<String> occurrences = geometry.polynomials().stream()
                .flatMap(p -> p.terms().entrySet().stream()
                        .map(term -> term.getKey().get(variable) + " "
                                + (float) (term.getValue().abs() / p.length())))
                .sorted()
                .toList();
        return List.of(
                ambient.weights().get(variable),
                ambient.sizes().get(factor),
                geometry.moduli().get(factor),
                occurrences);
    }

    private void extend(List<Integer> sources, List<List<Object>> signatures, List<List<Integer>> found) {
        int next = sources.size();
        if (next == ambient.size()) {
            found.add(List.copyOf(sources));
            return;
        }
        int start = ambient.start(ambient.factorOf(next));
        for (int source = 0; source < ambient.size() && found.size() <= MAX_PERMUTATIONS; source++) {
            boolean keepsFactors = next == start || ambient.factorOf(source) == ambient.factorOf(sources.get(start));
            if (keepsFactors
                    && !sources.contains(source)
                    && signatures.get(source).equals(signatures.get(next))) {
                sources.add(source);
                extend(sources, signatures, found);
                sources.remove(next);
            }
        }
    }

    /** Finds phases that make a permutation a symmetry. */
    private Optional<MonomialMap> lift(List<Integer> sources, boolean antiholomorphic) {
        MonomialMap permutation = MonomialMap.permutation(sources);
        List<ComplexPolynomial> unused = new ArrayList<>(geometry.polynomials());
        List<Double> turns = new ArrayList<>();
        for (ComplexPolynomial polynomial : geometry.polynomials()) {
            Optional<ComplexPolynomial> match = unused.stream()
                    .filter(other -> haveSameModuli(polynomial, permutation, other))
                    .findFirst();
            if (match.isEmpty()) {
                return Optional.empty();
            }
            unused.remove(match.get());
            double[] angles = polynomial.terms().entrySet().stream()
                    .mapToDouble(term -> (antiholomorphic ? -1 : 1)
                                    * image(term.getKey(), permutation, match.get())
                                            .arg()
                            - term.getValue().arg())
                    .toArray();
            DoubleStream.of(angles).forEach(angle -> turns.add((angle - angles[0]) / (2 * Math.PI)));
        }
        double[] theta = lattice.solve(turns.stream().mapToDouble(turn -> turn).toArray());
        for (int row = 0; row < turns.size(); row++) {
            List<Integer> difference = differences.get(row);
            double miss = IntStream.range(0, theta.length)
                            .mapToDouble(i -> difference.get(i) * theta[i])
                            .sum()
                    - turns.get(row);
            if (Math.abs(miss - Math.rint(miss)) > TOLERANCE) {
                return Optional.empty();
            }
        }
        return Optional.of(new MonomialMap(
                sources,
                DoubleStream.of(theta)
                        .mapToObj(turn -> Complex.polar(1, 2 * Math.PI * turn))
                        .toList(),
                antiholomorphic));
    }

    private static boolean haveSameModuli(ComplexPolynomial one, MonomialMap permutation, ComplexPolynomial other) {
        double scale = one.length() / other.length();
        return one.terms().size() == other.terms().size()
                && one.terms().entrySet().stream()
                        .allMatch(term -> Math.abs(scale
                                                * image(term.getKey(), permutation, other)
                                                        .abs()
                                                / term.getValue().abs()
                                        - 1)
                                < TOLERANCE);
    }

    private static Complex image(List<Integer> exponents, MonomialMap permutation, ComplexPolynomial polynomial) {
        return polynomial.terms().getOrDefault(permutation.pullBack(exponents), Complex.ZERO);
    }
}
