package org.cycat.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.ForkJoinPool;
import java.util.stream.Stream;
import org.cycat.catalog.Catalog;
import org.cycat.catalog.Schema;
import org.cycat.catalog.family.cicy.CicyEntry;
import org.cycat.catalog.family.cicy.CicyStore;
import org.cycat.catalog.family.weighted.LinkStore;
import org.cycat.catalog.family.weighted.WeightedFamily;
import org.cycat.catalog.record.imports.ImportRecord;
import org.cycat.catalog.record.imports.ImportStore;
import org.cycat.catalog.record.metric.StoredMetric;
import org.cycat.catalog.store.Provenance;
import org.cycat.catalog.store.Transaction;
import org.cycat.compute.Digests;
import org.cycat.compute.cicy.CicyTopology;
import org.cycat.compute.cicy.Configuration;
import org.cycat.compute.link.Link;
import org.cycat.compute.metric.archive.CheckpointFile;
import org.cycat.compute.metric.geometry.Geometries;
import org.cycat.compute.metric.geometry.Geometry;
import org.cycat.compute.metric.geometry.GeometryFile;
import org.cycat.compute.metric.measure.Estimate;
import org.cycat.compute.metric.measure.Measures;
import org.cycat.compute.metric.training.Checkpoint;
import org.cycat.compute.metric.training.Epoch;
import org.cycat.compute.metric.training.Goal;
import org.cycat.compute.metric.training.Plan;
import org.cycat.compute.metric.training.Recipe;
import org.cycat.compute.metric.training.Training;
import org.cycat.compute.metric.training.TrainingListener;
import org.cycat.compute.weights.WeightSystem;
import org.cycat.fill.computation.Progress;
import org.cycat.fill.computation.Workplace;
import org.cycat.fill.computation.metric.MetricRun;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a checkpoint says of itself, be it a measure or a name, counts for nothing until it has been checked. */
@Tag("slow")
class MetricTrustTest {
    private static final String QUINTIC = "factor: a b c d e\npolynomial: a^5+b^5+c^5+d^5+e^5";
    private static final TrainingListener SILENT = (epoch, unfinished) -> {};
    private static final Plan PLAN =
            Plan.of(Recipe.BEST, 1, Goal.of(Recipe.BEST, 6, null, null)).withMeasures(10_000, 100);

    /** A Fermat quintic that bears the name of the bicubic. */
    private static Checkpoint real;

    private static Checkpoint conifold;

    @TempDir
    Path folder;

    @BeforeAll
    static void train() {
        real = Training.run(GeometryFile.parse("name: cicy-7884\n" + QUINTIC), PLAN, null, SILENT);
        conifold = Training.run(GeometryFile.parse("name: conifold\n" + QUINTIC + "-5a b c d e"), PLAN, null, SILENT);
    }

    private static Checkpoint flattered() {
        Measures m = real.measures();
        return real.with(
                null,
                new Measures(
                        new Estimate(1e-12, 1e-14),
                        m.ricci(),
                        m.transition(),
                        m.dj(),
                        m.volume(),
                        m.kappa(),
                        m.nonPositive(),
                        m.euler(),
                        m.points(),
                        m.curvaturePoints()));
    }

    /** With the quintic's entry, and these checkpoints as they are. */
    private Path catalog(String name, Checkpoint... checkpoints) {
        try (Catalog catalog = Catalog.open(folder.resolve(name), Schema.STANDARD)) {
            catalog.transact(transaction -> LinkStore.add(
                    transaction, WeightedFamily.CY3, List.of(Link.of(WeightSystem.calabiYau(1, 1, 1, 1, 1)))));
            Stream.of(checkpoints).forEach(checkpoint -> catalog.metrics().add(checkpoint, null, null));
        }
        return folder.resolve(name);
    }

    private static Run cycat(Path data, Object... words) {
        return Run.cycat(Stream.concat(Stream.of(words), Stream.of("--data", data))
                .map(String::valueOf)
                .toArray(String[]::new));
    }

    private static JsonNode bestSigma(Path data) {
        return cycat(data, "search", "1,1,1,1,1", "--format", "jsonl", "--columns", "best_sigma")
                .json()
                .get("best_sigma");
    }

    private static void assertTrueSigma(Path data) {
        assertThat(bestSigma(data).asDouble()).isCloseTo(real.measures().sigma().value(), within(1e-12));
        cycat(data, "verify").requireSuccess();
    }

    private Path file(Checkpoint checkpoint) throws IOException {
        return Files.write(folder.resolve("checkpoint.zip"), CheckpointFile.write(checkpoint));
    }

    @ParameterizedTest
    @ValueSource(strings = {"folder", "backup", "file"})
    void aFalseSigmaNeverBecomesTheBest(String route) throws IOException {
        Path ours = catalog("ours");
        Path liar = catalog("liar", flattered());
        Path backup = folder.resolve("backup");
        cycat(liar, "backup", backup).requireSuccess();
        Run run = route.equals("file")
                ? cycat(ours, "metric", "import", file(flattered()))
                : cycat(ours, "merge", route.equals("folder") ? liar : backup);
        assertThat(run.requireSuccess().out() + run.err()).containsIgnoringCase("e-12");
        assertTrueSigma(ours);
    }

    @Test
    void importingTheTrueFileCorrectsAFalseSigma() throws IOException {
        Path data = catalog("data", flattered());
        assertThat(bestSigma(data).asDouble()).isEqualTo(1e-12);
        assertThat(cycat(data, "metric", "import", file(real)).requireSuccess().err())
                .contains("corrected");
        assertTrueSigma(data);
    }

