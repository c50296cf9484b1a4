package org.cycat.server.http;

import io.javalin.http.TooManyRequestsResponse;
import java.time.Duration;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.cycat.compute.Budget;
import org.cycat.server.operation.Pools;

/** Bounds what requests compute, in number, time and memory, so that searches keep answering. */
final class Computations implements AutoCloseable {
    private static final Duration TIME = Duration.ofSeconds(60);
    private static final long BYTES = 1L << 30;
    private static final Duration PATIENCE = Duration.ofSeconds(5);
    private static final int MAX_WAITING = 32;

    private final int slots;
    private final Semaphore free;
    private final ForkJoinPool pool;

    Computations(int threads) {
        slots = threads;
        free = new Semaphore(threads, true);
        pool = new ForkJoinPool(threads);
    }

    /** Together they leave room in the heap for everything else. */
    private Budget budget() {
        return new Budget(TIME, Math.min(BYTES, Budget.unlimited().bytes() / slots));
    }

    String limits() {
        return "Here a computation may take %d seconds and %d MB; the command line has no limit."
                .formatted(TIME.toSeconds(), budget().bytes() >> 20);
    }

    int running() {
        return slots - free.availablePermits();
    }

    <T> T run(Function<Budget, T> work) throws InterruptedException {
        if (free.getQueueLength() >= MAX_WAITING || !free.tryAcquire(PATIENCE.toMillis(), TimeUnit.MILLISECONDS)) {
            throw new TooManyRequestsResponse(
                    "The server is busy with " + slots + " other computations. Try again in a moment.");
        }
        try {
            return Pools.call(pool, () -> work.apply(budget()));
        } finally {
            free.release();
        }
    }

    @Override
    public void close() {
        pool.shutdown();
    }
}
