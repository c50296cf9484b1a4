package org.cycat.compute.link;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.apache.commons.numbers.fraction.BigFraction;
import org.cycat.compute.BadInputException;
import org.cycat.compute.Budget;
import org.cycat.compute.field.PrimeField;
import org.cycat.compute.groebner.Basis;
import org.cycat.compute.groebner.Groebner;
import org.cycat.compute.groebner.JacobianIdeal;
import org.cycat.compute.groebner.MonomialOrder;
import org.cycat.compute.polynomial.Polynomial;
import org.cycat.compute.weights.WeightSystem;

/**
 * The experiment of §3.3 of arXiv:2310.03064: random polynomials in permuted variables have bases of different lengths
 * and the same invariants.
 *
 * @param polynomials the number of isolated polynomials for each permutation
 */
public record WeakEquivalence(int polynomials, MonomialOrder order, PrimeField field) {
    /** The paper draws coefficients from 1 to 99. */
    private static final int LARGEST_COEFFICIENT = 99;

    private static final int MAX_DRAWS = 200;

    /**
     * What one permutation gave.
     *
     * @param singular the draws that were not isolated and were replaced
     * @param counted the invariants that were counted from the first basis
     * @param agreeing the polynomials whose counted invariants are those of the closed formulas
     * @param lengths how many bases had each length
     */
    public record Outcome(
            WeightSystem weights,
            long singular,
            GradedInvariants counted,
            long agreeing,
            SortedMap<Integer, Long> lengths) {}

    private record Sample(int length, GradedInvariants invariants, int singular) {}

    /** The weights as given, then other orders of them at random; fewer if there are no more. */
    public static List<WeightSystem> permutations(WeightSystem weights, int count, Random random) {
        long distinct = 1;
        for (int i = 1; i <= weights.size(); i++) {
            distinct = distinct * i / Collections.frequency(weights.weights().subList(0, i), weights.weight(i - 1));
        }
        Set<WeightSystem> chosen = new LinkedHashSet<>(List.of(weights));
        List<Integer> shuffled = new ArrayList<>(weights.weights());
        while (chosen.size() < Math.min(count, distinct)) {
            Collections.shuffle(shuffled, random);
            chosen.add(new WeightSystem(shuffled, weights.degree()));
        }
        return List.copyOf(chosen);
    }

    /** Runs in the calling thread's fork-join pool. The outcome depends on the seed alone. */
    public Outcome run(WeightSystem weights, Random random) {
        GradedInvariants expected = Link.of(weights).graded();
        List<Sample> samples = random.longs(polynomials).boxed().toList().parallelStream()
                .map(seed -> sample(weights, new Random(seed)))
                .toList();
        return new Outcome(
                weights,
                samples.stream().mapToLong(Sample::singular).sum(),
                samples.get(0).invariants(),
                samples.stream().filter(s -> s.invariants().equals(expected)).count(),
                samples.stream().collect(Collectors.groupingBy(Sample::length, TreeMap::new, Collectors.counting())));
    }

    private Sample sample(WeightSystem weights, Random random) {
        for (int draw = 0; draw < MAX_DRAWS; draw++) {
            Polynomial polynomial =
                    Polynomial.complete(weights, () -> BigFraction.of(1 + random.nextInt(LARGEST_COEFFICIENT)));
            Groebner groebner = new Groebner(new JacobianIdeal(weights, polynomial, order), Budget.unlimited());
            if (groebner.modulo(field) instanceof Basis basis) {
                return new Sample(basis.length(), GradedInvariants.fromBasis(weights, basis.initialIdeal()), draw);
            }
        }
        throw new BadInputException("None of %d random polynomials was isolated modulo %s. Choose a larger prime."
                .formatted(MAX_DRAWS, field));
    }
}
