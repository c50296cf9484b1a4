package org.cycat.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ForkJoinPool;
import java.util.stream.Stream;
import org.cycat.catalog.Catalog;
import org.cycat.catalog.family.Family;
import org.cycat.catalog.family.cicy.CicyFamily;
import org.cycat.catalog.family.weighted.WeightedFamily;
import org.cycat.catalog.record.shelf.Shelf;
import org.cycat.compute.Choices;
import org.cycat.fill.computation.Division;
import org.cycat.fill.computation.Item;
import org.cycat.fill.computation.Progress;
import org.cycat.fill.computation.Workplace;
import org.cycat.fill.merge.Merge;
import org.cycat.fill.parameter.Arguments;
import org.cycat.fill.parameter.Scope;
import org.cycat.tests.toy.Curve;
import org.cycat.tests.toy.PointCounts;
import org.cycat.tests.toy.Toy;
import org.cycat.tests.toy.ToyCycat;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The classes in the package toy add a family and two results, and change no file of the product. */
class ExtensionTest {
    @TempDir
    static Path folder;

    private static Server site;

    @TempDir
    Path scratch;

    @BeforeAll
    static void fill() {
        Toy.cycat(folder, "build", "--family", "curves", "--query", "a:1").requireSuccess();
        Toy.cycat(folder, "run", "links", "--family", "k3").requireSuccess();
        Toy.cycat(folder, "run", "spellings", "--family", "k3", "--query", "degree:..6")
                .requireSuccess();
        site = Toy.serve(folder);
    }

    @AfterAll
    static void stop() {
        site.close();
    }

    /** y² = x³ + x + 1 has 9 points modulo 5: two each over x = 0, 2, 3 and 4, and one at infinity. */
    @Test
    void itIsSearchedAndExportedAndWhatIsMissingIsSaid() {
        Run search = Toy.cycat(folder, "search", "--family", "curves", "points:9", "--format", "csv");
        assertThat(search.out()).isEqualTo("label,a,b,discriminant,points\n1_1,1,1,-496,9\n");
        assertThat(search.err())
                .contains(
                        "11 more entries may match once their counts are computed. Run 'cycat run counts --family curves'");
        assertThat(Toy.cycat(
                                folder,
                                "search",
                                "--family",
                                "curves",
                                "label:1_1,0_1",
                                "--sort=-label",
                                "--columns",
                                "label,points",
                                "--json")
                        .out())
                .isEqualTo("{\"label\":\"1_1\",\"points\":9}\n{\"label\":\"0_1\",\"points\":null}\n");
        assertThat(Toy.cycat(
                                folder,
                                "search",
                                "--family",
                                "k3",
                                "letters:7 w4:3",
                                "--columns",
                                "backwards",
                                "--format",
                                "csv")
                        .out())
                .isEqualTo("backwards\n3-1-1-1\n");
    }

    @Test
    void itIsInTheApiAndItsDescription() {
        assertThat(site.json("/api/v1/curves?q=points:9").at("/results/0/label").asText())
                .isEqualTo("1_1");
        assertThat(site.json("/api/v1/curves?q=points:9").get("complete").asBoolean())
                .isFalse();
        assertThat(site.text("/api/v1/curves/export?format=sage&q=a:1")).contains("-496");
        assertThat(site.json("/api/v1/curves/1_1").at("/records/counts/source").asText())
                .isEqualTo("computed");
        assertThat(site.json("/api/v1/k3/1-1-1-3").get("backwards").asText()).isEqualTo("3-1-1-1");
        assertThat(site.get("/api/v1/curves/9_9").statusCode()).isEqualTo(404);
        JsonNode description = site.json("/api/v1/openapi.json");
        assertThat(description
                        .at("/components/schemas/curvesEntry/properties/points/type")
                        .asText())
                .isEqualTo("integer");
        assertThat(description
                        .at(
                                "/paths/~1api~1v1~1jobs~1counts/post/requestBody/content/application~1json/schema/properties/prime/description")
                        .asText())
                .isEqualTo("The size of the field. Default: 5.");
    }

    @Test
    void itIsOnThePages() {
        assertThat(site.text("/")).contains("href=\"/curves\"");
        assertThat(site.text("/curves?q=a:1")).contains("Elliptic curves", "/curves/1_1", "−496");
        assertThat(site.text("/curves/1_1")).contains("/curves?q=points:9", "Its counts were computed by cycat");
        assertThat(site.text("/curves/0_1")).contains("not computed");
        assertThat(site.text("/curves/statistics")).contains("discriminant against a");
        assertThat(site.text("/columns?family=curves")).contains("Exact, by trying every point.");
        assertThat(site.text("/k3/1-1-1-3")).contains("3-1-1-1", "Its spellings were computed by cycat");
        assertThat(site.text("/jobs")).contains("action=\"/jobs/counts\"", "name=\"prime\"");
    }

