package org.cycat.fill.computation.basis;

import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.DoubleAdder;
import java.util.function.Consumer;
import org.cycat.compute.regression.Forecast;
import org.cycat.compute.regression.Forecaster;
import org.cycat.compute.regression.Target;
import org.cycat.compute.weights.WeightSystem;

/**
 * Hands systems to threads by their predicted cost, as §4.1 of arXiv:2310.03064 proposes: the longest first, so that no
 * thread is left alone with a long one at the end, and only as many at once as fit the memory. Thread-safe.
 */
final class Schedule {
    /** A system with the time it is expected to take, and the memory that is set aside for it. */
    record Job(WeightSystem weights, double seconds, long bytes) {}

    private final Queue<Job> waiting;
    private final long memory;
    private final Semaphore freeKilobytes;
    private final double totalSeconds;
    private final DoubleAdder finishedSeconds = new DoubleAdder();
    private final long started = System.nanoTime();

    Schedule(List<Job> jobs, long memory) {
        this.memory = memory;
        waiting = new ConcurrentLinkedQueue<>(jobs);
        // Fair, or small jobs could keep a large one waiting to the end.
        freeKilobytes = new Semaphore(kilobytes(memory), true);
        totalSeconds = jobs.stream().mapToDouble(Job::seconds).sum();
    }

    /** Sets aside the upper end of each interval. */
    static Schedule predicted(List<WeightSystem> systems, Forecaster forecaster, long memory) {
        return new Schedule(
                systems.parallelStream()
                        .map(weights -> {
                            Forecast forecast = forecaster.forecast(weights);
                            return new Job(weights, forecast.get(Target.SECONDS).value(), (long)
                                    forecast.get(Target.BYTES).high());
                        })
                        .sorted(Comparator.comparingDouble(Job::seconds).reversed())
                        .toList(),
                memory);
    }

    /** With nothing known: in the order given, and with an equal share of the memory for each thread. */
    static Schedule blind(List<WeightSystem> systems, int threads, long memory) {
        return new Schedule(
                systems.stream()
                        .map(weights -> new Job(weights, 0, memory / threads))
                        .toList(),
                memory);
    }

    /** A job that is expected to need more than there is runs alone, since a prediction is no reason not to try. */
    private int kilobytes(long bytes) {
        return (int) Math.min(Integer.MAX_VALUE, Math.min(bytes, memory) >> 10);
    }

    /** Waits for the memory of the next job, and runs it. Returns false if none was left. */
    boolean runNext(Consumer<WeightSystem> work) {
        Job job = waiting.poll();
        if (job == null) {
            return false;
        }
        freeKilobytes.acquireUninterruptibly(kilobytes(job.bytes()));
        try {
            work.accept(job.weights());
            finishedSeconds.add(job.seconds());
        } finally {
            freeKilobytes.release(kilobytes(job.bytes()));
        }
        return true;
    }

    void cancel() {
        waiting.clear();
    }

    /** The predicted work that is left, at the pace so far, which allows for the threads and for this machine. */
    Optional<Duration> timeLeft() {
        double finished = finishedSeconds.sum();
        return finished == 0
                ? Optional.empty()
                : Optional.of(Duration.ofNanos((long)
                        ((double) (System.nanoTime() - started) * Math.max(0, totalSeconds - finished) / finished)));
    }
}
