package org.cycat.server.cli;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.concurrent.ForkJoinPool;
import java.util.function.Function;
import org.cycat.catalog.Catalog;
import org.cycat.fill.computation.Computation;
import org.cycat.fill.computation.Pools;
import org.cycat.fill.computation.Progress;
import org.cycat.fill.computation.Result;
import org.cycat.fill.computation.Workplace;
import org.cycat.fill.parameter.Arguments;
import org.cycat.fill.parameter.Numbers;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The option of the commands that compute. */
public final class ThreadsOption {
    private static final int MAX_THREADS = 1024;

    @Option(names = "--threads", paramLabel = "N", description = "Threads to compute on. Default: one per core.")
    private @Nullable String threads;

    public interface Work<T> {
        T run() throws IOException;
    }

    /** Runs work in a pool of its own. */
    public <T> T call(Work<T> work) {
        ForkJoinPool pool = newPool();
        try {
            return Pools.call(pool, () -> {
                try {
                    return work.run();
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                }
            });
        } finally {
            pool.shutdown();
        }
    }

    /** Runs a computation, which shares its work out to a pool of its own. */
    public <T> T compute(Catalog catalog, Progress progress, Function<Workplace, T> work) {
        ForkJoinPool pool = newPool();
        try {
            return work.apply(new Workplace(catalog, pool, progress));
        } finally {
            pool.shutdown();
        }
    }

    public <R extends Result> R compute(
            Catalog catalog, Progress progress, Computation<R> computation, Arguments given) {
        return compute(
                catalog,
                progress,
                at -> at.inPool(() -> computation.plan(catalog, given, at.budget()))
                        .run(at));
    }

    /** Parallel streams that start in this pool stay in it. */
    public ForkJoinPool newPool() {
        return new ForkJoinPool(
                threads == null
                        ? Runtime.getRuntime().availableProcessors()
                        : (int) Numbers.parse("number of threads", threads, 1, MAX_THREADS));
    }
}