    @Test
    void aCycatThatDoesNotKnowItBacksItUpWholeButDoesNotMergeIt() {
        String backup = scratch.resolve("backup").toString();
        Run.cycat("backup", backup, "--data", folder.toString()).requireSuccess();
        Run.cycat("restore", backup, "--data", scratch.resolve("restored").toString())
                .requireSuccess();
        assertThat(Toy.cycat(scratch.resolve("restored"), "search", "--family", "curves", "--json")
                        .out())
                .isEqualTo(Toy.cycat(folder, "search", "--family", "curves", "--json")
                        .out())
                .contains("\"points\":9");
        assertThat(Run.cycat(
                                "merge",
                                backup,
                                "--dry-run",
                                "--json",
                                "--data",
                                scratch.resolve("other").toString())
                        .json()
                        .get("declined")
                        .findValuesAsText("row"))
                .containsExactly("counts curves", "curves_entries curves", "spellings k3");
    }

    @Test
    void aFalseRecordIsNotMergedAndTheDeepCheckCorrectsIt() {
        Path liar = scratch.resolve("liar");
        Toy.cycat(liar, "run", "curves_entries").requireSuccess();
        try (Catalog catalog = Toy.open(liar)) {
            Shelf<PointCounts.Count> counts = new Shelf<>("counts", PointCounts.Count.class, family -> true, List.of());
            catalog.transact(transaction -> counts.add(transaction, Curve.FAMILY, "1_1", new PointCounts.Count(5, 10)));
        }
        assertThat(Toy.cycat(scratch.resolve("ours"), "merge", liar.toString()).out())
                .contains("Not taken: counts curves 1_1: computing it again gives another result");
        assertThat(Toy.cycat(liar, "verify", "--deep").out()).contains("counts curves 1_1: it has been corrected");
        assertThat(Toy.cycat(liar, "search", "--family", "curves", "points:9", "--json")
                        .out())
                .contains("1_1");
    }

    /** The task has no entries of its own, and ours gets the CICY only after its record. */
    @Test
    void aTaskOfAClusterComputesItForEveryTypeOfEntry() throws IOException {
        Path list = Files.writeString(scratch.resolve("list.csv"), "label,configuration\n7890,[4|5]\n");
        Path weights = Files.writeString(scratch.resolve("weights.txt"), "1,1,2,2,6\n");
        Path sender = scratch.resolve("sender");
        Stream.of(list, weights)
                .forEach(file -> Toy.cycat(sender, "import", file.toString()).requireSuccess());
        Division division = Choices.parse("division", "spellings", ToyCycat.REGISTRY.divisions());
        try (Catalog catalog = Toy.open(sender);
                Catalog node = Toy.open(scratch.resolve("node"))) {
            for (Family family : List.of(WeightedFamily.CY3, CicyFamily.CICY)) {
                Share share = new Share(
                        division.workload(catalog, Scope.of(catalog.schema(), family, Arguments.NONE), Arguments.NONE)
                                .items(),
                        new ArrayList<>());
                division.compute(
                        family, share, Arguments.NONE, new Workplace(node, ForkJoinPool.commonPool(), Progress.SILENT));
                assertThat(share.done()).hasSize(1).isEqualTo(share.items());
            }
        }
        Path ours = scratch.resolve("ours");
        try (Catalog catalog = Toy.open(ours)) {
            new Merge(catalog, ToyCycat.REGISTRY).from(scratch.resolve("node"), Merge.Origin.OWN_TASK);
            assertThat(catalog.index(CicyFamily.CICY).refresh().size()).isZero();
        }
        Toy.cycat(ours, "import", list.toString()).requireSuccess();
        assertThat(Toy.cycat(ours, "search", "--family", "cicy", "letters:4", "--columns", "backwards", "--json")
                        .out())
                .contains("0987");
    }

    private record Share(List<Item> items, List<Item> done) implements Division.Share {
        @Override
        public void finished(Item item) {
            done.add(item);
        }

        @Override
        public void failed(String what, RuntimeException failure) {
            throw failure;
        }

        @Override
        public void save(Item item, byte[] state) {
            throw new AssertionError("Nothing takes that long.");
        }

        @Override
        public Optional<byte[]> saved(Item item) {
            return Optional.empty();
        }
    }

    @Test
    void aNameThatIsTakenIsRefusedAtOnce() {
        assertThatThrownBy(() -> ToyCycat.REGISTRY.with(new PointCounts())).hasMessageContaining("'counts' is taken");
    }
}
