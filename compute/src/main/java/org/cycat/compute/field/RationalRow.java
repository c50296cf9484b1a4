package org.cycat.compute.field;

import java.math.BigInteger;
import java.util.List;

/** Fractions over their least common denominator, which is positive. */
public record RationalRow(BigInteger denominator, List<BigInteger> numerators) {
    /** The size in bits of the largest of these integers. */
    public int height() {
        int height = denominator.bitLength();
        for (BigInteger numerator : numerators) {
            height = Math.max(height, numerator.bitLength());
        }
        return height;
    }

    /** Whether this is the given row modulo a prime. */
    public boolean reducesTo(int[] residues, PrimeField field) {
        long scale = field.residue(denominator);
        for (int j = 0; j < Math.max(residues.length, numerators.size()); j++) {
            int numerator = j < numerators.size() ? field.residue(numerators.get(j)) : 0;
            if (field.reduce(scale * (j < residues.length ? residues[j] : 0) - numerator) != 0) {
                return false;
            }
        }
        return scale != 0;
    }
}
