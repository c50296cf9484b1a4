package org.cycat.fill.run.slurm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.cycat.catalog.Catalog;
import org.cycat.catalog.Schema;
import org.cycat.catalog.family.weighted.WeightedFamily;
import org.cycat.catalog.store.DataFolder;
import org.cycat.compute.BadInputException;
import org.cycat.fill.Standard;
import org.cycat.fill.computation.Item;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TaskRunnerTest {
    @TempDir
    private Path temporary;

    private void run(RunFolder folder) throws IOException {
        new TaskRunner(Standard.REGISTRY, folder, 0, line -> {}).run(temporary);
    }

    private Set<String> published(RunFolder folder) throws IOException {
        try (Catalog catalog = Catalog.open(temporary.resolve("merged"), Schema.STANDARD)) {
            new Cluster(folder, new Slurm()).merge(catalog, Standard.REGISTRY);
            return catalog.bases().labels(WeightedFamily.CY3, false);
        }
    }

    @Test
    void aRunIsACatalogsOwnOnlyWhereThatCatalogSubmittedIt() throws IOException {
        RunFolder run = Runs.create(
                temporary.resolve("run"),
                Runs.bases(1),
                List.of(Runs.item("1-1-1-1-1", 1, 1)),
                Runs.program(temporary, List.of()));
        OwnRuns own = new OwnRuns(DataFolder.open(temporary.resolve("sender")));
        assertThat(own.has(run, run.plan())).isFalse();
        own.add(run, run.plan());
        assertThat(own.has(run, run.plan())).isTrue();
        RunFolder moved = new RunFolder(Files.move(run.root(), temporary.resolve("elsewhere")));
        assertThat(own.has(moved, moved.plan())).isFalse();
    }

    @Test
    void aTaskGoesOnAfterAFailureAndRunAgainDoesOnlyWhatIsLeft() throws IOException {
        // Each entry is a part of its own. The first has no link, so it fails.
        double seconds = TaskRunner.PART_SECONDS;
        RunFolder folder = Runs.create(
                temporary.resolve("run"),
                Runs.bases(1),
                List.of(
                        new Item("1-1-1-1-2", "1-1-1-1-7", seconds, seconds, 1),
                        Runs.item("1-1-1-1-1", seconds + 1, 1)),
                Runs.program(temporary, List.of()));
        assertThatThrownBy(() -> run(folder)).isInstanceOf(BadInputException.class);
        assertThat(published(folder)).containsExactly("1-1-1-1-1");

        Path entries = folder.root().resolve("tasks/0.json");
        Files.writeString(entries, Files.readString(entries).replace("1-1-1-1-7", "1-1-1-1-2"));
        run(folder);
        assertThat(published(folder)).containsExactlyInAnyOrder("1-1-1-1-1", "1-1-1-1-2");
        assertThat(folder.results(0).parts()).hasSize(2);
    }

    @Test
    void aPlanOfTheReleasedFormatIsSizedAsItWas() throws IOException {
        Files.writeString(temporary.resolve("plan.json"), """
                {"format": 1, "id": "0a1b2c3d", "version": "0.2.0", "tasks": [{"entries": 3, "seconds": 225.0}],
                 "work": {"kind": "metrics", "family": "cy3", "query": "h11:1", "cpus": 2, "storeCoefficients": false,
                          "seed": 1, "goal": {"epochs": 100000, "seconds": 55.0, "sigma": 0.0}}}""");
        assertThat(new RunFolder(temporary).plan().work())
                .isEqualTo(new Work("metrics", "cy3", "h11:1", 2, 1, 768, Map.of()));
    }
}