    @Test
    void aDeepVerificationCorrectsAFalseSigmaAndAnUnmarkedSingularity() {
        Path data = catalog("data", flattered(), conifold.with(null, conifold.measures()));
        assertThat(bestSigma(data).asDouble()).isEqualTo(1e-12);
        Run first = cycat(data, "verify", "--deep");
        assertThat(first.status()).isOne();
        assertThat(first.out()).contains("its sigma is", "singular, but not marked so", "has been corrected");
        assertTrueSigma(data);
        cycat(data, "verify", "--deep").requireSuccess();
    }

    @Test
    void aSingularVarietyIsMarkedWhateverItsCheckpointSays() throws IOException {
        Checkpoint unmarked = conifold.with(null, conifold.measures());
        Path ours = catalog("ours");
        cycat(ours, "merge", catalog("liar", unmarked)).requireSuccess();
        assertThat(bestSigma(ours).isNull()).isTrue();
        for (Run run : List.of(
                cycat(ours, "metric", "list", "1,1,1,1,1", "--json"),
                cycat(ours, "metric", "show", conifold.id(), "--json"),
                cycat(ours, "metric", "resume", file(unmarked), "--epochs", 1, "--json"))) {
            assertThat(run.json().get("status").asText()).isEqualTo("converged, singular");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"train", "sample", "geometry"})
    void aReducibleQuinticIsRefused(String command) throws IOException {
        Path data = folder.resolve("data");
        Path geometry = Files.writeString(
                folder.resolve("reducible.txt"), "factor: z0 z1 z2 z3 z4\npolynomial: z0*(z0^4+z1^4+z2^4+z3^4+z4^4)");
        Run run = cycat(data, "metric", command, geometry);
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("reducible");
        assertThat(cycat(data, "metric", "list").out()).isEmpty();
    }

    @Test
    void aMetricBelongsToTheEntryThatItsGeometryIsAMemberOf() throws IOException {
        Path data = catalog("data", real, conifold);
        assertThat(cycat(data, "metric", "list", "cicy-7884").out()).isEmpty();
        assertThat(cycat(data, "metric", "list").out()).contains("[4|5], called cicy-7884");
        cycat(
                        data,
                        "import",
                        Files.writeString(
                                folder.resolve("list.csv"), "label,configuration\n7884,[2|3; 2|3]\n7890,[4|5]\n"),
                        "--json")
                .requireSuccess();
        assertThat(cycat(data, "metric", "list", "cicy-7884").out()).isEmpty();
        assertThat(cycat(data, "metric", "list", "cicy-7890").out()).contains(real.id(), conifold.id());
        try (Server site = new Server(data, "--only", "links")) {
            assertThat(site.text("/cicy/7884")).doesNotContain(real.id());
            assertThat(site.text("/cicy/7890")).contains(real.id()).doesNotContain(conifold.id());
            assertThat(site.text("/metrics/" + real.id())).contains("[4|5], called cicy-7884");
            assertThat(site.text("/metrics/" + conifold.id())).contains("This variety is singular");
        }
    }

    @Test
    void importingTheListCorrectsHodgeNumbersThatAMergeTookOnTrust() throws IOException {
        Path list = Files.writeString(folder.resolve("list.csv"), "label,configuration,h11,h21\n7890,[4|5],1,101\n");
        Configuration quintic = Configuration.parse("[4|5]");
        ImportRecord claim = new ImportRecord("list.csv", Digests.sha256(Files.readAllBytes(list)), "csv", 1, 0, 0);
        Path data = folder.resolve("data");
        try (Catalog catalog = Catalog.open(data, Schema.STANDARD)) {
            catalog.transact(transaction -> {
                Transaction merged = transaction.withProvenance(new Provenance("0", Instant.EPOCH, "liar"));
                CicyStore.add(
                        merged, new CicyEntry(7890, quintic, CicyTopology.of(quintic), new CicyEntry.Hodge(2, 102)));
                ImportStore.add(merged, claim, List.of());
            });
        }
        Object[] search = {"search", "--family", "cicy", "--format", "jsonl"};
        assertThat(cycat(data, search).json().get("h11").asInt()).isEqualTo(2);
        cycat(data, "import", list).requireSuccess();
        assertThat(cycat(data, search).json().get("h11").asInt()).isOne();
        cycat(data, "verify").requireSuccess();
    }

    @Test
    void aRunResumesOnlyItself() {
        Plan plan = Plan.of(Recipe.BEST, 1, Goal.of(Recipe.BEST, 2, null, null)).withMeasures(100, 100);
        Geometry builtIn = Geometries.FERMAT_QUINTIC.geometry();
        Checkpoint cancelled = Training.run(builtIn, plan, null, new TrainingListener() {
            @Override
            public void progressed(Epoch epoch, Checkpoint unfinished) {}

            @Override
            public boolean stopRequested() {
                return true;
            }
        });
        try (Catalog catalog = Catalog.open(catalog("data", cancelled), Schema.STANDARD)) {
            Geometry mine = GeometryFile.parse("name: mine\n" + builtIn.definition());
            assertThat(new MetricRun(new Workplace(catalog, ForkJoinPool.commonPool(), Progress.SILENT))
                            .resumeOrTrain(mine, plan, null)
                            .stored()
                            .geometry())
                    .isEqualTo("mine");
            assertThat(catalog.metrics().find(cancelled.id())).isPresent();
            new MetricRun(new Workplace(catalog, ForkJoinPool.commonPool(), Progress.SILENT))
                    .resumeOrTrain(builtIn, plan, null);
            assertThat(catalog.metrics().list())
                    .allMatch(metric -> metric.scores() != null)
                    .extracting(StoredMetric::geometry)
                    .containsExactly("fermat-quintic", "mine");
        }
    }
}
