package org.cycat.compute.metric.geometry;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.cycat.compute.BadInputException;
import org.cycat.compute.cicy.IntersectionForm;
import org.cycat.compute.polynomial.PolynomialText;

/** The degrees of a geometry's polynomials, and what follows from them alone: intersection numbers, volume and χ. */
public final class Topology {
    private final Ambient ambient;
    private final List<List<Integer>> degrees;
    private final IntersectionForm form;

    Topology(Ambient ambient, List<ComplexPolynomial> polynomials) {
        this.ambient = ambient;
        degrees = polynomials.stream().map(this::degreeOf).toList();
        requireCalabiYau();
        form = new IntersectionForm(
                ambient.sizes().stream().map(size -> size - 1).toList(), degrees);
    }

    private List<Integer> degreeOf(ComplexPolynomial polynomial) {
        Map<List<Integer>, List<Integer>> examples = new LinkedHashMap<>();
        for (List<Integer> term : polynomial.terms().keySet()) {
            try {
                examples.putIfAbsent(ambient.degree(term), term);
            } catch (ArithmeticException overflow) {
                throw new BadInputException(
                        "The term %s has a far higher degree than the sum of the weights.".formatted(spell(term)));
            }
        }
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

    private void requireCalabiYau() {
        List<Integer> sum = IntStream.range(0, ambient.factors())
                .mapToObj(r -> degrees.stream().mapToInt(q -> q.get(r)).sum())
                .toList();
        if (!sum.equals(ambient.anticanonicalDegree())) {
            throw new BadInputException("This is not Calabi–Yau: the degrees add up to %s, and in %s that takes %s."
                    .formatted(spellDegree(sum), ambient, spellDegree(ambient.anticanonicalDegree())));
        }
        if (dimension() < 1 || dimension() > Geometry.MAX_DIMENSION) {
            throw new BadInputException("This has complex dimension %d. Metrics are computed in dimensions 1 to %d."
                    .formatted(dimension(), Geometry.MAX_DIMENSION));
        }
    }

    int dimension() {
        return ambient.dimension() - degrees.size();
    }

    /** The degree of each polynomial in each factor. */
    public List<List<Integer>> degrees() {
        return degrees;
    }

    /** The integral of a product of n hyperplane classes: a whole number, except on a weighted space, where it is d/∏wᵢ. */
    public double intersection(int... factors) {
        return form.intersection(factors)
                / ambient.weights().stream().mapToDouble(w -> w).reduce(1, (x, y) -> x * y);
    }

    /** Every sequence of n factors whose hyperplane classes have an intersection. The first factor varies fastest. */
    public List<int[]> meetingFactors() {
        List<int[]> found = new ArrayList<>();
        int factors = ambient.factors();
        for (int code = 0; code < Math.pow(factors, dimension()); code++) {
            int[] choice = IntStream.iterate(code, rest -> rest / factors)
                    .limit(dimension())
                    .map(rest -> rest % factors)
                    .toArray();
            if (form.intersection(choice) > 0) {
                found.add(choice);
            }
        }
        return found;
    }

    /** ∫ Jₐ∧Jⁿ⁻¹ for the class J = Σ tᵣJᵣ. */
    public double slope(int a, List<Double> t) {
        return slope(new int[] {a}, t);
    }

    private double slope(int[] factors, List<Double> t) {
        if (factors.length == dimension()) {
            return intersection(factors);
        }
        int[] longer = Arrays.copyOf(factors, factors.length + 1);
        double sum = 0;
        for (int r = 0; r < t.size(); r++) {
            longer[factors.length] = r;
            sum += t.get(r) * slope(longer, t);
        }
        return sum;
    }

    double volume(List<Double> t) {
        return slope(new int[0], t);
    }

    /** χ of a smooth member. On an orbifold ∫cₙ is not χ, so there is none. */
    public OptionalLong euler() {
        return ambient.isWeighted() ? OptionalLong.empty() : OptionalLong.of(form.euler());
    }
}
