package org.cycat.tests;

import java.math.BigInteger;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Predicate;
import org.apache.commons.numbers.fraction.BigFraction;
import org.cycat.compute.polynomial.Polynomial;
import org.cycat.compute.polynomial.Term;
import org.cycat.compute.weights.IsolatedSingularityCriterion;
import org.cycat.compute.weights.WeightSystem;

/** A random weighted homogeneous polynomial as text, with a second one to reduce. */
record RandomSingularity(WeightSystem weights, String polynomial, String dividend) {
    static RandomSingularity draw(Random random, int variables, int maxMilnor, boolean sparse, boolean fractions) {
        WeightSystem weights;
        do {
            int largest = 1 + random.nextInt(12);
            weights = WeightSystem.of(
                    2 + random.nextInt(40),
                    random.ints(variables, 1, largest + 1).toArray());
        } while (!IsolatedSingularityCriterion.holds(weights)
                || weights.milnorNumber().compareTo(BigInteger.valueOf(maxMilnor)) > 0
                || weights.milnorNumber().intValue() < Math.min(maxMilnor / 8, 1 << variables));
        // A sparse one keeps the monomials z^a and z^a·y, without which it could hardly be isolated, and few others.
        String polynomial = sum(weights, random, fractions, exponents -> {
            int beyondOnePower = exponents.stream().mapToInt(e -> e).sum() - Collections.max(exponents);
            return !sparse || beyondOnePower == 0 || random.nextInt(beyondOnePower == 1 ? 10 : 80) < 8;
        });
        StringBuilder dividend = new StringBuilder("1");
        for (int term = 0; term < 6; term++) {
            dividend.append("+").append(1 + random.nextInt(9));
            for (int i = 0; i < variables; i++) {
                dividend.append("*z" + (i + 1) + "^" + random.nextInt(weights.degree() / weights.weight(i) + 1));
            }
        }
        return polynomial.isEmpty()
                ? draw(random, variables, maxMilnor, sparse, fractions)
                : new RandomSingularity(weights, polynomial, dividend.toString());
    }

    private static String sum(WeightSystem weights, Random random, boolean fractions, Predicate<List<Integer>> keep) {
        StringBuilder text = new StringBuilder();
        for (Term term : Polynomial.complete(weights, () -> BigFraction.ONE).terms()) {
            if (keep.test(term.exponents())) {
                text.append(random.nextBoolean() ? "-" : text.isEmpty() ? "" : "+")
                        .append(1 + random.nextInt(20));
                text.append(fractions && random.nextInt(4) == 0 ? "/11" : "");
                for (int i = 0; i < weights.size(); i++) {
                    text.append("*z" + (i + 1) + "^" + term.exponents().get(i));
                }
            }
        }
        return text.toString();
    }
}
