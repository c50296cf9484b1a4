package org.cycat.compute.groebner;

import org.cycat.compute.LimitExceededException;

/**
 * Exponent vectors as bit fields of one long. The variable that the order looks at first has the highest bits, so
 * monomials of one degree compare as numbers: ascending in {@code Wp}, descending in {@code wp}.
 */
final class MonomialPacking {
    private final int[] shift;
    private final int[] bits;
    private final MonomialOrder order;

    MonomialPacking(int[] weights, int topDegree, MonomialOrder order) {
        this.order = order;
        int n = weights.length;
        shift = new int[n];
        bits = new int[n];
        int used = 0;
        for (int k = 0; k < n; k++) {
            int i = order == MonomialOrder.LEXICOGRAPHIC ? n - 1 - k : k;
            shift[i] = used;
            bits[i] = Integer.SIZE - Integer.numberOfLeadingZeros(topDegree / weights[i]);
            used += bits[i];
        }
        if (used >= Long.SIZE) {
            throw new LimitExceededException("The exponents of this Milnor algebra need more than 63 bits in all.");
        }
    }

    /** The monomial zᵢ. Adding it multiplies by zᵢ. */
    long variable(int i) {
        return 1L << shift[i];
    }

    /** The bits of the variables that the order looks at before zᵢ. */
    long before(int i) {
        return -1L << (shift[i] + bits[i]);
    }

    /** Compares two monomials of one degree. */
    int compare(long left, long right) {
        return order == MonomialOrder.LEXICOGRAPHIC ? Long.compare(left, right) : Long.compare(right, left);
    }

    long pack(int[] exponents) {
        long packed = 0;
        for (int i = 0; i < shift.length; i++) {
            packed += (long) exponents[i] << shift[i];
        }
        return packed;
    }

    int[] unpack(long packed) {
        int[] exponents = new int[shift.length];
        for (int i = 0; i < shift.length; i++) {
            exponents[i] = (int) (packed >>> shift[i]) & ((1 << bits[i]) - 1);
        }
        return exponents;
    }
}
