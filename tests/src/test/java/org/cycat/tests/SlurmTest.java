package org.cycat.tests;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.cycat.catalog.Catalog;
import org.cycat.catalog.Schema;
import org.cycat.catalog.family.weighted.WeightedFamily;
import org.cycat.catalog.record.basis.BasisSummary;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Tag("slow")
class SlurmTest {
    private static final String QUERY = "degree:..12";

    /** These JVMs end before the optimizing compiler would pay. */
    private static final String QUICK_START = "CYCAT_JAVA_OPTIONS=-XX:TieredStopAtLevel=1";

    /** It is more than a task's, and a task that inherited it would not start. */
    private static final String LARGE_HEAP = "_JAVA_OPTIONS=-XX:InitialHeapSize=2g -XX:MaxNewSize=1500m";

    @TempDir
    private Path temporary;

    private Path run() {
        return temporary.resolve("it's a \"run\"; 100%j $HOME");
    }

    private String data(String name) {
        return temporary.resolve(name).toString();
    }

    /** The user's filter for squeue would hide every task, if cycat heeded it. */
    private Run attempt(LocalSlurm slurm, String... arguments) {
        String path = "PATH=" + temporary.resolve("wrappers") + File.pathSeparator + System.getenv("PATH");
        return slurm.run(Stream.of(
                        Stream.of(QUICK_START, LARGE_HEAP, path, "SQUEUE_PARTITION=other", Run.LAUNCHER, "cluster"),
                        Stream.of(arguments),
                        Stream.of("--json", "--dir", run().toString(), "--data", data("merged")))
                .flatMap(words -> words)
                .toArray(String[]::new));
    }

    private List<JsonNode> cluster(LocalSlurm slurm, String... arguments) {
        return attempt(slurm, arguments)
                .requireSuccess()
                .out()
                .lines()
                .map(Run::parse)
                .toList();
    }

    private static boolean asksForMemory(JsonNode array) {
        return array.get("command").valueStream().anyMatch(word -> word.asText().startsWith("--mem="));
    }

    private int mergeBases() {
        return Run.cycat("cluster", "merge", "--json", "--dir", run().toString(), "--data", data("merged"))
                .json()
                .get("taken")
                .get("bases")
                .asInt();
    }

    private Map<String, BasisSummary> bases(String name) {
        try (Catalog catalog = Catalog.open(Path.of(data(name)), Schema.STANDARD)) {
            return catalog.bases().labels(WeightedFamily.K3, false).stream()
                    .collect(Collectors.toMap(
                            label -> label,
                            label -> catalog.bases()
                                    .find(WeightedFamily.K3, label)
                                    .orElseThrow()
                                    .summary()));
        }
    }

    private String entries(String name) {
        return Run.cycat("search", "--family", "k3", "--format", "csv", "--data", data(name))
                .requireSuccess()
                .out();
    }

    @Test
    void aRunWithAKilledTaskGivesTheCatalogOfALocalBuild() throws IOException {
        try (LocalSlurm slurm = new LocalSlurm(temporary.resolve("slurm"), 2, LocalSlurm.SCHEDULING_MEMORY, "")) {
            Run.cycat("build", "--family=k3", "--only=links,bases", "--query", QUERY, "--data", data("local"))
                    .requireSuccess();
            List<JsonNode> arrays = cluster(
                    slurm, "submit", "bases", QUERY, "--family=k3", "--tasks=3", "--partition=only", "--sbatch=--hold");
            assertThat(arrays).map(array -> array.get("tasks").toString()).containsExactly("[0,1]", "[2]");
            assertThat(arrays).allMatch(SlurmTest::asksForMemory);
            assertThat(cluster(slurm, "resubmit")).isEmpty();

            // With a pipe in place of its entries, task 1 cannot end before it is killed.
            Path entries = run().resolve("tasks/1.json");
            Path aside = Files.move(entries, temporary.resolve("aside"));
            Run.of("mkfifo", entries.toString()).requireSuccess();
            String victim = arrays.get(0).get("job") + "_1";
            for (JsonNode array : arrays) {
                slurm.run("scontrol", "release", array.get("job").asText()).requireSuccess();
            }
            slurm.await("the task has started", () -> Files.exists(run().resolve("logs/0_1.log")));
            slurm.run("scancel", victim).requireSuccess();
            slurm.awaitEmptyQueue();
            Files.delete(entries);
            Files.move(aside, entries);

            List<JsonNode> tasks = cluster(slurm, "status");
            assertThat(tasks).map(task -> task.get("state").asText()).containsExactly("done", "cancelled", "done");
            int lost = tasks.get(1).get("entries").asInt();
            int all = bases("local").size();
            assertThat(mergeBases()).isEqualTo(all - lost).isPositive();

            assertThat(cluster(slurm, "resubmit", "--partition=only"))
                    .map(array -> array.get("tasks").toString())
                    .containsExactly("[1]");
            slurm.awaitEmptyQueue();
            assertThat(mergeBases()).isEqualTo(lost);
            assertThat(mergeBases()).isZero();

            assertThat(bases("merged")).isEqualTo(bases("local"));
            assertThat(entries("merged")).isEqualTo(entries("local"));
        }
    }

