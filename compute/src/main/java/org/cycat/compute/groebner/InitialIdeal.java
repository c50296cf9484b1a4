package org.cycat.compute.groebner;

import java.util.Arrays;
import java.util.List;
import org.cycat.compute.Budget;
import org.cycat.compute.polynomial.Term;
import org.cycat.compute.weights.WeightSystem;

/**
 * The leading monomials of a reduced basis, and the standard monomials that none of them divides, which are a basis of
 * the Milnor algebra. Both are listed by degree and then in ascending order.
 */
public final class InitialIdeal {
    private final MonomialPacking packing;
    private final int[] firstStandard;
    private final long[] standard;
    private final long[] leading;
    private final int[] leadingDegrees;

    InitialIdeal(MonomialPacking packing, int[] firstStandard, long[] standard, long[] leading, int[] leadingDegrees) {
        this.packing = packing;
        this.firstStandard = firstStandard;
        this.standard = standard;
        this.leading = leading;
        this.leadingDegrees = leadingDegrees;
    }

    /** Finds the standard monomials again from the leading monomials, listed as this class lists them. */
    public static InitialIdeal generatedBy(WeightSystem weights, MonomialOrder order, List<int[]> leadingMonomials) {
        Staircase staircase = new Staircase(weights, order, Budget.unlimited());
        int[] degrees = leadingMonomials.stream()
                .mapToInt(exponents -> (int) Term.degree(exponents, weights))
                .toArray();
        int next = 0;
        while (staircase.openDegree() < staircase.topDegree()) {
            staircase.advance();
            int end = next;
            while (end < degrees.length && degrees[end] == staircase.openDegree()) {
                end++;
            }
            int[] positions = new int[end - next];
            for (int k = 0; k < positions.length; k++) {
                positions[k] = staircase.position(leadingMonomials.get(next++), k == 0 ? 0 : positions[k - 1] + 1);
                if (positions[k] < 0) {
                    throw new IllegalArgumentException("The monomials are not minimal generators in ascending order");
                }
            }
            if (positions.length > 0) {
                staircase.remove(positions, new int[positions.length]);
            }
        }
        return staircase.finish();
    }

    /** The number of minimal generators, which is the length of the reduced basis. */
    public int length() {
        return leading.length;
    }

    public int[] leadingMonomial(int element) {
        return packing.unpack(leading[element]);
    }

    public int leadingDegree(int element) {
        return leadingDegrees[element];
    }

    /** No standard monomial has a higher degree. */
    public int topDegree() {
        return firstStandard.length - 2;
    }

    /** The number of standard monomials of a degree. */
    public int dimension(int degree) {
        return degree < 0 || degree > topDegree() ? 0 : firstStandard[degree + 1] - firstStandard[degree];
    }

    /** The number of all standard monomials: the Milnor number. */
    public int dimension() {
        return firstStandard[topDegree() + 1] - firstStandard[0];
    }

    public int[] standardMonomial(int degree, int position) {
        return packing.unpack(standard[firstStandard[degree] + position]);
    }

    /**
     * Compares the initial ideals of one ideal modulo two primes. At the first degree where they differ, the unlucky
     * prime lost a pivot and took a smaller monomial instead.
     *
     * @return positive if this one is the luckier
     */
    int compareLuck(InitialIdeal other) {
        int element = Arrays.mismatch(leading, other.leading);
        if (element < 0) {
            return 0;
        }
        // Equal lower degrees and equal Hilbert series give this degree equally many generators in both.
        return packing.compare(leading[element], other.leading[element]);
    }
}
