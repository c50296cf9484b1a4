package org.cycat.fill.run.slurm;

import java.util.List;
import org.cycat.compute.BadInputException;
import org.cycat.fill.computation.Item;
import org.jspecify.annotations.Nullable;

/** The memory and time that one task asks of Slurm. */
public record Request(long megabytes, long minutes) {
    /** 64 TB and a year. */
    public static final Request MOST = new Request(64L << 20, 365 * 24 * 60);

    /** One true value in twenty lies above its interval, and nodes may be slower than the machine of the models. */
    private static final double MEMORY_MARGIN = 1.5;

    private static final double TIME_MARGIN = 2;
    private static final double START_SECONDS = 120;

    /** A computation's budget is 60% of the usable heap, which is a little less than the whole. */
    private static final double HEAP_PER_BYTE = 2;

    /** For the database and the results that wait to be stored. */
    private static final long BASE_HEAP_MB = 256;

    private static final long LEAST_HEAP_MB = 64;

    /** The collector's tables grow with the heap. */
    private static final double HEAP_SHARE = 0.9;

    private static final long STEP_MB = 256;

    /** What the user asks for, in place of what is predicted. */
    public record Fixed(@Nullable Long megabytes, @Nullable Long minutes) {
        Request over(Request predicted) {
            return new Request(
                    megabytes == null ? predicted.megabytes() : megabytes,
                    minutes == null ? predicted.minutes() : minutes);
        }
    }

    /** Enough if every entry takes the upper end of its intervals, and the largest run at the same time. */
    static Request of(Work work, List<Item> items) {
        double sum = 0;
        double longest = 0;
        long largest = 0;
        for (Item item : items) {
            sum += item.upperSeconds();
            longest = Math.max(longest, item.upperSeconds());
            largest = Math.max(largest, item.upperBytes());
        }
        // Graham's bound on the time of threads that take the next entry when they are free.
        double seconds = (sum - longest) / work.atOnce() + longest;
        return new Request(megabytes(work, largest), (long) Math.ceil((START_SECONDS + TIME_MARGIN * seconds) / 60));
    }

    static long megabytes(Work work, long bytesEach) {
        double heap = BASE_HEAP_MB + HEAP_PER_BYTE * MEMORY_MARGIN * work.atOnce() * ((double) bytesEach / (1 << 20));
        return (long) (STEP_MB * Math.ceil((heap + work.besideHeap()) / HEAP_SHARE / STEP_MB));
    }

    /** The largest heap with which the whole process stays within this request. */
    long heapMegabytes(Work work) {
        return (long) (HEAP_SHARE * (double) megabytes) - work.besideHeap();
    }

    void requireFeasible(Work work) {
        if (heapMegabytes(work) < LEAST_HEAP_MB) {
            throw new BadInputException("A task of %s needs at least %d MB.".formatted(work.kind(), (long)
                    Math.ceil((double) (LEAST_HEAP_MB + work.besideHeap()) / HEAP_SHARE)));
        }
        if (megabytes > MOST.megabytes || minutes > MOST.minutes) {
            throw new BadInputException("A task would ask for more than 64 TB or a year. Narrow the query, by milnor"
                    + " for example, or give --memory and --minutes.");
        }
    }

    /** Requests of one size differ by less than a factor of two in each part. */
    List<Integer> size() {
        return List.of(size(megabytes), size(minutes));
    }

    static int size(long amount) {
        return Long.SIZE - Long.numberOfLeadingZeros(amount - 1);
    }

    Request max(Request other) {
        return new Request(Math.max(megabytes, other.megabytes), Math.max(minutes, other.minutes));
    }

    /** For the next attempt of a task that ended so. */
    Request after(TaskState state) {
        return new Request(
                state == TaskState.OUT_OF_MEMORY ? 2 * megabytes : megabytes,
                state == TaskState.OUT_OF_TIME ? 2 * minutes : minutes);
    }
}
