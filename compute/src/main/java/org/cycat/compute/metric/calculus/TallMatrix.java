package org.cycat.compute.metric.calculus;

import java.nio.DoubleBuffer;
import org.bytedeco.javacpp.DoublePointer;
import org.bytedeco.openblas.global.openblas;
import org.cycat.compute.Threads;

/**
 * A matrix in native memory for Householder's QR in double precision. Its columns may be so nearly dependent that the
 * normal equations, which square the condition number, would say nothing. Threads may fill different rows at once.
 */
public final class TallMatrix implements AutoCloseable {
    private static final int PANEL = 96;

    private final int rows;
    private final int columns;
    private final DoublePointer memory;
    private final DoubleBuffer entries;

    /** All zero, with at least as many rows as columns. */
    public TallMatrix(int rows, int columns) {
        Threads.limitBlas();
        this.rows = rows;
        this.columns = columns;
        memory = new DoublePointer((long) rows * columns).zero();
        entries = memory.asBuffer();
    }

    public void set(int row, int column, double value) {
        entries.put(column * rows + row, value);
    }

    /** The Euclidean length of a column. */
    public double length(int column) {
        return openblas.cblas_dnrm2(rows, memory.getPointer((long) column * rows), 1);
    }

    /** Replaces the matrix by R and the reflections. */
    public void factor() {
        int panel = Math.min(PANEL, columns);
        try (DoublePointer blocks = new DoublePointer((long) panel * columns);
                DoublePointer work = new DoublePointer((long) panel * columns)) {
            openblas.LAPACKE_dgeqrt_work(
                    openblas.LAPACK_COL_MAJOR, rows, columns, panel, memory, rows, blocks, panel, work);
        }
    }

    /** Once factored: the distance of a column from the span of those before it. */
    public double novelty(int column) {
        return Math.abs(entries.get(column * rows + column));
    }

    /** Once factored: the multiple of the first column that is nearest to a column. */
    public double alongFirst(int column) {
        return entries.get(column * rows) / entries.get(0);
    }

    /** Once factored: the combination of the other columns that is nearest to the last. */
    public double[] solve() {
        double[] x = new double[columns - 1];
        entries.get((columns - 1) * rows, x);
        try (DoublePointer right = new DoublePointer(x)) {
            openblas.cblas_dtrsv(
                    openblas.CblasColMajor,
                    openblas.CblasUpper,
                    openblas.CblasNoTrans,
                    openblas.CblasNonUnit,
                    x.length,
                    memory,
                    rows,
                    right,
                    1);
            right.get(x);
        }
        return x;
    }

    @Override
    public void close() {
        memory.close();
    }
}
