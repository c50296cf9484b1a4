package org.cycat.tests;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.cycat.catalog.Catalog;
import org.cycat.catalog.Schema;
import org.cycat.catalog.family.weighted.WeightedFamily;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ImportTest {
    @TempDir
    Path folder;

    private Run cycat(String catalog, Object... arguments) {
        return Run.cycat(Stream.concat(Stream.of(arguments), Stream.of("--data", folder.resolve(catalog)))
                .map(Object::toString)
                .toArray(String[]::new));
    }

    private JsonNode imported(Object... arguments) {
        return cycat(
                        "a",
                        Stream.concat(Stream.of("import", "--json"), Stream.of(arguments))
                                .toArray())
                .json();
    }

    private Path file(String text) throws IOException {
        return Files.writeString(Files.createTempFile(folder, "input", ".txt"), text);
    }

    private long revision() {
        try (Catalog catalog = Catalog.open(folder.resolve("a"), Schema.STANDARD)) {
            return catalog.index(WeightedFamily.K3).snapshot().state().revision();
        }
    }

    @Test
    @Tag("slow")
    void publishedFilesAgreeWithWhatIsComputed() {
        JsonNode list = imported(Outside.data("WP4_Hodges.txt"), Outside.data("WP4s.txt"));
        assertThat(list.get("agreeing").asInt()).isEqualTo(2 * 7555);
        assertThat(list.get("new_entries").asInt()).isEqualTo(7555);

        Map<String, Integer> values = Map.of(
                "Topological_Data_excerpt.txt",
                7 * 4,
                "palp_poly_output.txt",
                6 * 4,
                "palp_cws_output.txt",
                0,
                "k3_links.csv",
                95 * 3,
                "fourfold_sample.csv",
                21 * 3);
        values.forEach((name, count) -> {
            JsonNode report = imported(Outside.data(name));
            assertThat(report.get("disagreements")).as(name).isEmpty();
            assertThat(report.get("agreeing").asInt()).as(name).isEqualTo(count);
        });
        cycat("a", "verify").requireSuccess();
        // Three of its polynomials are the catalog's, and four have the authors' own coefficients.
        assertThat(cycat("a", "saved").out().lines()).hasSize(4);
        assertThat(cycat("a", "search", "groebner_length:1..", "--json")
                        .out()
                        .lines()
                        .count())
                .isGreaterThanOrEqualTo(3);
    }

    /** The list marks 958 of its systems as transverse, and each has a count of monomials and two Hodge numbers. */
    @Test
    @Tag("slow")
    void kreuzerAndSkarkesSystemsWithoutALinkAreNoDisagreement() {
        JsonNode hodge = imported(Outside.data("Hodge54.K3.gz"));
        assertThat(hodge.get("disagreements")).isEmpty();
        assertThat(hodge.get("agreeing").asInt()).isEqualTo(3 * 958);
        assertThat(hodge.get("without_link").asInt()).isEqualTo(4677 - 958);

        JsonNode all = imported(Outside.data("w5.ip.gz"), "--dry-run");
        assertThat(all.get("disagreements")).isEmpty();
        assertThat(all.get("new_entries").asInt()).isEqualTo(7555 - 958);
        assertThat(all.get("without_link").asInt()).isEqualTo(184_026 - 7555);
    }

    @Test
    void aLinksInvariantOfWeightsWithoutALinkIsADisagreement() throws IOException {
        JsonNode report = imported(file("weights,h21,nu\n1 1 1 3 4,126,\n1 1 1 4 5,154,7\n"));
        assertThat(report.get("left_out").toString()).contains("line 2").doesNotContain("line 3");
        assertThat(report.get("disagreements").findValuesAsText("place")).containsExactly("line 3");
    }

    /** Singular gives this polynomial's basis 18 elements in the order wp, and 31 in Wp. */
    @Test
    void aLengthIsComparedInTheOrderOfItsFile() throws IOException {
        JsonNode published = imported(Outside.data("K3Topological_Data_excerpt.txt"));
        assertThat(published.get("disagreements")).isEmpty();
        assertThat(published.get("agreeing").asInt()).isEqualTo(3 * 3);

        Run table = cycat("a", "import", file("weights,order,length\n5 6 7 9,wp,18\n5 6 7 9,Wp,31\n5 6 7 9,wp,31\n"));
        assertThat(table.out())
                .contains("line 4, 5-6-7-9: groebner_length in the order wp is 31 in the file, but 18 here")
                .contains("2 of its values agree with ours, and there are 1 disagreements");
        assertThat(cycat("a", "search", "--family=k3", "5,6,7,9", "--json")
                        .json()
                        .get("groebner_length")
                        .asInt())
                .isEqualTo(31);

        JsonNode printed = imported(
                file(Run.cycat("groebner", "1,1,2,2", "--order=wp", "--json").out()));
        assertThat(printed.get("disagreements")).isEmpty();
        assertThat(printed.get("agreeing").asInt()).isEqualTo(3);
        cycat("a", "verify").requireSuccess();
    }

    @Test
    void columnsAreComparedUnderTheHeadingsThatPeopleWrite() throws IOException {
        Path file = file("weights,d,h^{1,1},h21_CY,h21_S,milnor_number,σ\n1 1 2 2 6,,3,129,127,1,0\n");
        JsonNode report = imported(file);
        assertThat(report.get("disagreements").findValuesAsText("column"))
                .containsExactly("h11", "h21", "sasaki_h21", "milnor");
        assertThat(report.get("unchecked"))
                .map(JsonNode::asText)
                .containsExactly("sigma (ambiguous: signature or best_sigma)");
        assertThat(imported(file).get("unchecked")).isEqualTo(report.get("unchecked"));
    }

    @Test
    void aClaimIsListedByItsLineAndOverwritesNothingAndARepeatChangesNothing() throws IOException {
        Path file = file(
                "Our results\nweights;h21;Length;torsion;colour\n1 1 1 1 1;101.0;80;Z_5;red\n\n6 2 2 1 1;129;n/a;;\n1 1 1 1 7;3;;;\n");

        JsonNode dry = imported(file, "--dry-run");
        assertThat(revision()).isZero();
        Run run = cycat("a", "import", file).requireSuccess();
        long after = revision();

        assertThat(dry.get("agreeing").asInt()).isEqualTo(3);
        assertThat(run.out())
                .contains(
                        "line 5, 1-1-2-2-6: h21 is 129 in the file, but 128 here",
                        "line 6: left out. The weights (1,1,1,1,7) admit no link",
                        "gained 2 entries and 1 bases",
                        "Not checked: colour");
        assertThat(imported(file).get("disagreements")).isEqualTo(dry.get("disagreements"));
        assertThat(revision()).isEqualTo(after);
        assertThat(cycat("a", "search", "1,1,2,2,6", "--json").json().get("h21").asInt())
                .isEqualTo(128);
    }

    @Test
    void aMistakeOnTheLastLineStoresNothing() throws IOException {
        for (String last : List.of("1 1 2 2 6,12x8,", "1 1 2 2 six,128,", "1 1 2 2 6,128,z1^3+z2+z3+z4+z5")) {
            Run run = cycat("a", "import", file("weights,h21,polynomial\n1 1 1 1 1,101,\n" + last + "\n"));

            assertThat(run.status()).isEqualTo(2);
            assertThat(run.err()).containsIgnoringCase("line 3");
        }
        assertThat(revision()).isZero();
    }

    @Test
    void exportThenImportGivesAnEqualCatalog() {
        cycat("source", "build", "--family", "k3", "--only", "bases").requireSuccess();
        String expected = cycat("source", "search", "--family", "k3", "--columns", "all", "--format", "csv")
                .requireSuccess()
                .out();
        List<List<String>> exports =
                List.of(List.of("csv"), List.of("json", "--gzip", "--columns", "all"), List.of("bundle"));
        for (List<String> format : exports) {
            String name = format.get(0);
            Path file = folder.resolve(name + ".out");
            cycat(
                            "source",
                            Stream.concat(
                                            Stream.of("search", "--family", "k3", "-o", file, "--format"),
                                            format.stream())
                                    .toArray())
                    .requireSuccess();

            assertThat(cycat(name, "import", file, "--json")
                            .json()
                            .get("disagreeing")
                            .asInt())
                    .isZero();
            assertThat(cycat(name, "search", "--family", "k3", "--columns", "all", "--format", "csv")
                            .out())
                    .isEqualTo(expected);
            assertThat(cycat(name, "saved").out()).isEmpty();
        }
    }

    @Test
    void aCicyKeepsItsFirstConfigurationAndOnlyHodgeNumbersThatFit() throws IOException {
        assertThat(cycat("a", "search", "--family", "cicy").err()).contains("cycat import");
        JsonNode first =
                imported(file("label,configuration,h11,h21,euler\n1,[4|5],1,100,-200\n2,[2|3; 2|3],2,83,-160\n"));
        assertThat(first.get("disagreements").findValuesAsText("column")).containsExactly("(h11, h21)", "euler");
        assertThat(cycat("a", "search", "--family", "cicy", "--format", "csv", "--columns", "label,h11,euler,c2")
                        .out())
                .isEqualTo("label,h11,euler,c2\n1,,-200,50\n2,2,-162,36 36\n");

        JsonNode second = imported(file("label,configuration,h11,h21\n1,[4|5],1,101\n2,[5|3 3],1,73\n"));

        assertThat(second.get("disagreements").findValuesAsText("column")).containsExactly("configuration");
        assertThat(cycat("a", "search", "--family", "cicy", "favourable:true", "--format", "csv", "--columns", "h21")
                        .out())
                .isEqualTo("h21\n101\n83\n");
        assertThat(cycat("a", "metric", "geometry", "cicy-2", "--json")
                        .json()
                        .get("euler")
                        .asInt())
                .isEqualTo(-162);

        Path export = folder.resolve("cicy.json");
        String all = cycat("a", "search", "--family", "cicy", "--format", "json", "--columns", "all")
                .out();
        assertThat(cycat("b", "import", Files.writeString(export, all), "--json")
                        .json()
                        .get("disagreeing")
                        .asInt())
                .isZero();
        assertThat(cycat("b", "search", "--family", "cicy", "--format", "json", "--columns", "all")
                        .out())
                .isEqualTo(all);
    }
}
