package org.cycat.tests;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVRecord;
import org.cycat.compute.Budget;
import org.cycat.compute.link.GradedInvariants;
import org.cycat.compute.weights.WeightEnumeration;
import org.cycat.compute.weights.WeightParser;
import org.cycat.compute.weights.WeightSystem;
import org.cycat.server.groebner.GroebnerReport;
import org.cycat.server.groebner.GroebnerRequest;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The catalog against other people's tables. shared/README.md credits each. */
@FullCatalog.Needed
class PublishedDataTest {
    private static Map<String, JsonNode> entries;

    @BeforeAll
    static void download() {
        entries = new LinkedHashMap<>();
        FullCatalog.site()
                .json("/api/v1/cy3/export?format=json&columns=all")
                .forEach(entry -> entries.put(entry.get("label").asText(), entry));
    }

    private static JsonNode entry(String weights) {
        return entries.get(WeightParser.parse(weights).label());
    }

    static List<CSVRecord> csv(String name) throws IOException {
        try (var parser =
                CSVFormat.DEFAULT.builder().setHeader().get().parse(Files.newBufferedReader(Outside.data(name)))) {
            return parser.getRecords();
        }
    }

    private static void assertColumnsMatch(CSVRecord published, JsonNode ours) {
        published.toMap().forEach((column, value) -> {
            if (!column.equals("weights")) {
                assertThat(ours.get(column).asText())
                        .as(published.get("weights") + " " + column)
                        .isEqualTo(value);
            }
        });
    }

    @Test
    void weightsAndHodgeNumbersAreKreuzerAndSkarkes() throws IOException {
        JsonNode weights = Run.parse(Files.readString(Outside.data("WP4s.txt")));
        JsonNode hodge = Run.parse(Files.readString(Outside.data("WP4_Hodges.txt")));
        Map<String, String> published = new HashMap<>();
        for (int k = 0; k < weights.size(); k++) {
            published.put(
                    WeightParser.parse(weights.get(k).toString()).label(),
                    hodge.get(k).toString());
        }
        assertThat(entries.values().stream()
                        .collect(Collectors.toMap(
                                e -> e.get("label").asText(), e -> "[" + e.get("h11") + "," + e.get("h21") + "]")))
                .hasSize(7555)
                .isEqualTo(published);
    }

    @Test
    void publishedLengthsMatch() throws IOException {
        assertThat(csv("published_lengths.csv"))
                .hasSize(80)
                .allSatisfy(row -> assertColumnsMatch(row, entry(row.get("weights"))));
    }

    @Test
    void fourWeightsGiveThe95K3Systems() throws IOException {
        assertThat(csv("k3_links.csv").stream()
                        .map(row -> WeightParser.parse(row.get("weights")).normalized()))
                .containsExactlyInAnyOrderElementsOf(WeightEnumeration.calabiYau(4));
    }

    @ParameterizedTest
    @ValueSource(strings = {"k3_links.csv", "fourfold_sample.csv"})
    void showMatchesTheTablesOfOtherDimensions(String file) throws IOException {
        assertThat(csv(file))
                .isNotEmpty()
                .allSatisfy(row -> assertColumnsMatch(
                        row, Run.cycat("show", row.get("weights"), "--json").json()));
    }

    @Test
    void theKnownTotalsHold() {
        List<JsonNode> unit = entries.values().stream()
                .filter(e -> e.get("unit_coefficients").asBoolean())
                .toList();
        assertThat(entries.size() - unit.size()).isEqualTo(1484);
        assertThat(unit.stream()
                        .mapToLong(e -> e.get("groebner_length").asLong())
                        .sum())
                .isEqualTo(8_164_822);
        assertThat(entries.values().stream()
                        .mapToInt(e -> e.get("groebner_length").asInt())
                        .max())
                .hasValue(7299);
        assertThat(entries.values().stream()
                        .mapToInt(e -> e.get("degree").asInt())
                        .max())
                .hasValue(3486);
        assertThat(entries.values().stream().filter(e -> e.get("h21").equals(e.get("sasaki_h21"))))
                .hasSize(4202);
        assertThat(entries.values())
                .allMatch(e -> e.get("sasaki_h21").asInt() <= e.get("h21").asInt());
        assertThat(entries.values().stream().map(e -> e.get("nu").asInt()).distinct())
                .hasSize(24)
                .allMatch(nu -> nu % 2 == 1);
        Map.of(
                        "1,1,1,1,1",
                        80,
                        "22,29,49,50,75",
                        209,
                        "31,35,36,42,108",
                        144,
                        "1,1,12,28,42",
                        1824,
                        "1,41,252,588,882",
                        7299)
                .forEach((weights, length) -> assertThat(
                                entry(weights).get("groebner_length").asInt())
                        .isEqualTo(length));
        assertThat(entry("1,6,40,93,140").get("unit_coefficients").asBoolean()).isFalse();
        assertThat(entry("1,1,1,1,1").get("torsion").asText()).isEqualTo("Z/5");
    }

    @ParameterizedTest
    @ValueSource(strings = {"2147483647", "Q"})
    void thePapersOwnRecordsReproduceFromTheirPolynomials(String field) throws IOException {
        List<String> lines = Files.readAllLines(Outside.data("Topological_Data_excerpt.txt")).stream()
                .skip(1)
                .filter(line -> !line.isBlank())
                .toList();
        assertThat(lines).hasSize(7 * 5);
        for (int at = 0; at < lines.size(); at += 5) {
            GroebnerReport report =
                    new GroebnerRequest(null, null, lines.get(at + 1), null, "Wp", field, null).run(Budget.unlimited());
            WeightSystem weights = report.ideal().weights();
            GradedInvariants counted =
                    GradedInvariants.fromBasis(weights, report.requireBasis().initialIdeal());
            assertThat(List.of(
                            weights.weights(),
                            counted.sasakiHodge().subList(0, 2),
                            counted.nu(weights),
                            report.requireBasis().length()))
                    .map(Object::toString)
                    .containsExactly(lines.get(at), lines.get(at + 2), lines.get(at + 3), lines.get(at + 4));
        }
    }
}