    @Test
    void aClusterThatDoesNotScheduleMemoryIsAskedForItOnlyByTheUser() throws IOException {
        try (LocalSlurm slurm = new LocalSlurm(temporary.resolve("slurm"), 10, LocalSlurm.IGNORING_MEMORY, "")) {
            Run asked = attempt(slurm, "submit", "bases", "degree:..5", "--family=k3", "--memory=900");
            assertThat(asked.status()).isOne();
            assertThat(asked.err()).contains("Memory specification can not be satisfied");
            assertThat(cluster(slurm, "status"))
                    .map(task -> task.get("state").asText())
                    .containsExactly("unsubmitted");

            assertThat(cluster(slurm, "resubmit")).singleElement().matches(array -> !asksForMemory(array));
            slurm.awaitEmptyQueue();
            assertThat(mergeBases()).isEqualTo(2);
        }
    }

    @Test
    void aPartitionMayScheduleMemoryWhereItsClusterDoesNot() throws IOException {
        String partition = "PartitionName=large Nodes=node SelectTypeParameters=CR_Core_Memory";
        try (LocalSlurm slurm = new LocalSlurm(temporary.resolve("slurm"), 10, LocalSlurm.IGNORING_MEMORY, partition)) {
            assertThat(cluster(slurm, "submit", "bases", QUERY, "--family=k3", "--dry-run"))
                    .singleElement()
                    .matches(array -> !asksForMemory(array));
            assertThat(cluster(slurm, "submit", "bases", QUERY, "--family=k3", "--dry-run", "--partition=large"))
                    .singleElement()
                    .matches(SlurmTest::asksForMemory);
        }
    }

    /** Each script stands in for a site's wrapper around the real sbatch. */
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "--quiet | $real \"$@\"",
                "--verbose | echo Balance:; echo 2026; echo warning >&2; $real \"$@\" 2>&1; echo 17",
                "--comment=x | echo \"$($real \"$@\");test\"",
                "--comment=x | $real \"$@\"; echo Socket timed out >&2; exit 1"
            })
    void anAcceptedArrayIsKnownWhateverSbatchSays(String option, String script) throws IOException {
        Path wrapper = Files.writeString(
                Files.createDirectories(temporary.resolve("wrappers")).resolve("sbatch"),
                "#!/bin/sh\nreal=%s\n%s\n".formatted(Outside.program("sbatch"), script));
        assertThat(wrapper.toFile().setExecutable(true)).isTrue();
        try (LocalSlurm slurm = new LocalSlurm(temporary.resolve("slurm"), 1, LocalSlurm.SCHEDULING_MEMORY, "")) {
            List<JsonNode> arrays = cluster(
                    slurm,
                    "submit",
                    "bases",
                    QUERY,
                    "--family=k3",
                    "--tasks=2",
                    "--sbatch=--hold",
                    "--sbatch=" + option);
            assertThat(arrays)
                    .hasSize(2)
                    .map(array -> array.get("job").asText())
                    .containsExactlyInAnyOrderElementsOf(slurm.run("squeue", "--noheader", "--format=%F")
                            .out()
                            .lines()
                            .toList());
        }
    }
}
