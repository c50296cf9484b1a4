package org.cycat.compute.field;

import java.util.Arrays;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.cycat.compute.Threads;

/**
 * A linear combination Σ cᵣ·rowᵣ over a prime field. Its terms are collected first and added up in one pass, so each
 * column is reduced once instead of once per row. Not thread-safe; reusable after {@link #addTo}.
 */
public final class Combination {
    /** Multiply-adds in one combination from which waking a second thread pays. */
    private static final long PARALLEL_WORK = 1 << 19;

    /** Rows this wide come from main memory, and the processor prefetches only a few of them at a time. */
    private static final int WIDE = 256;

    private static final int WIDE_ROWS_PER_PASS = 16;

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
        return new int[padded(columns)];
    }

    private static int padded(int columns) {
        return (columns + RowKernel.BLOCK - 1) & -RowKernel.BLOCK;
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
            int tasks = Math.min(Threads.available(), width / WIDE + 1);
            int share = padded((width - 1) / tasks + 1);
            IntStream.range(0, tasks)
                    .parallel()
                    .forEach(task -> addColumns(sum, task * share, Math.min(width, (task + 1) * share)));
        }
        count = 0;
        width = 0;
        return sum;
    }

    private void addColumns(int[] sum, int from, int to) {
        int pass = width > WIDE ? WIDE_ROWS_PER_PASS : RowKernel.MAX_ROWS;
        for (int first = 0; first < count; first += pass) {
            int end = Math.min(count, first + pass);
            kernel.get().addRows(this, first, end, sum, from, Math.min(to, rows[end - 1].length));
        }
    }
}
