package org.cycat.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.cycat.compute.link.CatalogPolynomial;
import org.cycat.compute.weights.WeightEnumeration;
import org.cycat.compute.weights.WeightSystem;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIf;
import org.junit.jupiter.api.io.TempDir;

/** The models of the {@link FullCatalog}. Most see all its entries only in a long run, and are scored only then. */
@FullCatalog.Needed
class PredictionTest {
    private final Server site = FullCatalog.site();

    private Run cycat(String... words) {
        return Run.cycat(Stream.concat(Stream.of(words), Stream.of("--data", site.folder()))
                .toArray(String[]::new));
    }

    private static List<JsonNode> lines(Run run) {
        return run.out().lines().map(Run::parse).toList();
    }

    private double score(String target, String model, String metric) {
        for (JsonNode found : site.json("/api/v1/models").get("results")) {
            if (found.get("target").asText().equals(target)
                    && found.get("model").asText().equals(model)) {
                return found.get(metric).asDouble();
            }
        }
        throw new AssertionError("No model " + model + " for " + target);
    }

    @Test
    void thePaperIsBeaten() {
        assertThat(score("sasaki_h21", "kernel", "r2")).isGreaterThan(0.998);
        assertThat(score("sasaki_h21", "kernel", "mae")).isLessThan(1.3);
        assertThat(score("groebner_length", "kernel", "r2")).isGreaterThan(0.995);
        assertThat(score("groebner_length", "kernel", "mae")).isLessThan(45);
        assertThat(score("groebner_length", "kernel", "coverage")).isBetween(0.88, 0.93);
        assertThat(score("sasaki_h21", "paper_formula", "mae")).isCloseTo(2.66, within(0.01));
    }

    @Test
    @EnabledIf("org.cycat.tests.Run#isThorough")
    void thePapersNetworksAreReproducedAndItsFormulaIsBeaten() {
        assertThat(score("sasaki_h21", "paper_network", "r2")).isGreaterThan(0.969 - 0.015);
        assertThat(score("groebner_length", "paper_network", "r2")).isGreaterThan(0.964 - 0.015);
        assertThat(score("sasaki_h21", "symbolic", "mae")).isLessThan(2.6);
        assertThat(score("nu", "paper_network", "r2")).isLessThan(0.1);
    }

    @Test
    @EnabledIf("org.cycat.tests.Run#isThorough")
    void intervalsCoverWhatTheyClaim() {
        // Times differ from run to run, and a test must not depend on them.
        assertThat(lines(cycat("models", "--json")))
                .filteredOn(model ->
                        model.has("coverage") && !model.get("target").asText().equals("seconds"))
                .hasSize(7)
                .allSatisfy(model -> assertThat(model.get("coverage").asDouble())
                        .as(model.toString())
                        .isBetween(0.88, 0.93));
    }

    @Test
    @EnabledIf("org.cycat.tests.Run#isThorough")
    void theServedIntervalsHoldForPermutationsThatAreComputedAfresh() {
        Random random = new Random(7);
        List<WeightSystem> systems = new ArrayList<>(WeightEnumeration.calabiYau(5));
        Collections.shuffle(systems, random);
        int covered = 0;
        for (WeightSystem system : systems.subList(0, 150)) {
            List<Integer> weights = new ArrayList<>(system.weights());
            Collections.shuffle(weights, random);
            WeightSystem permuted = new WeightSystem(weights, system.degree());
            JsonNode length =
                    site.json("/api/v1/predict?weights=" + permuted.join(",")).at("/predicted/groebner_length");
            int truth = CatalogPolynomial.basis(permuted).length();
            covered += length.get("low").asInt() <= truth
                            && truth <= length.get("high").asInt()
                    ? 1
                    : 0;
        }
        assertThat(covered).isBetween(123, 147);
    }

    @Test
    void theCommandAndTheApiAgreeAndKeepExactValuesApart() {
        JsonNode answer = cycat("predict", "42,28,12,1,1", "--json").json();
        assertThat(answer).isEqualTo(site.json("/api/v1/predict?weights=42,28,12,1,1"));
        assertThat(answer.get("exact"))
                .isEqualTo(Run.cycat("show", "1,1,12,28,42", "--json").json());
        assertThat(answer.get("ordering").asText()).isEqualTo("permuted");
        assertThat(answer.get("predicted").fieldNames())
                .toIterable()
                .containsExactly("groebner_length", "groebner_terms", "seconds", "bytes");
        assertThat(site.json("/api/v1/predict?weights=84,56,24,2,2").get("predicted"))
                .isEqualTo(answer.get("predicted"));
    }

    @Test
    void whatTheModelsHaveNotSeenIsFlaggedOrNotPredicted(@TempDir Path empty) {
        JsonNode sextic = site.json("/api/v1/predict?weights=1,1,1,1,1&degree=6");
        assertThat(sextic.at("/predicted/groebner_length/outside").asBoolean()).isTrue();
        assertThat(sextic.get("warning").asText()).contains("only Calabi–Yau weights");
        JsonNode cubic = Run.cycat("predict", "1,1,1", "--json", "--data", empty.toString())
                .json();
        assertThat(cubic.at("/exact/milnor").asInt()).isEqualTo(8);
        assertThat(cubic.get("predicted")).isEmpty();
        assertThat(empty).isEmptyDirectory();
        assertThat(site.json("/api/v1/predict?weights=1,1,1,1,1&degree=1000")
                        .get("warning")
                        .asText())
                .contains("predict nothing");
    }

    @Test
    void aBadLineOfAFileDoesNotStopTheOthers(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("weights.csv"), "1,1,2,2,6\n1,1,1,1,7\n6,2,2,1,1\n");
        Run run = cycat("predict", "--from", file.toString(), "--json");
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("(1,1,1,1,7) admit no link");
        assertThat(lines(run))
                .extracting(line -> line.get("ordering").asText())
                .containsExactly("ascending", "permuted");
    }

    @Test
    void pythonGetsTheReportedErrorFromEachPrintedFormula() {
        String rows =
                site.text("/api/v1/cy3/export?format=jsonl&q=degree:..60&columns=w1,w2,w3,w4,w5,degree,sasaki_h21");
        List<JsonNode> front = lines(cycat("formula", "sasaki_h21", "degree:..60", "--candidates", "10000", "--json"));
        assertThat(front.get(front.size() - 1).get("credit").asText()).startsWith("Eq. 20 of Aggarwal");
        String script = """
                import json, sys
                rows = [json.loads(line) for line in sys.stdin]
                for formula in sys.argv[1:]:
                    print(sum(abs(eval(formula, {}, row) - row['sasaki_h21']) for row in rows))
                """;
        String[] command = Stream.concat(
                        Stream.of(Outside.program("python3"), "-c", script),
                        front.stream().map(formula -> formula.get("formula").asText()))
                .toArray(String[]::new);
        List<String> totals =
                Run.withInput(rows, command).requireSuccess().out().lines().toList();
        for (int k = 0; k < front.size(); k++) {
            JsonNode formula = front.get(k);
            assertThat(Double.parseDouble(totals.get(k)))
                    .isCloseTo(
                            formula.get("training_mae").asDouble()
                                            * formula.get("training_entries").asInt()
                                    + formula.get("test_mae").asDouble()
                                            * formula.get("test_entries").asInt(),
                            within(1e-6));
        }
    }
}
