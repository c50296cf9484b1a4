package org.cycat.compute;

import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinTask;

/** Parallel work runs in the caller's fork-join pool, which is how a caller limits it. */
public final class Threads {
    private Threads() {}

    public static int available() {
        ForkJoinPool pool = ForkJoinTask.getPool();
        return pool != null ? pool.getParallelism() : Runtime.getRuntime().availableProcessors();
    }
}
