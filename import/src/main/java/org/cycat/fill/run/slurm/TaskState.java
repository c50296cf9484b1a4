package org.cycat.fill.run.slurm;

import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/** Where a task stands. */
public enum TaskState {
    DONE,
    RUNNING,
    QUEUED,
    OUT_OF_MEMORY,
    OUT_OF_TIME,
    CANCELLED,
    FAILED,
    /** Slurm accepted it, no longer knows it, and left no log. */
    VANISHED,
    /** sbatch refused it, or was never reached. */
    UNSUBMITTED;

    /** As Slurm, the JVM and {@link TaskRunner} put it. */
    private static final Pattern MEMORY = Pattern.compile(
            "oom[-_]kill|[Ee]xceeded (job )?memory limit|OutOfMemoryError|" + Pattern.quote(TaskRunner.NEEDS_MEMORY));

    /** Whether it is unfinished, and Slurm will do no more about it. */
    public boolean needsResubmitting() {
        return this != DONE && !isActive();
    }

    boolean isActive() {
        return this == RUNNING || this == QUEUED;
    }

    /** For a state of squeue. One that is not known to be final counts as queued, so that no task ever runs twice at once. */
    static TaskState ofSlurm(String state) {
        return switch (state) {
            case "RUNNING", "COMPLETING", "SIGNALING", "STAGE_OUT", "RESIZING", "STOPPED", "SUSPENDED" -> RUNNING;
            case "OUT_OF_MEMORY" -> OUT_OF_MEMORY;
            case "TIMEOUT" -> OUT_OF_TIME;
            case "CANCELLED" -> CANCELLED;
            case "COMPLETED", "FAILED", "NODE_FAIL", "BOOT_FAIL", "DEADLINE", "PREEMPTED" -> FAILED;
            default -> QUEUED;
        };
    }

    /** The cause that a log names. Slurm forgets a job minutes after its end, but it has written there why it ended it. */
    static Optional<TaskState> ofLog(String log) {
        if (MEMORY.matcher(log).find()) {
            return Optional.of(OUT_OF_MEMORY);
        }
        return log.contains("DUE TO TIME LIMIT") ? Optional.of(OUT_OF_TIME) : Optional.empty();
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
