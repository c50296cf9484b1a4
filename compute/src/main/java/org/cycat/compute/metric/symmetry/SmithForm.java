package org.cycat.compute.metric.symmetry;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * An integer matrix A brought to diagonal form S = UAV by row and column operations. Its rows span a lattice L of
 * exponent vectors, and the phases exp(2πiθ) with Aθ integral form the group that is dual to Zⁿ/L.
 */
final class SmithForm {
    /** Adds a multiple of one row to another, or swaps them if the multiple is zero. */
    private record RowOperation(int target, int source, long multiple) {}

    private final long[][] a;
    private final long[][] v;
    private final List<RowOperation> u = new ArrayList<>();
    private final int columns;
    private int rank;

    SmithForm(List<List<Integer>> rows, int columns) {
        this.columns = columns;
        a = rows.stream().map(row -> row.stream().mapToLong(e -> e).toArray()).toArray(long[][]::new);
        v = new long[columns][columns];
        for (int i = 0; i < columns; i++) {
            v[i][i] = 1;
        }
        while (moveSmallestToCorner()) {
            rank += reduce() ? 1 : 0;
        }
    }

    private boolean moveSmallestToCorner() {
        int row = -1;
        int column = -1;
        for (int i = rank; i < a.length; i++) {
            for (int j = rank; j < columns; j++) {
                if (a[i][j] != 0 && (row < 0 || Math.abs(a[i][j]) < Math.abs(a[row][column]))) {
                    row = i;
                    column = j;
                }
            }
        }
        if (row >= 0) {
            Collections.swap(Arrays.asList(a), rank, row);
            u.add(new RowOperation(rank, row, 0));
            for (long[] entries : bothMatrices()) {
                long held = entries[rank];
                entries[rank] = entries[column];
                entries[column] = held;
            }
        }
        return row >= 0;
    }

    private List<long[]> bothMatrices() {
        return Stream.concat(Stream.of(a), Stream.of(v)).toList();
    }

    /** One round of Euclid's algorithm on the corner's row and column. True if it cleared both. */
    private boolean reduce() {
        boolean clear = true;
        for (int i = rank + 1; i < a.length; i++) {
            long multiple = -(a[i][rank] / a[rank][rank]);
            if (multiple != 0) {
                for (int j = rank; j < columns; j++) {
                    a[i][j] = Math.addExact(a[i][j], Math.multiplyExact(multiple, a[rank][j]));
                }
                u.add(new RowOperation(i, rank, multiple));
            }
            clear &= a[i][rank] == 0;
        }
        for (int j = rank + 1; j < columns; j++) {
            long multiple = -(a[rank][j] / a[rank][rank]);
            for (long[] entries : bothMatrices()) {
                entries[j] = Math.addExact(entries[j], Math.multiplyExact(multiple, entries[rank]));
            }
            clear &= a[rank][j] == 0;
        }
        return clear;
    }

    /** The class of an exponent vector in Zⁿ/L. Monomials of one class gain the same phase from every symmetry. */
    List<Long> charge(List<Integer> exponents) {
        List<Long> charge = new ArrayList<>();
        for (int j = 0; j < columns; j++) {
            long sum = 0;
            for (int i = 0; i < columns; i++) {
                sum += exponents.get(i) * v[i][j];
            }
            charge.add(j < rank ? Math.floorMod(sum, Math.abs(a[j][j])) : sum);
        }
        return charge;
    }

    /** The number of components of the group of phases. */
    BigInteger order() {
        return IntStream.range(0, rank)
                .mapToObj(j -> BigInteger.valueOf(a[j][j]).abs())
                .reduce(BigInteger.ONE, BigInteger::multiply);
    }

    /** The θ of one generator for each cyclic factor. */
    List<double[]> generators() {
        return IntStream.range(0, rank)
                .filter(j -> Math.abs(a[j][j]) > 1)
                .mapToObj(j -> Stream.of(v)
                        .mapToDouble(row -> (double) (row[j] % a[j][j]) / (double) a[j][j])
                        .toArray())
                .toList();
    }

    /** A θ with Aθ ≡ b modulo 1 if there is one, which the caller checks. */
    double[] solve(double[] b) {
        double[] turned = b.clone();
        for (RowOperation operation : u) {
            double source = turned[operation.source()];
            if (operation.multiple() == 0) {
                turned[operation.source()] = turned[operation.target()];
                turned[operation.target()] = source;
            } else {
                turned[operation.target()] = (turned[operation.target()] + (double) operation.multiple() * source) % 1;
            }
        }
        return Stream.of(v)
                .mapToDouble(row -> IntStream.range(0, rank)
                                .mapToDouble(j -> (double) row[j] * turned[j] / (double) a[j][j])
                                .sum()
                        % 1)
                .toArray();
    }
}
