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
import org.cycat.compute.Budget;
import org.cycat.compute.LimitExceededException;
import org.cycat.compute.link.CatalogPolynomial;
import org.cycat.compute.link.Link;
import org.cycat.compute.regression.Forecaster;
import org.cycat.compute.regression.Ordering;
import org.cycat.compute.regression.TrainingData;
import org.cycat.compute.regression.Trial;

/** One run of the stage {@link Stage#BASES}: every thread takes links from one {@link Schedule}, and results are stored in batches. */
final class BasisFiller {
    /** The most work that a kill can lose. */
    private static final Duration BATCH_TIME = Duration.ofSeconds(1);

    private static final long BATCH_BYTES = 32 << 20;

    /** A first build has no models yet, so it learns the costs from this many bases of its own. */
    private static final int PILOT = 400;

    private final Catalog catalog;
    private final Family family;
    private final boolean storeCoefficients;
    private final BuildListener listener;
    private final AtomicBoolean stopped;
    private final long memory;
    private final List<Link> missing;
    private final Queue<Trial> trials = new ConcurrentLinkedQueue<>();
    private final AtomicInteger tooLarge = new AtomicInteger();
    private final int total;
    private final AtomicInteger stored = new AtomicInteger();

    private List<EncodedBasis> batch = new ArrayList<>();
    private long batchBytes;
    private long batchStarted = System.nanoTime();

    BasisFiller(
            Catalog catalog,
            Family family,
            boolean storeCoefficients,
            long memory,
            BuildListener listener,
            AtomicBoolean stopped) {
        this.catalog = catalog;
        this.family = family;
        this.storeCoefficients = storeCoefficients;
        this.listener = listener;
        this.stopped = stopped;
        this.memory = Budget.ofMemory(memory).bytes();
        missing = new ArrayList<>(catalog.links().lackingBasis(family, storeCoefficients));
        // Costs differ a thousandfold. Mixed, the first few are a fair sample of them.
        Collections.shuffle(missing, new Random(0));

        total = missing.size();
    }

    int run(ForkJoinPool pool) {
        if (total == 0) {
            return 0;
        }
        listener.progress(Stage.BASES, 0, total);
        List<Link> rest = missing;
        Forecaster forecaster = catalog.models().forecaster(family);
        if (!forecaster.knows(Ordering.ASCENDING) && total > 2 * PILOT) {
            run(Schedule.blind(missing.subList(0, PILOT), pool.getParallelism(), memory), pool);
            rest = missing.subList(PILOT, total);
            if (trials.size() >= TrainingData.FEWEST_ENTRIES) {
                forecaster = Forecaster.from(List.copyOf(trials), 0);
            }
        }
        run(plan(rest, forecaster, pool), pool);
        if (tooLarge.get() > 0) {
            throw new LimitExceededException(
                    "%d of the bases need more than the memory limit of %d MB. The others are stored."
                            .formatted(tooLarge.get(), memory >> 20));
        }
        return stored.get();
    }

    private Schedule plan(List<Link> links, Forecaster forecaster, ForkJoinPool pool) {
        return forecaster.knows(Ordering.ASCENDING)
                ? pool.submit(() -> Schedule.predicted(links, forecaster, memory))
                        .join()
                : Schedule.blind(links, pool.getParallelism(), memory);
    }

    private void run(Schedule schedule, ForkJoinPool pool) {
        List<ForkJoinTask<?>> workers = Stream.<ForkJoinTask<?>>generate(() -> pool.submit(() -> work(schedule)))
                .limit(pool.getParallelism())
                .toList();
        workers.forEach(ForkJoinTask::quietlyJoin);
        workers.forEach(ForkJoinTask::join);
        store(takeBatch());
    }

    private void work(Schedule schedule) {
        try {
            while (!stopped.get() && schedule.runNext(this::compute)) {
                schedule.timeLeft().ifPresent(listener::timeLeft);
            }
        } finally {
            // After a failure the other threads should not carry on for minutes.
            schedule.cancel();
        }
    }

    private void compute(Link link) {
        try {
            trials.add(Trial.run(link.weights(), Budget.ofMemory(memory), basis -> {
                link.requireAgreementWith(basis);
                Long seed = basis.ideal().polynomial().hasUnitCoefficients()
                        ? null
                        : CatalogPolynomial.seed(link.weights());
                store(addToBatch(EncodedBasis.of(basis, seed, storeCoefficients)));
            }));
        } catch (LimitExceededException refused) {
            tooLarge.incrementAndGet();
        }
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
