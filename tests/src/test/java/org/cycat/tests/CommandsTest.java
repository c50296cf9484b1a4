package org.cycat.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.cycat.tests.SmallCatalog.cycat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.List;
import org.cycat.catalog.Catalog;
import org.cycat.catalog.Schema;
import org.cycat.catalog.record.metric.StoredMetric;
import org.cycat.compute.metric.geometry.Geometries;
import org.cycat.compute.metric.training.Checkpoint;
import org.cycat.compute.metric.training.Epoch;
import org.cycat.compute.metric.training.Goal;
import org.cycat.compute.metric.training.Plan;
import org.cycat.compute.metric.training.Recipe;
import org.cycat.compute.metric.training.Training;
import org.cycat.compute.metric.training.TrainingListener;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The commands that read the {@link SmallCatalog}, or change a catalog of their own. */
class CommandsTest {
    private final SmallCatalog small = SmallCatalog.get();

    @TempDir
    Path folder;

    @Test
    void searchPlotAndBasisPrintWhatTheSiteSends() {
        assertThat(cycat("search", "degree:..6", "--columns", "label,h21", "--format", "csv")
                        .out())
                .isEqualTo("label,h21\n1-1-1-1-1,101\n1-1-1-1-2,103\n")
                .isEqualTo(small.server().text("/api/v1/cy3/export?q=degree:..6&columns=label,h21"));
        assertThat(cycat("plot", "degree:..6", "--x", "degree", "--y", "h21")
                        .requireSuccess()
                        .out())
                .contains("<svg", "</svg>", "103");
        assertThat(cycat("basis", "1,1,2,2,6").requireSuccess().out())
                .isEqualTo(small.server().text("/api/v1/cy3/1-1-2-2-6/basis?format=text"));
    }

    @Test
    void columnsAreThoseOfAnExport() {
        assertThat(cycat("columns", "--family", "cicy", "--json").lines())
                .map(column -> column.get("name").asText())
                .containsExactlyInAnyOrder(small.server()
                        .text("/api/v1/cicy/export?columns=all&limit=1")
                        .lines()
                        .findFirst()
                        .orElseThrow()
                        .split(",", -1));
    }

    @Test
    void modelsAndPredictionsAreThoseOfTheApi() {
        assertThat(cycat("models", "--family", "k3", "--json").lines())
                .hasSize(4)
                .containsExactlyElementsOf(
                        small.server().json("/api/v1/models?family=k3").get("results"));
        JsonNode answer = cycat("predict", "1,1,4,6", "--json").json();
        assertThat(answer.at("/predicted/groebner_length/high").asInt()).isPositive();
        assertThat(answer).isEqualTo(small.server().json("/api/v1/predict?weights=1,1,4,6"));
    }

    @Test
    void aKnownIdentityIsFoundAsAFormula() {
        List<JsonNode> front = cycat(
                        "formula", "euler", "w1:1", "--using", "h11,h21,degree", "--candidates", "10000", "--json")
                .lines();
        assertThat(front)
                .filteredOn(formula -> formula.get("holds").asBoolean())
                .singleElement()
                .satisfies(formula -> assertThat(formula.get("formula").asText().replace(" ", ""))
                        .isIn("2*(h11-h21)", "-2*(h21-h11)", "2*h11-2*h21"));
        assertThat(cycat("formula", "torsion").err()).contains("The column torsion is not a number");
        assertThat(cycat("formula", "h11", "degree:5").err()).contains("at least 10 entries, but this search has 1.");
    }

    @Test
    void aComputationThatLacksItsInputsSaysSo() {
        cycat(folder, "run", "links", "--family=k3").requireSuccess();
        assertThat(cycat(folder, "run", "models", "--family=k3").err())
                .contains("The models learn from 95 bases, but this catalog has 0.");
        assertThat(Server.send(small.server()
                                .upload(
                                        "/api/v1/jobs/training?geometry=fermat-quintic&recipe=dense",
                                        "points.npz",
                                        new byte[] {1}))
                        .body())
                .contains("dataset", "400");
    }

