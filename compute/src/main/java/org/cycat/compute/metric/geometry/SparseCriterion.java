package org.cycat.compute.metric.geometry;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Proves from its monomials alone that a polynomial has no critical point but the origin. It takes no Gröbner basis, so the
 * degree does not matter, but it often proves nothing of a polynomial with many terms.
 *
 * <p>Suppose that just the variables of a set I are not zero at a critical point. Then no derivative can be a single monomial
 * in them. And the terms in them alone have values yₘ ≠ 0 with Σ yₘ·m = 0, so no exponent m among those is independent of the rest.
 */
final class SparseCriterion {
    private static final int MAX_TERMS = 30;

    private SparseCriterion() {}

    static boolean provesIsolated(List<List<Integer>> support) {
        return !support.isEmpty()
                && support.size() <= MAX_TERMS
                && IntStream.range(1, 1 << support.get(0).size()).allMatch(subset -> excludes(support, subset));
    }

    /** The degree of a monomial in the variables that are not among these bits. */
    static int degreeOutside(List<Integer> monomial, int subset) {
        int sum = 0;
        for (int i = 0; i < monomial.size(); i++) {
            sum += (subset >> i & 1) == 0 ? monomial.get(i) : 0;
        }
        return sum;
    }

    private static boolean excludes(List<List<Integer>> support, int subset) {
        List<List<Integer>> inside =
                support.stream().filter(m -> degreeOutside(m, subset) == 0).toList();
        int rank = rank(inside);
        return IntStream.range(0, support.get(0).size())
                        .filter(j -> (subset >> j & 1) == 0)
                        .anyMatch(j -> support.stream()
                                        .filter(m -> m.get(j) == 1 && degreeOutside(m, subset) == 1)
                                        .count()
                                == 1)
                || inside.stream()
                        .anyMatch(left -> rank(inside.stream()
                                        .filter(m -> !m.equals(left))
                                        .toList())
                                < rank);
    }

    private static int rank(List<List<Integer>> vectors) {
        List<BigInteger[]> echelon = new ArrayList<>();
        for (List<Integer> vector : vectors) {
            BigInteger[] row = vector.stream().map(BigInteger::valueOf).toArray(BigInteger[]::new);
            for (BigInteger[] earlier : echelon) {
                int pivot = firstNonZero(earlier);
                BigInteger entry = row[pivot];
                Arrays.setAll(row, i -> row[i].multiply(earlier[pivot]).subtract(earlier[i].multiply(entry)));
            }
            if (firstNonZero(row) >= 0) {
                echelon.add(row);
            }
        }
        return echelon.size();
    }

    private static int firstNonZero(BigInteger[] row) {
        return IntStream.range(0, row.length)
                .filter(i -> row[i].signum() != 0)
                .findFirst()
                .orElse(-1);
    }
}
