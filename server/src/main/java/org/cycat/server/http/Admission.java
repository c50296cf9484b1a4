package org.cycat.server.http;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.javalin.http.Context;
import io.javalin.http.Header;
import io.javalin.http.TooManyRequestsResponse;
import java.time.Duration;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import org.cycat.catalog.family.Family;
import org.cycat.compute.Budget;
import org.cycat.compute.LimitExceededException;
import org.cycat.fill.computation.Pools;

/**
 * Bounds what requests compute, in number, time and memory, so that searches keep answering. Work whose client has
 * left, running or waiting, ends with a {@link java.util.concurrent.CancellationException}.
 */
public final class Admission implements AutoCloseable {
    private record Allowance(Duration time, long bytes) {}

    private static final Allowance KEEPERS = new Allowance(Duration.ofSeconds(60), 1L << 30);
    private static final Allowance VISITORS = new Allowance(Duration.ofSeconds(5), 256L << 20);
    private static final int VISITS_A_MINUTE = 60;
    private static final int VISITORS_ARCHIVE = 100;
    private static final int MAX_COUNTED_VISITORS = 100_000;
    private static final int ARCHIVES = 2;
    private static final Duration PATIENCE = Duration.ofSeconds(5);
    private static final int MAX_WAITING = 32;

    private final Gate gate;
    private final int slots;
    private final Semaphore free;
    /** One short of all, so that visitors cannot keep the keepers out. */
    private final Semaphore freeForVisitors;

    private final Semaphore freeArchives = new Semaphore(ARCHIVES, true);
    private final Semaphore freeArchivesForVisitors = new Semaphore(ARCHIVES - 1, true);
    private final Semaphore freeCores = new Semaphore(Runtime.getRuntime().availableProcessors());
    private final Semaphore freeScans;
    private final ForkJoinPool pool;
    private final Cache<String, AtomicInteger> visits = Caffeine.newBuilder()
            .expireAfterWrite(Duration.ofMinutes(1))
            .maximumSize(MAX_COUNTED_VISITORS)
            .build();

    Admission(int threads, Gate gate) {
        this.gate = gate;
        slots = threads;
        free = new Semaphore(threads, true);
        freeForVisitors = new Semaphore(Math.max(1, threads - 1), true);
        freeScans = new Semaphore(threads + 1, true);
        pool = new ForkJoinPool(threads);
    }

    /** Together they leave room in the heap for everything else. */
    private long bytes(Allowance allowance) {
        return Math.min(allowance.bytes(), Budget.unlimited().bytes() / (slots + 1));
    }

    public String limits(Context context) {
        String keepers = "%d seconds and %d MB".formatted(KEEPERS.time().toSeconds(), bytes(KEEPERS) >> 20);
        return "Here a computation may take %s; the command line has no limit."
                .formatted(
                        gate.isKeeper(context)
                                ? keepers
                                : "%d seconds and %d MB, or %s once you sign in"
                                        .formatted(VISITORS.time().toSeconds(), bytes(VISITORS) >> 20, keepers));
    }

    public String limits() {
        return "It may take %d seconds, or without the token %d."
                .formatted(KEEPERS.time().toSeconds(), VISITORS.time().toSeconds());
    }

    public int running() {
        return slots - free.availablePermits();
    }

    public <T> T run(Context context, Function<Budget, T> work) throws InterruptedException {
        return admitted(
                context,
                freeForVisitors,
                () -> holding(context, free, () -> {
                    Budget budget = budget(context);
                    return Pools.call(pool, () -> work.apply(budget));
                }));
    }

    /** A visitor is counted, and needs one of the visitors' permits. */
    private <T> T admitted(Context context, Semaphore forVisitors, Work<T> work) throws InterruptedException {
        if (gate.isKeeper(context)) {
            return work.run();
        }
        count(context);
        return holding(context, forVisitors, work);
    }

    /** Its clock starts now. */
    public Budget budget(Context context) {
        Allowance allowance = gate.isKeeper(context) ? KEEPERS : VISITORS;
        Client client = Client.of(context);
        client.requirePresent();
        return new Budget(allowance.time(), bytes(allowance), client::hasLeft);
    }

    /** A search or plot of a million entries holds tens of megabytes, so only a few run at once. */
    public void scan(Context context, Family family, Runnable work) throws InterruptedException {
        if (family.isLarge()) {
            holding(context, freeScans, Work.of(work));
        } else {
            work.run();
        }
    }

    /**
     * The same for the API, whose searches of a small family are limited to one a core. More would only take turns there,
     * and leave a server that has just started no time to compile its code.
     */
    public void search(Context context, Family family, Runnable work) throws InterruptedException {
        if (family.isLarge()) {
            scan(context, family, work);
            return;
        }
        freeCores.acquire();
        try {
            work.run();
        } finally {
            freeCores.release();
        }
    }

    /** An archive computes its bases as it is sent, at the client's pace, so it takes no slot from other requests. */
    public void sendArchive(Context context, int bases, Runnable send) throws InterruptedException {
        if (bases > VISITORS_ARCHIVE && !gate.isKeeper(context)) {
            throw new LimitExceededException(
                    "Without the token an archive has %d bases at most, and this search has %d. Narrow it, or run cycat yourself."
                            .formatted(VISITORS_ARCHIVE, bases));
        }
        admitted(context, freeArchivesForVisitors, () -> holding(context, freeArchives, Work.of(send)));
    }

    private void count(Context context) {
        if (visits.get(gate.visitor(context), unused -> new AtomicInteger()).incrementAndGet() > VISITS_A_MINUTE) {
            context.header(Header.RETRY_AFTER, "60");
            throw new TooManyRequestsResponse(
                    "Without the token, an address may start %d computations a minute. Searches and tables have no such limit."
                            .formatted(VISITS_A_MINUTE));
        }
    }

    private interface Work<T> {
        T run() throws InterruptedException;

        static Work<Boolean> of(Runnable action) {
            return () -> {
                action.run();
                return true;
            };
        }
    }

    private static <T> T holding(Context context, Semaphore permits, Work<T> work) throws InterruptedException {
        Client client = Client.of(context);
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        boolean crowded = permits.getQueueLength() >= MAX_WAITING;
        while (crowded || !permits.tryAcquire(Client.POLL.toMillis(), TimeUnit.MILLISECONDS)) {
            client.requirePresent();
            if (crowded || System.nanoTime() - deadline > 0) {
                throw new TooManyRequestsResponse("The server is busy with other computations. Try again in a moment.");
            }
        }
        try {
            return work.run();
        } finally {
            permits.release();
        }
    }

    @Override
    public void close() {
        pool.shutdown();
    }
}