    @Test
    void aComputationThatOnlyReadsFindsItsFamilyFirst() {
        assertThat(cycat(folder, "run", "formula", "--family=k3", "--target=b2", "--candidates=1000", "--json")
                        .json()
                        .get("results"))
                .isNotEmpty();
    }

    @Test
    void jobsAreListed() {
        assertThat(cycat("jobs").requireSuccess().out()).contains("A cancelled training");
        assertThat(cycat("jobs", Long.toString(small.job()), "--json")
                        .json()
                        .get("state")
                        .asText())
                .isEqualTo("cancelled");
    }

    @Test
    void aCheckpointIsExportedImportedEvaluatedAndDeleted() {
        String file = folder.resolve("checkpoint.zip").toString();
        String points = folder.resolve("points.csv").toString();
        Path other = folder.resolve("other");
        cycat("metric", "export", small.metric(), "-o", file).requireSuccess();
        cycat("metric", "sample", "1,1,2,2,6", "--points", "3", "-o", points).requireSuccess();
        cycat(other, "metric", "import", file).requireSuccess();

        assertThat(cycat(other, "metric", "show", small.metric(), "--json")
                        .json()
                        .get("sigma")
                        .asDouble())
                .isCloseTo(
                        small.server()
                                .json("/api/v1/metrics/" + small.metric())
                                .get("sigma")
                                .asDouble(),
                        within(1e-12));
        assertThat(cycat(other, "metric", "evaluate", small.metric(), "--points", points)
                        .out())
                .hasLineCount(4)
                .isEqualTo(cycat("metric", "evaluate", file, "--points", points).out());
        assertThat(cycat(other, "records", "checkpoints").out()).contains(small.metric());
        cycat(other, "metric", "delete", small.metric()).requireSuccess();
        assertThat(cycat(other, "metric", "list").requireSuccess().out()).isEmpty();
    }

    @Test
    void aGeometryIsDescribed() {
        assertThat(cycat("metric", "geometry", "cicy-7884", "--json")
                        .json()
                        .get("euler")
                        .asInt())
                .isEqualTo(-162);
    }

    @Test
    void trainingGoesOnWithTheSameUnfinishedRunAndResumingAFinishedOneKeepsIt() {
        Plan plan = Plan.of(Recipe.BEST, 1, Goal.of(Recipe.BEST, 1, null, null)).withMeasures(100, 100);
        Checkpoint stopped = Training.run(Geometries.FERMAT_QUINTIC.geometry(), plan, null, new TrainingListener() {
            @Override
            public void progressed(Epoch epoch, Checkpoint unfinished) {}

            @Override
            public boolean stopRequested() {
                return true;
            }
        });
        try (Catalog catalog = Catalog.open(folder, Schema.STANDARD)) {
            assertThat(catalog.metrics().add(stopped, null, null).scores()).isNull();

            String id = cycat(
                            folder,
                            "metric",
                            "train",
                            "fermat-quintic",
                            "--epochs=1",
                            "--test-points=100",
                            "--curvature-points=100",
                            "--json")
                    .json()
                    .get("id")
                    .asText();
            assertThat(catalog.metrics().list())
                    .singleElement()
                    .returns(id, StoredMetric::id)
                    .matches(metric -> metric.scores() != null);

            JsonNode resumed = cycat(folder, "metric", "resume", id, "--epochs=1", "--json")
                    .json();
            assertThat(resumed.get("epochs").asInt()).isEqualTo(2);
            assertThat(catalog.metrics().list())
                    .map(StoredMetric::id)
                    .containsExactlyInAnyOrder(id, resumed.get("id").asText());
        }
    }

    @Test
    void recoveryLeavesASoundCatalogAlone() {
        cycat(folder, "groebner", "1,1,1", "--save").requireSuccess();
        JsonNode report = cycat(folder, "recover", "--json").json();
        assertThat(report.get("recovered").asBoolean(true)).isFalse();
        assertThat(report.get("bases").asInt()).isOne();
    }
}
