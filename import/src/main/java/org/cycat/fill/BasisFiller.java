package org.cycat.fill;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Queue;
import java.util.Random;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinTask;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.cycat.catalog.Catalog;
import org.cycat.catalog.entry.Family;
import org.cycat.catalog.store.EncodedBasis;
import org.cycat.compute.groebner.Basis;
import org.cycat.compute.link.CatalogPolynomial;
import org.cycat.compute.link.Link;

/** One run of the stage {@link Stage#BASES}: every thread takes links from one queue, and results are stored in batches. */
final class BasisFiller {
    /** The most work that a kill can lose. */
    private static final Duration BATCH_TIME = Duration.ofSeconds(1);

    private static final long BATCH_BYTES = 32 << 20;

    private final Catalog catalog;
    private final Family family;
    private final boolean storeCoefficients;
    private final BuildListener listener;
    private final AtomicBoolean stopped;
    private final Queue<Link> queue;
    private final int total;
    private final AtomicInteger stored = new AtomicInteger();

    private List<EncodedBasis> batch = new ArrayList<>();
    private long batchBytes;
    private long batchStarted = System.nanoTime();

    BasisFiller(
            Catalog catalog, Family family, boolean storeCoefficients, BuildListener listener, AtomicBoolean stopped) {
        this.catalog = catalog;
        this.family = family;
        this.storeCoefficients = storeCoefficients;
        this.listener = listener;
        this.stopped = stopped;
        List<Link> missing = new ArrayList<>(catalog.links().lackingBasis(family, storeCoefficients));
        // Costs differ a thousandfold. Mixed, the count of finished bases is a fair measure of the time left.
        Collections.shuffle(missing, new Random(0));
        queue = new ConcurrentLinkedQueue<>(missing);
        total = missing.size();
    }

    int run(ForkJoinPool pool) {
        if (total == 0) {
            return 0;
        }
        listener.progress(Stage.BASES, 0, total);
        List<ForkJoinTask<?>> workers = Stream.<ForkJoinTask<?>>generate(() -> pool.submit(this::work))
                .limit(pool.getParallelism())
                .toList();
        workers.forEach(ForkJoinTask::quietlyJoin);
        workers.forEach(ForkJoinTask::join);
        store(takeBatch());
        return stored.get();
    }

    private void work() {
        try {
            for (Link link = queue.poll(); link != null && !stopped.get(); link = queue.poll()) {
                store(addToBatch(compute(link)));
            }
        } finally {
            // After a failure the other threads should not carry on for minutes.
            queue.clear();
        }
    }

    private EncodedBasis compute(Link link) {
        Basis basis = CatalogPolynomial.basis(link.weights());
        link.requireAgreementWith(basis);
        Long seed = basis.ideal().polynomial().hasUnitCoefficients() ? null : CatalogPolynomial.seed(link.weights());
        return EncodedBasis.of(basis, seed, storeCoefficients);
    }

    /** Returns the batch if it is due, and else nothing. */
    private synchronized List<EncodedBasis> addToBatch(EncodedBasis basis) {
        batch.add(basis);
        batchBytes += basis.bytes();
        boolean due = batchBytes > BATCH_BYTES || System.nanoTime() - batchStarted > BATCH_TIME.toNanos();
        return due ? takeBatch() : List.of();
    }

    private synchronized List<EncodedBasis> takeBatch() {
        List<EncodedBasis> taken = batch;
        batch = new ArrayList<>();
        batchBytes = 0;
        batchStarted = System.nanoTime();
        return taken;
    }

    private void store(List<EncodedBasis> bases) {
        if (!bases.isEmpty()) {
            catalog.bases().addAll(family, bases);
            listener.progress(Stage.BASES, stored.addAndGet(bases.size()), total);
        }
    }
}
