package org.cycat.fill.run.slurm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.cycat.fill.run.slurm.TaskState.CANCELLED;
import static org.cycat.fill.run.slurm.TaskState.FAILED;
import static org.cycat.fill.run.slurm.TaskState.OUT_OF_MEMORY;
import static org.cycat.fill.run.slurm.TaskState.OUT_OF_TIME;
import static org.cycat.fill.run.slurm.TaskState.QUEUED;
import static org.cycat.fill.run.slurm.TaskState.RUNNING;
import static org.cycat.fill.run.slurm.TaskState.UNSUBMITTED;
import static org.cycat.fill.run.slurm.TaskState.VANISHED;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.cycat.catalog.store.DataFolder;
import org.cycat.fill.computation.Item;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The ends of tasks that a real Slurm would take minutes, or cgroups, to bring about. */
class ResubmitTest {
    @TempDir
    private Path temporary;

    private final StringBuilder queue = new StringBuilder();
    private final Set<String> failing = new HashSet<>();

    private Cluster cluster() {
        return new Cluster(new RunFolder(temporary.resolve("run")), new Slurm(command -> {
            if (failing.contains(command.get(0))) {
                throw new SlurmException(command.get(0) + " failed");
            }
            return switch (command.get(0)) {
                case "sbatch" -> "41;home\n";
                case "squeue" -> queue.toString();
                default -> "MaxArraySize            = 1001\nSchedulerParameters     = defer,max_array_tasks=500\n";
            };
        }));
    }

    private void submit(int tasks, String option) throws IOException {
        List<Item> items = IntStream.range(0, tasks)
                .mapToObj(i -> Runs.item("e" + i, 60, 1))
                .toList();
        cluster()
                .submit(
                        Cluster.draft(Runs.bases(1), items, tasks, with(option), 100),
                        Runs.program(temporary, List.of()),
                        DataFolder.open(temporary.resolve("data")));
    }

    private static Cluster.Settings with(String option) {
        return new Cluster.Settings(new Request.Fixed(null, null), List.of(option));
    }

    private void slurmSays(Object index, String state) {
        queue.append("cycat-%s-0|41|%s|%s\n".formatted(cluster().folder().plan().id(), index, state));
    }

    private void logSays(int index, String line) throws IOException {
        Files.writeString(temporary.resolve("run/logs/0_" + index + ".log"), line + "\n");
    }

    @Test
    void onlyWhatHasEndedIsSentAgainWithMoreOfWhatRanOut() throws IOException {
        submit(10, "--qos=long");
        slurmSays(0, "RUNNING");
        slurmSays(1, "REQUEUE_HOLD");
        slurmSays(2, "TIMEOUT");
        logSays(3, "slurmstepd: error: *** JOB 44 ON n1 CANCELLED AT 2026-01-01T00:00:00 DUE TO TIME LIMIT ***");
        slurmSays(4, "OUT_OF_MEMORY");
        logSays(5, "slurmstepd: error: Detected 1 oom-kill event(s) in StepId=46.batch.");
        slurmSays(6, "FAILED");
        logSays(6, TaskRunner.NEEDS_MEMORY);
        slurmSays(7, "CANCELLED");
        logSays(8, "0 of 1 entries are done already.");
        assertThat(cluster().status())
                .map(TaskStatus::state)
                .containsExactly(
                        RUNNING,
                        QUEUED,
                        OUT_OF_TIME,
                        OUT_OF_TIME,
                        OUT_OF_MEMORY,
                        OUT_OF_MEMORY,
                        OUT_OF_MEMORY,
                        CANCELLED,
                        FAILED,
                        VANISHED);
        assertThat(cluster().resubmit(Runs.USUAL, false))
                .allMatch(array -> array.options().equals(List.of("--qos=long")))
                .map(JobArray::number, JobArray::tasks, JobArray::request)
                .containsExactly(
                        tuple(1, List.of(2, 3), new Request(768, 8)),
                        tuple(2, List.of(4, 5, 6), new Request(1536, 4)),
                        tuple(3, List.of(7, 8, 9), new Request(768, 4)));
    }

    @Test
    void nothingIsSentWhileSlurmCannotSayWhatRuns() throws IOException {
        submit(1, "--qos=long");
        failing.add("squeue");
        assertThatThrownBy(() -> cluster().resubmit(Runs.USUAL, false)).hasMessage("squeue failed");
        assertThat(cluster().folder().arrays()).hasSize(1);
    }

    @Test
    void aRefusedArrayIsSentWithOtherOptionsUnlessItArrivedAfterAll() throws IOException {
        failing.add("sbatch");
        assertThatThrownBy(() -> submit(2, "--qos=wrong")).hasMessageContaining("0 of 1 arrays were submitted");
        assertThat(cluster().status()).map(TaskStatus::state).containsExactly(UNSUBMITTED, UNSUBMITTED);
        assertThat(cluster().resubmit(with("--qos=right"), true))
                .map(JobArray::options)
                .containsExactly(List.of("--qos=right"));
        slurmSays("0-1", "PENDING");
        assertThat(cluster().resubmit(Runs.USUAL, false)).isEmpty();
    }

    @Test
    void anAcceptedArrayIsNotRefusedWhileSqueueIsDown() throws IOException {
        failing.add("squeue");
        submit(1, "--qos=long");
        assertThat(cluster().folder().arrays()).map(JobArray::job).containsExactly(41L);

        Slurm quiet = new Slurm(command -> {
            if (command.get(0).equals("squeue")) {
                throw new SlurmException("squeue failed");
            }
            return "";
        });
        assertThat(quiet.submit(List.of("sbatch"), "name")).isZero();
        assertThatThrownBy(() -> new Slurm(command -> "").submit(List.of("sbatch"), "name"))
                .hasMessageContaining("named no job");
    }

    @Test
    void theSmallerOfSlurmsTwoLimitsBoundsAnArray() {
        assertThat(cluster().slurm().configuration().arraySize()).isEqualTo(500);
    }
}
