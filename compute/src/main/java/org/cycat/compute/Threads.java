package org.cycat.compute;

import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinTask;
import org.bytedeco.openblas.global.openblas;

/** Parallel work runs in the caller's fork-join pool, which is how a caller limits it. */
public final class Threads {
    private Threads() {}

    /** The native BLAS has one pool for the whole process. This sizes it like the caller's. */
    public static void limitBlas() {
        openblas.blas_set_num_threads(available());
    }

    public static int available() {
        ForkJoinPool pool = ForkJoinTask.getPool();
        return pool != null ? pool.getParallelism() : Runtime.getRuntime().availableProcessors();
    }
}
