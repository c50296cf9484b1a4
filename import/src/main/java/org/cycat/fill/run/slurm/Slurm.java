package org.cycat.fill.run.slurm;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Slurm's client commands. They are run without a shell, and sacct is never needed. */
public final class Slurm {
    /** With --parsable, and from a site's wrapper that drops it. */
    private static final Pattern JOB =
            Pattern.compile("(?m)^(?:Submitted batch job )?(\\d{1,18})(?:;\\S*| on cluster \\S+)?\\h*$");

    private static final Pattern QUEUED = Pattern.compile("(?m)^(\\S+)\\|(\\d{1,18})\\|(\\S+)\\|(\\w+)\\s*$");

    /** With these, sbatch would wait for the job's end, divert its errors or send it elsewhere, and answers would change. */
    private static final Set<String> UNWANTED =
            Set.of("SBATCH_WAIT", "SBATCH_ERROR", "SBATCH_CLUSTERS", "SLURM_CLUSTERS", "SLURM_JSON", "SLURM_YAML");

    /** Runs a command, and returns its standard output. */
    @FunctionalInterface
    interface Commands {
        String run(List<String> command);
    }

    /** A line of squeue. Without an index, it stands for several tasks of its array. */
    record Queued(String name, long job, @Nullable Integer index, TaskState state) {}

    private final Commands commands;
    private @Nullable SlurmConfiguration configuration;

    /** The one on the path. */
    public Slurm() {
        this(Slurm::execute);
    }

    Slurm(Commands commands) {
        this.commands = commands;
    }

    /** Slurm is asked once. */
    SlurmConfiguration configuration() {
        if (configuration == null) {
            configuration = SlurmConfiguration.parse(
                    commands.run(List.of("scontrol", "show", "config")),
                    commands.run(List.of("scontrol", "--all", "--oneliner", "show", "partition")));
        }
        return configuration;
    }

    void assume(SlurmConfiguration assumed) {
        configuration = assumed;
    }

    /**
     * Returns the job's number, or 0 if it was accepted and nothing tells its number. The queue has the last word: sbatch
     * may be quiet, print a site's banner, or fail after the job has arrived.
     */
    long submit(List<String> sbatch, String name) {
        String answer;
        try {
            answer = commands.run(sbatch);
        } catch (SlurmException failed) {
            // Slurm lists a job that it has refused too, as failed.
            return named(name).orElse(List.of()).stream()
                    .filter(task -> task.state().isActive())
                    .findFirst()
                    .orElseThrow(() -> failed)
                    .job();
        }
        Optional<List<Queued>> queued = named(name);
        if (queued.isPresent() && !queued.get().isEmpty()) {
            return queued.get().get(0).job();
        }
        List<Long> printed = JOB.matcher(answer)
                .results()
                .map(job -> Long.valueOf(job.group(1)))
                .toList();
        if (printed.isEmpty() && queued.isPresent()) {
            throw new SlurmException("sbatch named no job, and the queue has none. It said: " + answer.strip());
        }
        return printed.size() == 1 ? printed.get(0) : 0;
    }

    /** Absent if squeue cannot say. */
    private Optional<List<Queued>> named(String name) {
        try {
            return Optional.of(queue(List.of(name)));
        } catch (SlurmException unreachable) {
            return Optional.empty();
        }
    }

    /** The tasks of these names that Slurm still knows. Asked for a job number that it has forgotten, squeue would fail. */
    List<Queued> queue(Collection<String> names) {
        String lines = commands.run(List.of(
                "squeue",
                "--noheader",
                "--all",
                "--array",
                "--states=all",
                "--format=%j|%F|%K|%T",
                "--name=" + String.join(",", names)));
        return QUEUED.matcher(lines)
                .results()
                .map(line -> new Queued(
                        line.group(1),
                        Long.parseLong(line.group(2)),
                        line.group(3).matches("\\d{1,9}") ? Integer.valueOf(line.group(3)) : null,
                        TaskState.ofSlurm(line.group(4))))
                .toList();
    }

    void cancel(Stream<Long> jobs) {
        // Quiet, because a job may end just before.
        List<String> command = new ArrayList<>(List.of("scancel", "--quiet"));
        jobs.forEach(job -> command.add(job.toString()));
        commands.run(command);
    }

    private static String execute(List<String> command) {
        ProcessBuilder builder = new ProcessBuilder(command);
        // A user's filters, such as SQUEUE_PARTITION, would hide running tasks and make them look lost.
        builder.environment()
                .keySet()
                .removeIf(name -> name.startsWith("SQUEUE_") || name.startsWith("SCANCEL_") || UNWANTED.contains(name));
        Process process;
        try {
            process = builder.start();
            process.getOutputStream().close();
        } catch (IOException missing) {
            throw new SlurmException(
                    "Cannot run %s. Use a machine that has Slurm's commands on its path.".formatted(command.get(0)));
        }
        CompletableFuture<String> errors =
                CompletableFuture.supplyAsync(() -> text(process.getErrorStream()), work -> new Thread(work).start());
        String output = text(process.getInputStream());
        if (process.onExit().join().exitValue() != 0) {
            throw new SlurmException("%s failed: %s".formatted(command.get(0), (output + errors.join()).strip()));
        }
        return output;
    }

    private static String text(InputStream stream) {
        try (stream) {
            return new String(stream.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
