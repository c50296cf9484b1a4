package org.cycat.compute.metric.geometry;

import static org.cycat.compute.metric.geometry.SparseCriterion.degreeOutside;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.cycat.compute.BadInputException;
import org.cycat.compute.Budget;
import org.cycat.compute.groebner.Groebner;
import org.cycat.compute.groebner.JacobianIdeal;
import org.cycat.compute.groebner.MonomialOrder;
import org.cycat.compute.groebner.NotIsolated;
import org.cycat.compute.link.Link;
import org.cycat.compute.polynomial.Polynomial;
import org.cycat.compute.polynomial.Term;
import org.cycat.compute.weights.WeightSystem;

/**
 * The hypersurface that stands for a weight system when a metric is wanted. The catalog's polynomial, with every
 * monomial, lies near singular members and has no symmetry. This one has as few monomials as an isolated singularity
 * allows: a power of each variable, times one other variable where the degree requires it.
 */
public final class WeightedHypersurface {

    private static final int MAX_DRAWS = 100;

    /** The memory of a basis grows with the degree. */
    private static final int MAX_BASIS_DEGREE = 4000;

    private static final Duration PROOF_TIME = Duration.ofMinutes(1);

    private WeightedHypersurface() {}

    /** With the variables z1, z2, … in the order of the ascending weights. */
    public static Geometry of(WeightSystem weights) {
        requireCalabiYau(weights);
        WeightSystem system = weights.normalized();
        List<List<Integer>> all = Polynomial.complete(system, () -> BigFraction.ONE).terms().stream()
                .map(Term::exponents)
                .toList();
        List<List<Integer>> support = sparsest(all, List.of());
        Random random = new Random(system.weights().hashCode());
        for (int draw = 0; draw < MAX_DRAWS; draw++) {
            List<Term> terms = new ArrayList<>();
            for (List<Integer> monomial : support) {
                // One coefficient for each variable can be scaled to 1.
                int coefficient = draw == 0 || terms.size() < system.size()
                        ? 1
                        : (random.nextBoolean() ? 1 : -1) * (1 + random.nextInt(1 + draw / 8));
                terms.add(new Term(BigFraction.of(coefficient), monomial));
            }
            Polynomial polynomial = new Polynomial(Polynomial.standardVariables(system.size()), terms);
            if (singularity(system, polynomial, Budget.unlimited()).isEmpty()) {
                return of(system, polynomial);
            }
        }
        throw new IllegalStateException("No sparse isolated polynomial of weights " + weights + " was found");
    }

    /** With the user's polynomial, whose variables follow the weights as given. */
    public static Geometry of(WeightSystem weights, Polynomial polynomial) {
        requireCalabiYau(weights);
        polynomial.requireVariables(weights);
        return GeometryFile.parse("name: %s\nfactor: %s\nweights: %s\npolynomial: %s"
                .formatted(weights.label(), String.join(" ", polynomial.variables()), weights.join(" "), polynomial));
    }

    private static void requireCalabiYau(WeightSystem weights) {
        if (weights.size() < 3 || weights.size() > Geometry.MAX_DIMENSION + 2 || !weights.isCalabiYau()) {
            throw new BadInputException(
                    "Metrics are computed for three to six weights whose sum is the degree. These are %s."
                            .formatted(weights));
        }
        Link.requireExists(weights);
    }

    static void requireIsolated(WeightSystem weights, Polynomial polynomial, Budget budget) {
        singularity(weights, polynomial, budget).ifPresent(evidence -> {
            throw new BadInputException("The hypersurface is not quasi-smooth. " + evidence);
        });
    }

    private static Optional<String> singularity(WeightSystem weights, Polynomial polynomial, Budget budget) {
        if (SparseCriterion.provesIsolated(
                polynomial.terms().stream().map(Term::exponents).toList())) {
            return Optional.empty();
        }
        if (weights.degree() > MAX_BASIS_DEGREE) {
            throw new BadInputException(
                    "Only a Gröbner basis could show that this hypersurface is quasi-smooth, and for a metric that is tried up to the degree %d. The weights are %s."
                            .formatted(MAX_BASIS_DEGREE, weights));
        }
        JacobianIdeal ideal = new JacobianIdeal(weights, polynomial, MonomialOrder.LEXICOGRAPHIC);
        return new Groebner(ideal, budget.within(PROOF_TIME)).moduloLargePrime() instanceof NotIsolated singular
                ? Optional.of(singular.evidence())
                : Optional.empty();
    }

    /** Tries each way of giving the remaining variables a monomial zᵢᵃ or, failing that, zᵢᵃzⱼ. */
    private static List<List<Integer>> sparsest(List<List<Integer>> all, List<List<Integer>> chosen) {
        if (chosen.size() == all.get(0).size()) {
            return completed(all, chosen);
        }
        int variable = 1 << chosen.size();
        List<List<Integer>> powers =
                all.stream().filter(m -> degreeOutside(m, variable) == 0).toList();
        return (powers.isEmpty() ? all.stream().filter(m -> degreeOutside(m, variable) == 1) : powers.stream())
                .map(m -> sparsest(
                        all, Stream.concat(chosen.stream(), Stream.of(m)).toList()))
                .min(Comparator.comparingInt(List::size))
                .orElseThrow();
    }

    /** Adds monomials until every set of variables meets the criterion of Kreuzer and Skarke. */
    private static List<List<Integer>> completed(List<List<Integer>> all, List<List<Integer>> start) {
        List<List<Integer>> support = new ArrayList<>(start);
        for (int subset = 1; subset < 1 << all.get(0).size(); subset++) {
            int variables = subset;
            Iterator<List<Integer>> candidates = all.stream()
                    .filter(m -> degreeOutside(m, variables) <= 1)
                    .sorted(Comparator.<List<Integer>>comparingInt(m -> degreeOutside(m, variables))
                            .thenComparingInt(Collections::max))
                    .iterator();
            while (survivors(support, subset) < Integer.bitCount(subset)) {
                int before = survivors(support, subset);
                support.add(candidates.next());
                if (survivors(support, subset) == before) {
                    support.remove(support.size() - 1);
                }
            }
        }
        return support;
    }

    /** How many other variables have a derivative that survives on a coordinate subspace; all, if f itself does. */
    private static int survivors(List<List<Integer>> support, int subset) {
        int variables = support.get(0).size();
        if (support.stream().anyMatch(m -> degreeOutside(m, subset) == 0)) {
            return variables;
        }
        return (int) IntStream.range(0, variables)
                .filter(j -> (subset >> j & 1) == 0
                        && support.stream().anyMatch(m -> m.get(j) == 1 && degreeOutside(m, subset) == 1))
                .count();
    }
}
