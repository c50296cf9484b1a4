package org.cycat.compute.metric.geometry;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.cycat.compute.BadInputException;
import org.cycat.compute.metric.calculus.Hermitian;
import org.cycat.compute.polynomial.PolynomialText;

/**
 * What follows from the configuration matrix alone: intersection numbers, volume and Euler number. With Jᵣ the
 * hyperplane classes and Dₖ = Σ qₖᵣJᵣ those of the polynomials, ∫_X α = ∫ α ∧ ∏Dₖ on the ambient space.
 */
public final class Topology {
    private final Ambient ambient;
    private final List<List<Integer>> degrees;

    /** The coefficients of ∏Dₖ, without the terms that vanish on the ambient space. */
    private final Map<List<Integer>, Long> fundamentalClass;

    Topology(Ambient ambient, List<ComplexPolynomial> polynomials) {
        this.ambient = ambient;
        degrees = polynomials.stream().map(this::degreeOf).toList();
        requireCalabiYauThreefold();
        Map<List<Integer>, Long> product = Map.of(Collections.nCopies(ambient.factors(), 0), 1L);
        for (List<Integer> degree : degrees) {
            product = times(product, degree);
        }
        fundamentalClass = product;
        if (product.isEmpty()) {
            throw new BadInputException("Polynomials of these degrees have no common zero, or are not independent.");
        }
    }

    private List<Integer> degreeOf(ComplexPolynomial polynomial) {
        Map<List<Integer>, List<Integer>> examples = new LinkedHashMap<>();
        polynomial.terms().keySet().forEach(term -> examples.putIfAbsent(ambient.degree(term), term));
        if (examples.size() > 1) {
            throw new BadInputException(examples.entrySet().stream()
                    .limit(2)
                    .map(example -> spell(example.getValue()) + " has degree " + spellDegree(example.getKey()))
                    .collect(Collectors.joining(", but ", "A polynomial is not homogeneous: ", ".")));
        }
        return examples.keySet().stream()
                .filter(degree -> Collections.max(degree) > 0)
                .findFirst()
                .orElseThrow(() -> new BadInputException("A polynomial is constant."));
    }

    private String spell(List<Integer> exponents) {
        return PolynomialText.monomial(
                ambient.variables(), exponents.stream().mapToInt(e -> e).toArray());
    }

    private static String spellDegree(List<Integer> degree) {
        String list = degree.stream().map(String::valueOf).collect(Collectors.joining(","));
        return degree.size() == 1 ? list : "(" + list + ")";
    }

    private void requireCalabiYauThreefold() {
        List<Integer> sum = IntStream.range(0, ambient.factors())
                .mapToObj(r -> degrees.stream().mapToInt(q -> q.get(r)).sum())
                .toList();
        if (!sum.equals(ambient.anticanonicalDegree())) {
            throw new BadInputException("This is not Calabi–Yau: the degrees add up to %s, and in %s that takes %s."
                    .formatted(spellDegree(sum), ambient, spellDegree(ambient.anticanonicalDegree())));
        }
        int dimension = ambient.dimension() - degrees.size();
        if (dimension != Hermitian.SIZE) {
            throw new BadInputException(
                    "This has complex dimension %d. Metrics are computed for threefolds.".formatted(dimension));
        }
    }

    private Map<List<Integer>, Long> times(Map<List<Integer>, Long> form, List<Integer> divisor) {
        Map<List<Integer>, Long> product = new HashMap<>();
        form.forEach((exponents, coefficient) -> {
            for (int r = 0; r < divisor.size(); r++) {
                if (divisor.get(r) > 0 && exponents.get(r) + 1 < ambient.sizes().get(r)) {
                    List<Integer> raised = new ArrayList<>(exponents);
                    raised.set(r, exponents.get(r) + 1);
                    product.merge(raised, Math.multiplyExact(coefficient, divisor.get(r)), Math::addExact);
                }
            }
        });
        return product;
    }

    /** The degree of each polynomial in each factor. */
    public List<List<Integer>> degrees() {
        return degrees;
    }

    /** d_abc = ∫ Jₐ∧J_b∧J_c: a whole number, except on a weighted space, where it is d/∏wᵢ. */
    public double intersection(int a, int b, int c) {
        List<Integer> complement = IntStream.range(0, ambient.factors())
                .mapToObj(r -> ambient.sizes().get(r) - 1 - (r == a ? 1 : 0) - (r == b ? 1 : 0) - (r == c ? 1 : 0))
                .toList();
        return fundamentalClass.getOrDefault(complement, 0L)
                / ambient.weights().stream().mapToDouble(w -> w).reduce(1, (x, y) -> x * y);
    }

    /** ∫ Jₐ∧J∧J for the class J = Σ tᵣJᵣ. */
    public double slope(int a, List<Double> t) {
        double sum = 0;
        for (int b = 0; b < t.size(); b++) {
            for (int c = 0; c < t.size(); c++) {
                sum += intersection(a, b, c) * t.get(b) * t.get(c);
            }
        }
        return sum;
    }

    double volume(List<Double> t) {
        return IntStream.range(0, t.size())
                .mapToDouble(a -> t.get(a) * slope(a, t))
                .sum();
    }

    /** χ = ∫ (Σ(nᵣ+1)Jᵣ³ − ΣDₖ³)/3 of a smooth member. On an orbifold that integral is not χ, so there is none. */
    public OptionalLong euler() {
        if (ambient.isWeighted()) {
            return OptionalLong.empty();
        }
        double sum = 0;
        for (int r = 0; r < ambient.factors(); r++) {
            sum += ambient.sizes().get(r) * intersection(r, r, r);
        }
        for (List<Integer> degree : degrees) {
            sum -= volume(degree.stream().map(Integer::doubleValue).toList());
        }
        return OptionalLong.of(Math.round(sum / 3));
    }
}
