package org.cycat.compute.link;

import java.util.function.IntToLongFunction;
import org.cycat.compute.weights.WeightSystem;

/** The numbers of positive, zero and negative eigenvalues of the intersection form of the Milnor fibre. */
public record Signature(long plus, long zero, long minus) {
    /**
     * Steenbrink's count (1977), for an odd number of variables. A monomial of degree k of the Milnor algebra has
     * l = (k + Σ wᵢ)/d, and counts as zero if l is an integer, as positive if ⌊l⌋ is even, and else as negative.
     */
    static Signature count(WeightSystem weights, IntToLongFunction dimension) {
        long[] byFloorParity = new long[2];
        long zero = 0;
        int socle = weights.socleDegree();
        int shift = weights.weightSum();
        for (int k = 0; k <= socle; k++) {
            if ((k + shift) % weights.degree() == 0) {
                zero += dimension.applyAsLong(k);
            } else {
                byFloorParity[(k + shift) / weights.degree() % 2] += dimension.applyAsLong(k);
            }
        }
        return new Signature(byFloorParity[0], zero, byFloorParity[1]);
    }

    /** ν = χ − 3σ modulo 48, of the Milnor fibre that a 7-dimensional Calabi–Yau link bounds: χ = 1 + μ. */
    int crowleyNordstrom() {
        return Math.floorMod(1 + (plus + zero + minus) - 3 * (plus - minus), 48);
    }
}
