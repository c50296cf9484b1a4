package org.cycat.fill.computation;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Gathers results from any thread, and stores them about once a second: a commit costs as much as many small results. */
public final class Batches<T> {
    /** The most work that a kill can lose. */
    private static final Duration TIME = Duration.ofSeconds(1);

    private static final long BYTES = 32 << 20;

    private final Consumer<List<T>> store;
    private List<T> batch = new ArrayList<>();
    private long bytes;
    private long started = System.nanoTime();

    public Batches(Consumer<List<T>> store) {
        this.store = store;
    }

    public void add(T result, long size) {
        store(gather(result, size));
    }

    public void flush() {
        store(take());
    }

    /** Returns the batch if it is due, and else nothing. */
    private synchronized List<T> gather(T result, long size) {
        batch.add(result);
        bytes += size;
        return bytes > BYTES || System.nanoTime() - started > TIME.toNanos() ? take() : List.of();
    }

    private synchronized List<T> take() {
        List<T> taken = batch;
        batch = new ArrayList<>();
        bytes = 0;
        started = System.nanoTime();
        return taken;
    }

    private void store(List<T> results) {
        if (!results.isEmpty()) {
            store.accept(results);
        }
    }
}
