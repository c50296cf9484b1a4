package org.cycat.server.cli;

import java.util.concurrent.ForkJoinPool;
import org.cycat.server.operation.Numbers;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The option of the commands that compute. */
final class ThreadsOption {
    private static final int MAX_THREADS = 1024;

    @Option(names = "--threads", paramLabel = "N", description = "Threads to compute on. Default: one per core.")
    private @Nullable String threads;

    /** Parallel streams that start in this pool stay in it. */
    ForkJoinPool newPool() {
        return new ForkJoinPool(
                threads == null
                        ? Runtime.getRuntime().availableProcessors()
                        : (int) Numbers.parse("number of threads", threads, 1, MAX_THREADS));
    }
}
