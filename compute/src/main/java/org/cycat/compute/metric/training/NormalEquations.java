package org.cycat.compute.metric.training;

import java.nio.FloatBuffer;
import java.util.function.IntToDoubleFunction;
import org.bytedeco.javacpp.FloatPointer;
import org.bytedeco.openblas.global.openblas;
import org.cycat.compute.Threads;

/**
 * A running mean of JᵀJ and its damped Cholesky factor, in native memory. It calls the BLAS under ND4J directly, as
 * ND4J offers no symmetric product, which is half the work of a general one. Single precision is enough: the matrix
 * only preconditions a gradient that is computed apart from it.
 */
final class NormalEquations implements AutoCloseable {
    /** The diagonal is enlarged by this share of itself, or by more if rounding still leaves the matrix indefinite. */
    private static final double ROUNDING = 2e-6;

    private final int size;
    private final FloatPointer mean;
    private final FloatPointer factor;

    NormalEquations(int size) {
        this.size = size;
        Threads.limitBlas();
        mean = new FloatPointer((long) size * size).zero();
        factor = new FloatPointer((long) size * size).zero();
    }

    /** mean ← keep · mean + weight · JᵀJ, for so many rows of J. */
    void add(float[] rows, int count, double weight, double keep) {
        openblas.cblas_ssyrk(
                openblas.CblasColMajor,
                openblas.CblasLower,
                openblas.CblasNoTrans,
                size,
                count,
                (float) weight,
                FloatBuffer.wrap(rows),
                size,
                (float) keep,
                mean.asBuffer(),
                size);
    }

    /** Factors the mean with the damping added to its diagonal. */
    void factor(IntToDoubleFunction damping) {
        for (double share = ROUNDING; share < 1; share *= 4) {
            factor.put(mean);
            for (int j = 0; j < size; j++) {
                long diagonal = (long) j * size + j;
                factor.put(diagonal, (float) ((1 + share) * mean.get(diagonal) + damping.applyAsDouble(j)));
            }
            if (openblas.LAPACKE_spotrf_work(openblas.LAPACK_COL_MAJOR, (byte) 'L', size, factor, size) == 0) {
                return;
            }
        }
        throw new IllegalStateException("JᵀJ is not finite");
    }

    /** Overwrites the right-hand side with the solution. */
    void solve(float[] right) {
        for (int transpose : new int[] {openblas.CblasNoTrans, openblas.CblasTrans}) {
            openblas.cblas_strsv(
                    openblas.CblasColMajor,
                    openblas.CblasLower,
                    transpose,
                    openblas.CblasNonUnit,
                    size,
                    factor.asBuffer(),
                    size,
                    FloatBuffer.wrap(right),
                    1);
        }
    }

    @Override
    public void close() {
        mean.close();
        factor.close();
    }
}
