package org.cycat.fill.computation;

import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinTask;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.cycat.compute.Budget;
import org.cycat.compute.Threads;

/** Runs work in a pool, and throws what the work threw. A fork-join task would throw a copy without its message. */
public final class Pools {
    private Pools() {}

    public static <T> T call(ForkJoinPool pool, Supplier<T> work) {
        // On Java 17, a worker that waits for a future in its own queue may wait for ever.
        return pool.equals(ForkJoinTask.getPool()) ? work.get() : await(CompletableFuture.supplyAsync(work, pool));
    }

    /** Runs work on no more threads than the memory has room for: a small heap may come with many cores. */
    public static <T> T callWithin(ForkJoinPool pool, long bytesEachThread, Supplier<T> work) {
        long room = Math.max(1, Budget.unlimited().bytes() / bytesEachThread);
        if (pool.getParallelism() <= room) {
            return call(pool, work);
        }
        ForkJoinPool fewer = new ForkJoinPool((int) room);
        try {
            return call(fewer, work);
        } finally {
            fewer.shutdown();
        }
    }

    /** The calling thread's pool, or the common one. */
    public static ForkJoinPool current() {
        return Objects.requireNonNullElse(ForkJoinTask.getPool(), ForkJoinPool.commonPool());
    }

    /** In parallel in the calling thread's pool. Threads take the numbers below the count one at a time, as suits uneven work. */
    public static void forEachBelow(int count, IntConsumer work) {
        AtomicInteger next = new AtomicInteger();
        IntStream.range(0, Threads.available()).parallel().forEach(thread -> {
            for (int number = next.getAndIncrement(); number < count; number = next.getAndIncrement()) {
                work.accept(number);
            }
        });
    }

    /** The same for items. Of several failures, that of the first item is thrown. */
    public static <T, R> List<R> map(List<T> items, Function<T, R> work) {
        List<CompletableFuture<R>> results =
                Stream.generate(CompletableFuture<R>::new).limit(items.size()).toList();
        forEachBelow(items.size(), k -> {
            try {
                results.get(k).complete(work.apply(items.get(k)));
            } catch (RuntimeException failure) {
                results.get(k).completeExceptionally(failure);
            }
        });
        return results.stream().map(Pools::await).toList();
    }

    public static <T> T await(CompletableFuture<T> result) {
        try {
            return result.join();
        } catch (CompletionException wrapped) {
            if (wrapped.getCause() instanceof Error error) {
                throw error;
            }
            throw wrapped.getCause() instanceof RuntimeException cause ? cause : wrapped;
        }
    }
}
