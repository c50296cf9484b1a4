package org.cycat.compute.field;

import static jdk.incubator.vector.VectorOperators.I2D;
import static jdk.incubator.vector.VectorOperators.L2I;

import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorSpecies;

/**
 * Exact modular arithmetic in fused multiply-adds of doubles, sixteen columns at a time.
 *
 * <p>Each coefficient is split into a low and a high half of 16 bits, so that a half times a residue has 45 bits and
 * {@link #MAX_ROWS} of them add up without rounding. The quotient by p is then rounded once per column.
 *
 * <p>The four lanes are written out because Java 17 boxes a vector that passes through a method it does not inline,
 * or through a branch inside the loop, and that costs a factor of ten.
 */
final class VectorRowKernel implements RowKernel {
    private static final VectorSpecies<Double> DOUBLES = DoubleVector.SPECIES_256;
    private static final VectorSpecies<Integer> INTS = IntVector.SPECIES_128;

    /** Narrower hardware would emulate the vectors, far slower than scalar code. */
    static boolean isSupported() {
        return IntVector.SPECIES_PREFERRED.vectorBitSize() >= DOUBLES.vectorBitSize();
    }

    @Override
    public void addRows(Combination combination, int firstRow, int endRow, int[] sum, int from, int to) {
        int[][] rows = combination.rows;
        double[] halves = combination.halves;
        DoubleVector reciprocal = DoubleVector.broadcast(DOUBLES, combination.field.reciprocal());
        DoubleVector minusPrime = DoubleVector.broadcast(DOUBLES, (double) -combination.field.prime());
        DoubleVector rounder = DoubleVector.broadcast(DOUBLES, PrimeField.ROUNDER);
        int first = firstRow;
        for (int j = from; j < to; j += BLOCK) {
            while (first < endRow && rows[first].length <= j) {
                first++;
            }
            var low0 = (DoubleVector) IntVector.fromArray(INTS, sum, j).convertShape(I2D, DOUBLES, 0);
            var low1 = (DoubleVector) IntVector.fromArray(INTS, sum, j + 4).convertShape(I2D, DOUBLES, 0);
            var low2 = (DoubleVector) IntVector.fromArray(INTS, sum, j + 8).convertShape(I2D, DOUBLES, 0);
            var low3 = (DoubleVector) IntVector.fromArray(INTS, sum, j + 12).convertShape(I2D, DOUBLES, 0);
            var high0 = DoubleVector.zero(DOUBLES);
            var high1 = DoubleVector.zero(DOUBLES);
            var high2 = DoubleVector.zero(DOUBLES);
            var high3 = DoubleVector.zero(DOUBLES);
            for (int r = first; r < endRow; r++) {
                int[] row = rows[r];
                var lowHalf = DoubleVector.broadcast(DOUBLES, halves[2 * r]);
                var highHalf = DoubleVector.broadcast(DOUBLES, halves[2 * r + 1]);
                var x0 = (DoubleVector) IntVector.fromArray(INTS, row, j).convertShape(I2D, DOUBLES, 0);
                var x1 = (DoubleVector) IntVector.fromArray(INTS, row, j + 4).convertShape(I2D, DOUBLES, 0);
                var x2 = (DoubleVector) IntVector.fromArray(INTS, row, j + 8).convertShape(I2D, DOUBLES, 0);
                var x3 = (DoubleVector) IntVector.fromArray(INTS, row, j + 12).convertShape(I2D, DOUBLES, 0);
                low0 = x0.fma(lowHalf, low0);
                high0 = x0.fma(highHalf, high0);
                low1 = x1.fma(lowHalf, low1);
                high1 = x1.fma(highHalf, high1);
                low2 = x2.fma(lowHalf, low2);
                high2 = x2.fma(highHalf, high2);
                low3 = x3.fma(lowHalf, low3);
                high3 = x3.fma(highHalf, high3);
            }
            // The residue is (high − quotient·p) + low, and both steps are exact.
            var quotient0 = high0.add(low0).fma(reciprocal, rounder).sub(rounder);
            var quotient1 = high1.add(low1).fma(reciprocal, rounder).sub(rounder);
            var quotient2 = high2.add(low2).fma(reciprocal, rounder).sub(rounder);
            var quotient3 = high3.add(low3).fma(reciprocal, rounder).sub(rounder);
            var residue0 = quotient0.fma(minusPrime, high0).add(low0).add(rounder);
            var residue1 = quotient1.fma(minusPrime, high1).add(low1).add(rounder);
            var residue2 = quotient2.fma(minusPrime, high2).add(low2).add(rounder);
            var residue3 = quotient3.fma(minusPrime, high3).add(low3).add(rounder);
            ((IntVector) residue0.reinterpretAsLongs().convertShape(L2I, INTS, 0)).intoArray(sum, j);
            ((IntVector) residue1.reinterpretAsLongs().convertShape(L2I, INTS, 0)).intoArray(sum, j + 4);
            ((IntVector) residue2.reinterpretAsLongs().convertShape(L2I, INTS, 0)).intoArray(sum, j + 8);
            ((IntVector) residue3.reinterpretAsLongs().convertShape(L2I, INTS, 0)).intoArray(sum, j + 12);
        }
    }
}
