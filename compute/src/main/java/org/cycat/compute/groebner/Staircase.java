package org.cycat.compute.groebner;

import java.math.BigInteger;
import java.util.Arrays;
import org.cycat.compute.Budget;
import org.cycat.compute.LimitExceededException;
import org.cycat.compute.weights.WeightSystem;

/**
 * The standard monomials, grown one degree at a time, each linked to its neighbours so that nothing is ever hashed.
 *
 * <p>Monomials are numbered by degree and then in ascending order. The newest degree is <em>open</em>: it holds the
 * candidates, the monomials whose divisors are all standard, until {@link #remove} takes the leading monomials out.
 *
 * <pre>
 *   down[i][m] = m/zᵢ, or ABSENT if zᵢ does not divide m
 *   up[i][m]   &gt; 0: zᵢ·m, which is standard
 *              = 0: zᵢ·m is a border monomial whose normal form is UNKNOWN
 *              &lt; 0: zᵢ·m is a border monomial, and this is the handle of its normal form
 * </pre>
 *
 * ABSENT is its own multiple, so loops over divisors need not test for it.
 */
final class Staircase {
    static final int UNKNOWN = 0;
    static final int ABSENT = 1;
    static final int ONE = 2;

    private static final int MAX_MONOMIALS = 1 << 30;
    private static final int SPARE = 64;

    final int[] weights;
    final int[][] up;
    final int[][] down;
    final MonomialPacking packing;

    private final MonomialOrder order;
    private final int[] first;
    private long[] packed;
    private int degree;

    private long[] leading = new long[SPARE];
    private int[] leadingDegrees = new int[SPARE];
    private int leadingCount;

    Staircase(WeightSystem system, MonomialOrder order, Budget budget) {
        this.order = order;
        weights = system.toArray();
        int heaviest = 0;
        for (int weight : weights) {
            heaviest = Math.max(heaviest, weight);
        }
        // Past this degree nothing is left that could be multiplied into a standard monomial.
        int top = system.socleDegree() + heaviest;
        BigInteger milnor = system.milnorNumber();
        if (milnor.compareTo(BigInteger.valueOf(MAX_MONOMIALS)) > 0) {
            throw new LimitExceededException(
                    "The Milnor number %s is above the limit of %d.".formatted(milnor, MAX_MONOMIALS));
        }
        int capacity = milnor.intValue() + SPARE;
        budget.requireMemory(bytes(capacity, top));
        packing = new MonomialPacking(weights, top, order);
        first = new int[top + 2];
        packed = new long[capacity];
        up = new int[weights.length][];
        down = new int[weights.length][];
        for (int i = 0; i < weights.length; i++) {
            up[i] = new int[capacity];
            down[i] = new int[capacity];
            up[i][ABSENT] = ABSENT;
            down[i][ONE] = ABSENT;
        }
        first[0] = ONE;
        first[1] = ONE + 1;
    }

    long bytes() {
        return bytes(packed.length, topDegree());
    }

    /** Per degree there is an offset here and a dimension in the Hilbert series. */
    private long bytes(long monomials, long degrees) {
        return monomials * (2L * weights.length * Integer.BYTES + Long.BYTES) + degrees * (Integer.BYTES + Long.BYTES);
    }

    int topDegree() {
        return first.length - 2;
    }

    int openDegree() {
        return degree;
    }

    /** The number of the smallest monomial of a degree. */
    int first(int ell) {
        return first[ell];
    }

    int size(int ell) {
        return first[ell + 1] - first[ell];
    }

    /**
     * Opens the next degree and counts its candidates. Each is zᵢ·b for exactly one standard b that has no variable
     * which the order looks at before zᵢ, and taking i from last to first lists them in ascending order.
     */
    int advance() {
        degree++;
        int next = first[degree];
        for (int i = weights.length - 1; i >= 0; i--) {
            int below = degree - weights[i];
            if (below >= 0 && size(below) > 0) {
                next = addMultiples(i, below, next);
            }
        }
        first[degree + 1] = next;
        return size(degree);
    }

    private int addMultiples(int i, int below, int firstFree) {
        if (firstFree + size(below) > packed.length) {
            grow(firstFree + size(below));
        }
        long excluded = packing.before(i);
        int end = first[below + 1];
        int b = first[below];
        if (order == MonomialOrder.REVERSE_LEXICOGRAPHIC) {
            for (b = end; b > first[below] && (packed[b - 1] & excluded) == 0; ) {
                b--;
            }
        }
        int next = firstFree;
        for (; b < end && (packed[b] & excluded) == 0; b++) {
            if (findDivisors(i, b, next)) {
                packed[next] = packed[b] + packing.variable(i);
                pointDivisorsAt(next, next);
                next++;
            }
        }
        return next;
    }

    /** Writes the divisors of m = zᵢ·b, and says whether all are standard. */
    private boolean findDivisors(int i, int b, int m) {
        int[] timesVariable = up[i];
        int signs = 0;
        for (int j = 0; j < down.length; j++) {
            int[] over = down[j];
            int divisor = j == i ? b : timesVariable[over[b]];
            over[m] = divisor;
            signs |= divisor - 1;
        }
        return signs >= 0;
    }

    private void pointDivisorsAt(int m, int link) {
        for (int j = 0; j < up.length; j++) {
            int[] times = up[j];
            times[down[j][m]] = link;
            times[ABSENT] = ABSENT;
        }
    }

    private void grow(int needed) {
        int capacity = needed + needed / 16;
        packed = Arrays.copyOf(packed, capacity);
        for (int i = 0; i < weights.length; i++) {
            up[i] = Arrays.copyOf(up[i], capacity);
            down[i] = Arrays.copyOf(down[i], capacity);
        }
    }

    /** The position of a candidate within the open degree, or −1. */
    int position(int[] exponents, int from) {
        long monomial = packing.pack(exponents);
        for (int position = from; position < size(degree); position++) {
            if (packed[first[degree] + position] == monomial) {
                return position;
            }
        }
        return -1;
    }

    /**
     * Closes the open degree: the candidates at these ascending positions become leading monomials, and links to each
     * become its handle.
     */
    void remove(int[] positions, int[] handles) {
        int base = first[degree];
        int next = base + positions[0];
        int removed = 0;
        for (int m = next; m < first[degree + 1]; m++) {
            if (removed < positions.length && m == base + positions[removed]) {
                pointDivisorsAt(m, handles[removed++]);
                addLeading(packed[m]);
            } else {
                pointDivisorsAt(m, next);
                for (int[] over : down) {
                    over[next] = over[m];
                }
                packed[next++] = packed[m];
            }
        }
        first[degree + 1] = next;
    }

    private void addLeading(long monomial) {
        if (leadingCount == leading.length) {
            leading = Arrays.copyOf(leading, 2 * leadingCount);
            leadingDegrees = Arrays.copyOf(leadingDegrees, 2 * leadingCount);
        }
        leading[leadingCount] = monomial;
        leadingDegrees[leadingCount++] = degree;
    }

    /** What remains to be known once every degree is closed. */
    InitialIdeal finish() {
        return new InitialIdeal(
                packing,
                first,
                packed,
                Arrays.copyOf(leading, leadingCount),
                Arrays.copyOf(leadingDegrees, leadingCount));
    }
}
