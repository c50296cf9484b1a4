package org.cycat.compute.metric.network;

import java.util.Arrays;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorSpecies;

/**
 * Products of small row-major matrices. At the sizes of one pass, ND4J's gemm reaches a third of this speed: its calls
 * cost more than the arithmetic, and OpenBLAS hands them to a plain kernel.
 */
final class Products {
    /** Two vectors must divide {@link Architecture#WIDTH_STEP}. */
    static final VectorSpecies<Float> SPECIES =
            FloatVector.SPECIES_PREFERRED.length() > 8 ? FloatVector.SPECIES_256 : FloatVector.SPECIES_PREFERRED;

    static final int LANES = SPECIES.length();

    private Products() {}

    /** C = AB, where C is m × n and A has k columns. */
    static void set(int m, int n, int k, float[] a, float[] b, int bStart, float[] c) {
        Arrays.fill(c, 0, m * n, 0);
        add(m, n, k, a, 0, k, 1, b, bStart, c, 0);
    }

    /** C += AB, with A(i, j) at {@code aStart + i·rowStep + j·columnStep}. Swapping the steps transposes A. */
    static void add(
            int m,
            int n,
            int k,
            float[] a,
            int aStart,
            int rowStep,
            int columnStep,
            float[] b,
            int bStart,
            float[] c,
            int cStart) {
        for (int row = 0; row < m; row += 4) {
            for (int column = 0; column < n; column += 2 * LANES) {
                addTile(
                        Math.min(3, m - row - 1),
                        n,
                        k,
                        a,
                        aStart + row * rowStep,
                        rowStep,
                        columnStep,
                        b,
                        bStart + column,
                        c,
                        cStart + row * n + column);
            }
        }
    }

    /** Four rows by two vectors, held in registers. A short tile does its last row again, to the same effect. */
    private static void addTile(
            int last,
            int n,
            int k,
            float[] a,
            int a0,
            int rowStep,
            int columnStep,
            float[] b,
            int b0,
            float[] c,
            int c0) {
        int a1 = a0 + Math.min(1, last) * rowStep;
        int a2 = a0 + Math.min(2, last) * rowStep;
        int a3 = a0 + last * rowStep;
        int c1 = c0 + Math.min(1, last) * n;
        int c2 = c0 + Math.min(2, last) * n;
        int c3 = c0 + last * n;
        FloatVector left0 = FloatVector.fromArray(SPECIES, c, c0);
        FloatVector left1 = FloatVector.fromArray(SPECIES, c, c1);
        FloatVector left2 = FloatVector.fromArray(SPECIES, c, c2);
        FloatVector left3 = FloatVector.fromArray(SPECIES, c, c3);
        FloatVector right0 = FloatVector.fromArray(SPECIES, c, c0 + LANES);
        FloatVector right1 = FloatVector.fromArray(SPECIES, c, c1 + LANES);
        FloatVector right2 = FloatVector.fromArray(SPECIES, c, c2 + LANES);
        FloatVector right3 = FloatVector.fromArray(SPECIES, c, c3 + LANES);
        for (int j = 0; j < k; j++) {
            FloatVector left = FloatVector.fromArray(SPECIES, b, b0 + j * n);
            FloatVector right = FloatVector.fromArray(SPECIES, b, b0 + j * n + LANES);
            FloatVector factor = FloatVector.broadcast(SPECIES, a[a0 + j * columnStep]);
            left0 = factor.fma(left, left0);
            right0 = factor.fma(right, right0);
            factor = FloatVector.broadcast(SPECIES, a[a1 + j * columnStep]);
            left1 = factor.fma(left, left1);
            right1 = factor.fma(right, right1);
            factor = FloatVector.broadcast(SPECIES, a[a2 + j * columnStep]);
            left2 = factor.fma(left, left2);
            right2 = factor.fma(right, right2);
            factor = FloatVector.broadcast(SPECIES, a[a3 + j * columnStep]);
            left3 = factor.fma(left, left3);
            right3 = factor.fma(right, right3);
        }
        left0.intoArray(c, c0);
        left1.intoArray(c, c1);
        left2.intoArray(c, c2);
        left3.intoArray(c, c3);
        right0.intoArray(c, c0 + LANES);
        right1.intoArray(c, c1 + LANES);
        right2.intoArray(c, c2 + LANES);
        right3.intoArray(c, c3 + LANES);
    }
}
