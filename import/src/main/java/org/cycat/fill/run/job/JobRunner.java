package org.cycat.fill.run.job;

import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.locks.LockSupport;
import org.cycat.catalog.Catalog;
import org.cycat.catalog.store.Job;
import org.cycat.catalog.store.JobStore;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Runs the stored jobs, oldest first and one at a time. Each has a process of its own with a low priority, so one that
 * runs out of memory fails alone, and stopping one is killing it: all that jobs do is safe against a kill.
 */
public final class JobRunner implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(JobRunner.class);
    private static final Duration POLL = Duration.ofMillis(500);
    private static final Duration RETRY = Duration.ofSeconds(10);
    private static final String TASK = "Running the jobs";
    /** Each commit takes room in the database for a while. */
    private static final double CLOCK_SECONDS = 2;

    /** A job during which the server has died so often may be the cause. */
    private static final int MAX_STARTS = 5;

    /** The JVM's status under ExitOnOutOfMemoryError. */
    private static final int OUT_OF_MEMORY = 3;
    /** After SIGHUP, SIGINT and SIGTERM, which a terminal or a service manager sends to the server and its jobs alike. */
    private static final Set<Integer> ASKED_TO_STOP = Set.of(129, 130, 143);

    /** What one job may take. */
    public record Limits(Duration time, long megabytes) {
        @Override
        public String toString() {
            return "Jobs run one at a time, each for %d seconds at most and in %d MB."
                    .formatted(time.toSeconds(), megabytes);
        }
    }

    /** Makes the command line of the process that does a job, and that ends when its standard input does. */
    @FunctionalInterface
    public interface Launcher {
        List<String> command(Job job, List<String> jvmOptions);
    }

    private final Catalog catalog;
    private final JobStore jobs;
    private final Limits limits;
    private final Launcher launcher;
    private final Failures failures;
    private final Thread thread = new Thread(this::work, "jobs");
    private volatile boolean closed;

    public JobRunner(Catalog catalog, Limits limits, Launcher launcher, Failures failures) {
        this.failures = failures;
        this.catalog = catalog;
        this.limits = limits;
        this.launcher = launcher;
        jobs = catalog.jobs();
    }

    public Limits limits() {
        return limits;
    }

    public void start() {
        thread.start();
    }

    /** Says that a job has been submitted or cancelled, which would otherwise be noticed a moment later. */
    public void wake() {
        LockSupport.unpark(thread);
    }

    private void work() {
        while (!closed) {
            if (!failures.attempt(TASK, () -> closed, this::runAll) && !closed) {
                LockSupport.parkNanos(RETRY.toNanos());
            }
        }
    }

    private void runAll() {
        // Of two servers on one folder, only one runs its jobs.
        try (Closeable lock = catalog.folder().lock("jobs", this::requireOpen)) {
            while (!closed) {
                Optional<Job> next = jobs.next();
                failures.remove(TASK);
                next.ifPresent(this::run);
                LockSupport.parkNanos(POLL.toNanos());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void requireOpen() {
        if (closed) {
            throw new CancellationException();
        }
    }

    private void run(Job job) {
        if (job.starts() >= MAX_STARTS) {
            fail(job, "It was cut off %d times, so it is not started again.".formatted(MAX_STARTS));
        } else if (jobs.start(job.id())) {
            Process process;
            try {
                process = launch(job);
            } catch (IOException e) {
                fail(job, "Its process could not be started: " + e.getMessage());
                return;
            }
            try {
                watch(job, process);
            } finally {
                process.destroyForcibly().onExit().join();
            }
        }
    }

    private Process launch(Job job) throws IOException {
        List<String> command =
                new ArrayList<>(new File("/usr/bin/nice").canExecute() ? List.of("/usr/bin/nice") : List.of());
        command.addAll(
                launcher.command(job, List.of("-Xmx" + limits.megabytes() + "m", "-XX:+ExitOnOutOfMemoryError")));
        return new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.appendTo(
                        catalog.folder().logs().resolve("jobs.log").toFile()))
                .start();
    }

    @SuppressWarnings("FutureReturnValueIgnored") // Waking cannot fail.
    private void watch(Job job, Process process) {
        long started = System.nanoTime();
        double recorded = job.seconds();
        process.onExit().thenRun(this::wake);
        while (process.isAlive() && !closed) {
            LockSupport.parkNanos(POLL.toNanos());
            double seconds = job.seconds() + (double) (System.nanoTime() - started) / 1e9;
            if (seconds - recorded >= CLOCK_SECONDS || !process.isAlive() || closed) {
                jobs.clock(job.id(), seconds);
                recorded = seconds;
            }
            if (seconds > (double) limits.time().toSeconds()) {
                jobs.fail(
                        job.id(),
                        "Stopped at the time limit of %d seconds. What it had stored before stays."
                                .formatted(limits.time().toSeconds()));
            }
            if (jobs.find(job.id()).filter(now -> now.state().isOpen()).isEmpty()) {
                return;
            }
        }
        if (closed) {
            jobs.putBack(job.id());
        } else if (process.exitValue() == OUT_OF_MEMORY) {
            fail(
                    job,
                    "It ran out of memory: the limit is %d MB. What it had stored before stays."
                            .formatted(limits.megabytes()));
        } else if (!ASKED_TO_STOP.contains(process.exitValue())) {
            fail(
                    job,
                    "Its process ended with the status %d. The file logs/jobs.log in the data folder may say why."
                            .formatted(process.exitValue()));
        }
    }

    /** For what is not the fault of the job's input. A job that has ended stays as it is. */
    private void fail(Job job, String why) {
        if (jobs.find(job.id()).filter(now -> now.state().isOpen()).isPresent()) {
            LOG.error("Job {} failed. {}", job.id(), why);
            jobs.fail(job.id(), why);
        }
    }

    /** A job that is running goes back into the queue. */
    @Override
    public void close() throws InterruptedException {
        closed = true;
        wake();
        thread.join();
    }
}
