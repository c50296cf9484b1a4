package org.cycat.compute.field;

import java.util.Arrays;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * A linear combination Σ cᵣ·rowᵣ over a prime field. Its terms are collected first and added up in one pass, so each
 * column is reduced once instead of once per row. Not thread-safe; reusable after {@link #addTo}.
 */
public final class Combination {
    /** Multiply-adds in one combination from which waking a second thread pays. */
    private static final long PARALLEL_WORK = 1 << 19;

    private static final int COLUMNS_PER_TASK = 16 * RowKernel.BLOCK;

    final PrimeField field;
    int[][] rows = new int[16][];
    int[] coefficients = new int[rows.length];

    /** Each coefficient as the sum of its low 16 bits and the rest. */
    double[] halves = new double[2 * rows.length];

    private final Supplier<RowKernel> kernel;
    private int count;
    private int width;

    public Combination(PrimeField field) {
        this(field, RowKernels::current);
    }

    Combination(PrimeField field, Supplier<RowKernel> kernel) {
        this.field = field;
        this.kernel = kernel;
    }

    /** A zero row with room for this many columns. Only such rows may be combined. */
    public static int[] newRow(int columns) {
        return new int[(columns + RowKernel.BLOCK - 1) & -RowKernel.BLOCK];
    }

    public void add(int coefficient, int[] row) {
        if (count == rows.length) {
            rows = Arrays.copyOf(rows, 2 * count);
            coefficients = Arrays.copyOf(coefficients, 2 * count);
            halves = Arrays.copyOf(halves, 4 * count);
        }
        // Normal forms of ascending monomials come nearly sorted by length, so this seldom moves anything.
        int place = count++;
        for (; row.length < width && place > 0 && rows[place - 1].length > row.length; place--) {
            set(place, coefficients[place - 1], rows[place - 1]);
        }
        set(place, coefficient, row);
        width = Math.max(width, row.length);
    }

    private void set(int place, int coefficient, int[] row) {
        rows[place] = row;
        coefficients[place] = coefficient;
        halves[2 * place] = (short) coefficient;
        halves[2 * place + 1] = coefficient - (short) coefficient;
    }

    public int[] sum() {
        return addTo(new int[width]);
    }

    /** Adds the terms to a row, in place unless it is too short, and forgets them. */
    public int[] addTo(int[] row) {
        int[] sum = row.length < width ? Arrays.copyOf(row, width) : row;
        if ((long) count * width < PARALLEL_WORK) {
            addColumns(sum, 0, width);
        } else {
            IntStream.range(0, (width - 1) / COLUMNS_PER_TASK + 1)
                    .parallel()
                    .map(task -> task * COLUMNS_PER_TASK)
                    .forEach(from -> addColumns(sum, from, Math.min(width, from + COLUMNS_PER_TASK)));
        }
        count = 0;
        width = 0;
        return sum;
    }

    private void addColumns(int[] sum, int from, int to) {
        for (int first = 0; first < count; first += RowKernel.MAX_ROWS) {
            kernel.get().addRows(this, first, Math.min(count, first + RowKernel.MAX_ROWS), sum, from, to);
        }
    }
}
