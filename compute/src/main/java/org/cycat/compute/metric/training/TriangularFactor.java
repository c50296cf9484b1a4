package org.cycat.compute.metric.training;

import org.bytedeco.javacpp.FloatPointer;
import org.bytedeco.openblas.global.openblas;
import org.cycat.compute.metric.geometry.SectionPotential;

/** The complex lower triangular matrix L of a {@link SectionPotential} while it is trained, in native memory for the BLAS. */
final class TriangularFactor implements AutoCloseable {
    /** The share by which a diagonal is enlarged before it is factored in single precision. */
    private static final double ROUNDING = 1e-5;

    private final int size;
    private final FloatPointer matrix;

    private final FloatPointer one = new FloatPointer(1f, 0f);

    TriangularFactor(SectionPotential start) {
        // Each lane makes calls of its own, and idle threads of the BLAS would spin on the lanes’ cores.
        openblas.blas_set_num_threads(1);
        size = start.sections().size();
        matrix = new FloatPointer(2L * size * size).zero();

        set(start);
    }

    void set(SectionPotential potential) {
        matrix.zero();
        float[] packed = potential.packed();
        for (int column = 0, next = 0; column < size; next += 2 * (size - column++)) {
            matrix.asBuffer().put(diagonal(column), packed, next, 2 * (size - column));
        }
    }

    private int diagonal(int column) {
        return 2 * column * (size + 1);
    }

    float[] packed() {
        float[] packed = new float[size * (size + 1)];
        for (int column = 0, next = 0; column < size; next += 2 * (size - column++)) {
            matrix.asBuffer().get(diagonal(column), packed, next, 2 * (size - column));
        }
        return packed;
    }

    /** Replaces so many vectors v by Lv. */
    void apply(FloatPointer vectors, int count) {
        multiply(matrix, vectors, count);
    }

    private void multiply(FloatPointer triangle, FloatPointer vectors, int count) {
        openblas.cblas_ctrmm(
                openblas.CblasColMajor,
                openblas.CblasLeft,
                openblas.CblasLower,
                openblas.CblasNoTrans,
                openblas.CblasNonUnit,
                size,
                count,
                one,
                triangle,
                size,
                vectors,
                size);
    }

    /** L ← (1 − X)L, given the lower triangle of a Hermitian X, which is then cleared. Twice the lower triangle of X has the same effect to first order, and keeps L triangular. */
    void descend(FloatPointer sum) {
        openblas.cblas_sscal(2 * size * size, -2, sum, 1);
        for (int column = 0; column < size; column++) {
            sum.put(diagonal(column), 1 + sum.get(diagonal(column)) / 2);
        }
        multiply(sum, matrix, size);
        sum.zero();
    }

    /** L ← C⁻¹L, where CC† = X, and clears X. L stays as it is if rounding has left X indefinite. */
    void whiten(FloatPointer sum) {
        for (int column = 0; column < size; column++) {
            sum.put(diagonal(column), (float) (1 + ROUNDING) * sum.get(diagonal(column)));
        }
        if (openblas.LAPACKE_cpotrf_work(openblas.LAPACK_COL_MAJOR, (byte) 'L', size, sum, size) == 0) {
            openblas.cblas_ctrsm(
                    openblas.CblasColMajor,
                    openblas.CblasLeft,
                    openblas.CblasLower,
                    openblas.CblasNoTrans,
                    openblas.CblasNonUnit,
                    size,
                    size,
                    one,
                    sum,
                    size,
                    matrix,
                    size);
        }
        sum.zero();
    }

    @Override
    public void close() {
        matrix.close();

        one.close();
    }
}
