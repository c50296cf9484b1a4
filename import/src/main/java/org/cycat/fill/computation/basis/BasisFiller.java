package org.cycat.fill.computation.basis;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.cycat.catalog.family.weighted.WeightedFamily;
import org.cycat.catalog.record.basis.EncodedBasis;
import org.cycat.compute.Budget;
import org.cycat.compute.LimitExceededException;
import org.cycat.compute.regression.Forecaster;
import org.cycat.compute.regression.Ordering;
import org.cycat.compute.regression.TrainingData;
import org.cycat.compute.regression.Trial;
import org.cycat.compute.weights.WeightSystem;
import org.cycat.fill.computation.Batches;
import org.cycat.fill.computation.Pools;
import org.cycat.fill.computation.Workplace;

/** One run of {@link Bases}: every thread takes systems from one {@link Schedule}. */
final class BasisFiller {
    /** A first build has no models yet, so it learns the costs from this many bases of its own. */
    private static final int PILOT = 400;

    /** What is set aside for a threefold whose size nothing predicts. Few need as much. */
    private static final long UNPREDICTED_BYTES = 32L << 20;

    private final WeightedFamily family;
    private final BasisPlan plan;
    private final Workplace at;
    private final long started = System.nanoTime();
    private final long memory;
    private final Queue<Trial> trials = new ConcurrentLinkedQueue<>();
    private final AtomicInteger tooLarge = new AtomicInteger();
    private final AtomicInteger stored = new AtomicInteger();
    private final Batches<EncodedBasis> batches = new Batches<>(this::store);
    private int total;

    BasisFiller(WeightedFamily family, BasisPlan plan, Workplace at) {
        this.family = family;
        this.plan = plan;
        this.at = at;
        memory = Budget.ofMemory(plan.memory()).bytes();
    }

    /** The systems are entries of the family. Returns the number of bases that it stored. */
    int run(List<WeightSystem> systems) {
        ForkJoinPool pool = at.pool();
        total = systems.size();
        if (total == 0) {
            return 0;
        }
        at.progress().begin("Computing " + total + " Gröbner bases.");
        at.progress().advance(0, total, "");
        long allowed = memory;
        if (plan.isCheapestFirst(family)) {
            // No model is trusted with the size of a fourfold, so each thread keeps to its share.
            int threads = Math.min(total, pool.getParallelism());
            allowed = memory / threads;
            run(Schedule.blind(systems, threads, memory), allowed, pool);
        } else {
            runLongestFirst(new ArrayList<>(systems), pool);
        }
        if (tooLarge.get() > 0) {
            throw new LimitExceededException(
                    "%d of the bases need more than the memory limit of %d MB. The others are stored."
                            .formatted(tooLarge.get(), allowed >> 20),
                    true);
        }
        return stored.get();
    }

    private void runLongestFirst(List<WeightSystem> systems, ForkJoinPool pool) {
        // Costs differ a thousandfold. Mixed, the first few are a fair sample of them.
        Collections.shuffle(systems, new Random(0));
        List<WeightSystem> rest = systems;
        Forecaster forecaster = at.catalog().models().forecaster(family);
        if (!forecaster.knows(Ordering.ASCENDING) && total > 2 * PILOT) {
            run(unpredicted(systems.subList(0, PILOT), pool), memory, pool);
            rest = systems.subList(PILOT, total);
            if (trials.size() >= TrainingData.FEWEST_ENTRIES) {
                forecaster = Forecaster.from(List.copyOf(trials), 0);
            }
        }
        run(schedule(rest, forecaster, pool), memory, pool);
    }

    private Schedule schedule(List<WeightSystem> systems, Forecaster forecaster, ForkJoinPool pool) {
        return forecaster.knows(Ordering.ASCENDING)
                ? Pools.call(pool, () -> Schedule.predicted(systems, forecaster, memory))
                : unpredicted(systems, pool);
    }

    private Schedule unpredicted(List<WeightSystem> systems, ForkJoinPool pool) {
        return Schedule.blind(
                systems, (int) Math.max(1, Math.min(pool.getParallelism(), memory / UNPREDICTED_BYTES)), memory);
    }

    private void run(Schedule schedule, long bytesEach, ForkJoinPool pool) {
        List<CompletableFuture<Void>> workers = Stream.generate(
                        () -> CompletableFuture.runAsync(() -> work(schedule, bytesEach), pool))
                .limit(pool.getParallelism())
                .toList();
        Pools.await(CompletableFuture.allOf(workers.toArray(CompletableFuture<?>[]::new)));
        batches.flush();
    }

    private void work(Schedule schedule, long bytesEach) {
        try {
            while (!at.stopping().getAsBoolean()
                    && !timeLeft().isNegative()
                    && schedule.runNext(weights -> compute(weights, bytesEach))) {
                (plan.time() == null ? schedule.timeLeft() : Optional.of(timeLeft()))
                        .ifPresent(at.progress()::timeLeft);
            }
        } finally {
            // After a failure the other threads should not carry on for minutes.
            schedule.cancel();
        }
    }

    private Duration timeLeft() {
        return plan.time() == null ? Budget.FOREVER : plan.time().minusNanos(System.nanoTime() - started);
    }

    private void compute(WeightSystem weights, long bytes) {
        try {
            trials.add(Trial.run(weights, new Budget(timeLeft(), bytes), basis -> {
                at.catalog()
                        .links()
                        .find(family, weights.label())
                        .orElseThrow()
                        .link()
                        .requireAgreementWith(basis);
                EncodedBasis encoded = EncodedBasis.ofCatalogPolynomial(basis, plan.storeCoefficients());
                batches.add(encoded, encoded.bytes());
            }));
        } catch (LimitExceededException refused) {
            if (!timeLeft().isNegative()) {
                tooLarge.incrementAndGet();
            }
        }
    }

    private void store(List<EncodedBasis> bases) {
        at.catalog().bases().addAll(family, bases);
        at.progress().advance(stored.addAndGet(bases.size()), total, "");
    }
}
