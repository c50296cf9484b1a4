package org.cycat.tests;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipFile;
import org.cycat.catalog.Catalog;
import org.cycat.catalog.Schema;
import org.cycat.catalog.family.weighted.WeightedFamily;
import org.cycat.compute.link.Link;
import org.cycat.compute.link.Torsion;
import org.cycat.compute.weights.WeightParser;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What is conjectural, imported or numerical is never written like what is proved. */
class ReliabilityTest {
    @TempDir
    static Path data;

    @TempDir
    Path folder;

    /** The torsion of the last is Z/101, by conjecture. */
    static List<Link> threefolds() {
        return Stream.of("1,1,1,1,1", "1,1,2,2,2", "1,1,2,2,6", "1,1,1,6,9", "22,29,49,50,75", "16,17,20,21,27")
                .map(weights -> Link.of(WeightParser.parse(weights)))
                .toList();
    }

    @BeforeAll
    static void fill() {
        try (Catalog catalog = Catalog.open(data, Schema.STANDARD)) {
            catalog.links().addAll(WeightedFamily.CY3, threefolds());
        }
    }

    private static Run cycat(Path catalog, String... arguments) {
        return Run.cycat(Stream.concat(Stream.of(arguments), Stream.of("--data", catalog.toString()))
                        .toArray(String[]::new))
                .requireSuccess();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "table | Z/5 | Z/101 (conjectural)",
                "latex | $\\mathbf{Z}/5$ \\\\ | $\\mathbf{Z}/101$ (conjectural) \\\\",
                "csv | Z/5,true | Z/101,false",
                "json | {\"torsion\":\"Z/5\",\"torsion_proved\":true}, | {\"torsion\":\"Z/101\",\"torsion_proved\":false}",
                "jsonl | {\"torsion\":\"Z/5\",\"torsion_proved\":true} | {\"torsion\":\"Z/101\",\"torsion_proved\":false}",
                "sage | [\"Z/5\", True], | [\"Z/101\", False]",
                "mathematica | {\"Z/5\", True}, | {\"Z/101\", False}",
                "macaulay2 | {\"Z/5\", true}, | {\"Z/101\", false}"
            })
    void theTorsionAloneSaysWhetherItIsProved(String format, String proved, String conjectural) {
        assertThat(cycat(data, "search", "degree:5,101", "--columns", "torsion", "--format", format)
                        .out()
                        .lines())
                .contains(proved, conjectural);
    }

    @Test
    void theChosenColumnsKeepTheirPlacesAndABundleDescribesTheAddedOne() throws IOException {
        assertThat(cycat(data, "search", "--columns", "torsion,label", "--format", "csv")
                        .out())
                .startsWith("torsion,label,torsion_proved\n");
        assertThat(cycat(data, "search", "--columns", "torsion_proved,torsion", "--format", "csv")
                        .out())
                .startsWith("torsion_proved,torsion\n");
        Run.cycat("build", "--family", "k3", "--only", "links,bases", "--data", folder.toString())
                .requireSuccess();
        Path bundle = folder.resolve("bundle.zip");
        cycat(
                folder,
                "search",
                "--family",
                "k3",
                "--columns",
                "torsion",
                "--format",
                "bundle",
                "-o",
                bundle.toString());
        try (ZipFile zip = new ZipFile(bundle.toFile())) {
            assertThat(zip.getInputStream(zip.getEntry("datapackage.json")))
                    .asString(UTF_8)
                    .contains("\"name\" : \"torsion_proved\"");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"csv", "json", "jsonl"})
    @Tag("slow")
    void anExportImportsToAnEqualTable(String format) {
        String file = folder.resolve("export." + format).toString();
        cycat(data, "search", "--columns", "weights,torsion", "--format", format, "-o", file);
        Path other = folder.resolve("other");
        assertThat(cycat(other, "import", file, "--json")
                        .json()
                        .get("disagreeing")
                        .asInt(-1))
                .isZero();
        String[] search = {"search", "degree:5,101", "--format", "csv"};
        assertThat(cycat(other, search).out())
                .contains(cycat(data, search).out().lines().toList());
    }

    @ParameterizedTest
    @CsvSource({
        "torsion:Z/101, its matches",
        "torsion:Z/5, the entries that it leaves out",
        "NOT torsion:Z/5, its matches",
        "degree:5 OR torsion!=Z/101, the entries that it leaves out"
    })
    void aSearchSaysHowFarItRestsOnTheConjecture(String query, String which) {
        Run run = cycat(data, "search", query);
        assertThat(run.out().lines()).first().asString().endsWith("torsion");
        assertThat(run.err()).contains("conjectural torsion for 1 of " + which + ".");
    }

    @ParameterizedTest
    @ValueSource(strings = {"torsion:Z/5 torsion_proved:true", "torsion:Z/5 degree:..50", "h11:1"})
    void aSearchThatDoesNotRestOnItSaysNothing(String query) {
        assertThat(cycat(data, "search", query).err()).doesNotContain("conjectur");
    }

    @Test
    void aK3LinkThatWasStoredAsConjecturalIsProved() {
        Link link = Link.of(WeightParser.parse("2,4,5,11"));
        try (Catalog catalog = Catalog.open(folder, Schema.STANDARD)) {
            Torsion unproved = new Torsion(link.torsion().summands(), false);
            catalog.links()
                    .addAll(
                            WeightedFamily.K3,
                            List.of(new Link(link.weights(), link.terms(), link.graded(), unproved, link.hodge())));
            assertThat(catalog.links()
                            .find(WeightedFamily.K3, "2-4-5-11")
                            .orElseThrow()
                            .link())
                    .isEqualTo(link);
        }
    }

    @Test
    void aFileMayKnowFewerProofsButNotMore() throws IOException {
        Path file = Files.writeString(folder.resolve("claims.csv"), "weights,torsion_proved\n2 4 5 11,false\n");
        assertThat(cycat(folder.resolve("k3"), "import", file.toString(), "--json")
                        .json()
                        .get("disagreeing")
                        .asInt(-1))
                .isZero();
        Files.writeString(file, "weights,torsion_proved\n16 17 20 21 27,true\n");
        assertThat(cycat(folder.resolve("cy3"), "import", file.toString(), "--json")
                        .json()
                        .get("disagreeing")
                        .asInt())
                .isOne();
    }

    @Test
    void importedAndNumericalColumnsAreNamed() throws IOException {
        Path file = Files.writeString(
                folder.resolve("cicys.csv"), "label,configuration,h11,h21\n7884,\"[2|3; 2|3]\",2,83\n");
        Path other = folder.resolve("other");
        cycat(other, "import", file.toString());
        Run latex = cycat(other, "search", "--family", "cicy", "--columns", "euler,h11", "--format", "latex");
        assertThat(latex.out()).contains("$\\chi$ & $h^{1,1}$ (imported) \\\\");
        assertThat(latex.err()).contains("h11: Imported, not computed");
        assertThat(cycat(data, "search", "--columns", "best_sigma", "--format", "sage")
                        .out())
                .contains("# best_sigma: Numerical");
    }
}
