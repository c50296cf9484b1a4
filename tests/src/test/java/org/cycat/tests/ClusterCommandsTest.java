package org.cycat.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.cycat.catalog.Catalog;
import org.cycat.catalog.Schema;
import org.cycat.catalog.family.weighted.WeightedFamily;
import org.cycat.catalog.store.DataFolder;
import org.cycat.compute.Choices;
import org.cycat.compute.link.Link;
import org.cycat.compute.weights.IsolatedSingularityCriterion;
import org.cycat.compute.weights.WeightEnumeration;
import org.cycat.compute.weights.WeightParser;
import org.cycat.fill.Registry;
import org.cycat.fill.computation.Item;
import org.cycat.fill.computation.basis.BasisPlan;
import org.cycat.fill.parameter.Arguments;
import org.cycat.fill.run.job.Program;
import org.cycat.fill.run.slurm.Cluster;
import org.cycat.fill.run.slurm.Deployment;
import org.cycat.fill.run.slurm.Request;
import org.cycat.fill.run.slurm.RunFolder;
import org.cycat.fill.run.slurm.Slurm;
import org.cycat.fill.run.slurm.Work;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The commands under cluster, with scripts in place of Slurm. {@link SlurmTest} has a real one. */
class ClusterCommandsTest {
    @TempDir
    Path folder;

    /** Without them these tests would reach whatever cluster this machine belongs to. */
    @BeforeAll
    static void requireTheScripts() {
        Outside.require(
                Outside.find("sbatch")
                        .filter(file -> file.getParent().endsWith("idle-slurm"))
                        .isPresent(),
                "The path does not begin with src/test/idle-slurm, as it does under Maven");
    }

    private Run cluster(Path data, String words) {
        return SmallCatalog.cycat(
                data,
                Stream.concat(
                                Stream.of(("cluster " + words).split(" ", -1)),
                                Stream.of("--dir", folder.resolve("run").toString()))
                        .toArray(String[]::new));
    }

    private Run dryRun(String words) {
        return cluster(Path.of(SmallCatalog.site().folder()), "submit " + words + " --dry-run");
    }

    @ParameterizedTest
    @CsvSource({"bases --seconds 5, --seconds does not go with bases.", "metrics --recipe dense, Give --seconds too"})
    void anOptionThatIsAmissIsNamed(String words, String cause) {
        Run run = dryRun(words);
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains(cause);
        assertThat(run.out()).isEmpty();
    }

    @Test
    void aDryRunPlansWhatIsLeftAndWritesNothing() {
        // Of these 39 entries, 27 have their basis.
        assertThat(dryRun("bases degree:..14 --json").json().get("entries").asInt())
                .isEqualTo(12);
        assertThat(dryRun("metrics degree:5 --recipe dense --seconds 5 --json")
                        .json()
                        .get("entries")
                        .asInt())
                .isOne();
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void withoutAQueryAllFourfoldsAreSent() {
        Path data = folder.resolve("data");
        int count = BasisPlan.FIRST_BASES + 1;
        try (Catalog catalog = Catalog.open(data, Schema.STANDARD)) {
            catalog.links().addAll(WeightedFamily.CY4, fourfolds(count));
        }

        assertThat(cluster(data, "submit bases --family cy4 --dry-run --json").lines().stream()
                        .mapToInt(array -> array.get("entries").asInt())
                        .sum())
                .isEqualTo(count);
    }

    private static List<Link> fourfolds(int count) {
        return WeightEnumeration.calabiYau(5).stream()
                .filter(threefold -> threefold.degree() % threefold.weights().get(0) == 0)
                // The weights are doubled, and the first is split in two.
                .map(threefold -> WeightParser.parse(threefold.weights().get(0) + ","
                                + threefold.weights().get(0) + ","
                                + threefold.weights().stream()
                                        .skip(1)
                                        .map(w -> Integer.toString(2 * w))
                                        .collect(Collectors.joining(",")))
                        .normalized())
                .distinct()
                .filter(IsolatedSingularityCriterion::holds)
                .limit(count)
                .map(Link::of)
                .toList();
    }

    @Test
    void aLostTaskIsSubmittedAgainDoneAndMerged() throws IOException {
        Path data = folder.resolve("data");
        // The command would copy cycat.jar, which is not built yet.
        Files.createDirectory(folder.resolve("lib"));
        Program program = new Program(
                Path.of("java"), Files.createFile(folder.resolve("cycat.jar")).toString(), "", List.of());
        Work work = Work.of(
                Choices.parse("division", "bases", Registry.standard().divisions()),
                WeightedFamily.CY3,
                Arguments.NONE,
                1);
        Cluster.Settings usual = new Cluster.Settings(new Request.Fixed(null, null), List.of());
        new Cluster(new RunFolder(folder.resolve("run")), new Slurm())
                .submit(
                        Cluster.draft(work, List.of(new Item("1-1-1-1-1", "1-1-1-1-1", 1, 1, 1)), 1, usual, 1),
                        new Deployment(program),
                        DataFolder.open(data));

        assertThat(cluster(data, "status").out()).contains("Entries: 0 of 1 done");
        assertThat(cluster(data, "cancel").out()).contains("Tasks cancelled: 0");
        assertThat(cluster(data, "resubmit --json").json().get("array").asInt()).isOne();
        Path scratch = Files.createDirectory(folder.resolve("scratch"));
        Run.cycat("cluster", "task", "--array=1", "--index=0", "--scratch=" + scratch, "--dir=" + folder.resolve("run"))
                .requireSuccess();
        assertThat(cluster(data, "status").out()).contains("Entries: 1 of 1 done");
        assertThat(cluster(data, "merge --json").json().at("/taken/bases").asInt())
                .isOne();
    }
}
