package org.cycat.tests;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CommandLineTest {
    @TempDir
    Path folder;

    @Test
    @FullCatalog.Needed
    void theLauncherRunsFromAnyFolderAndPrintsNothingButTheResult() {
        Run run = Run.of(Run.LAUNCHER, "show", "[1,", "1,", "2,", "2,", "6]", "--json");
        assertThat(run.json().get("h21").asInt()).isEqualTo(128);
        assertThat(run.err()).isEmpty();
        Run search = Run.of(
                Run.LAUNCHER,
                "search",
                "ν:27",
                "χ=168",
                "--json",
                "--limit",
                "1",
                "--data",
                FullCatalog.site().folder());
        assertThat(search.json().get("nu").asInt()).isEqualTo(27);
        assertThat(search.err()).isEmpty();
    }

    @Test
    void showOmitsWhatDoesNotApply() {
        JsonNode poincare = Run.cycat("show", "6,10,15", "--degree", "30", "--json", "--hilbert")
                .json();
        assertThat(poincare.fieldNames()).toIterable().doesNotContain("h11", "euler", "nu");
        assertThat(poincare.get("signature").asInt()).isEqualTo(-8);
        assertThat(poincare.get("hilbert")).hasSize(29);
        assertThat(Run.cycat("show", "16,17,20,21,27").out()).containsPattern("torsion +Z/101 {2}\\(conjectural\\)");
        assertThat(Run.cycat("show", "1,3,5,8", "--degree", "16").out()).containsPattern("torsion +0 {2}\\(proved\\)");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "show 0,1,1,1,1 | must be positive, but got zero",
                "show -1,1,1,1,1 | must be positive",
                "show 1 1 -2 1 1 | must be positive",
                "show 1,1 | Too few weights",
                "show 1,1,x,1,1 | 'x' is not a whole number",
                "show 1,1,1,1,99999999999 | too large",
                "show 1,1,1,1,7 | admit no link",
                "show 1,1,1 --degree x | The degree 'x' is not a whole number",
                "show | Missing required parameter",
                "serach | or cycat search",
                "search nu:abc | takes whole numbers",
                "search --columns label,eulr | Unknown column 'eulr'. Did you mean euler?",
                "search --sort hodge | Unknown column 'hodge'",
                "search --format xml | Unknown format 'xml'",
                "search --limit -1 | The limit must be a whole number",
                "search --family cy9 | Unknown family 'cy9'",
                "build --only base | Unknown stage 'base'",
                "build --threads 0 | number of threads",
                "serve --port 70000 | The port must be a whole number",
                "groebner | Give weights",
                "groebner 1,1,1 --field 15 | 15 is not a prime",
                "groebner 1,1,1 --field 4294967311 | neither Q nor a prime below 2^31",
                "groebner 1,1,1 --order dp | neither Wp",
                "groebner --polynomial x^3+y^3+x*y | the term x*y has degree 2, not 3",
                "groebner 1,1,1 --polynomial x^3+y^3 | There are 3 weights",
                "groebner --polynomial x^2*y+x*y^2*0+x^3 --format singular | not isolated",
                "groebner --polynomial x+y^2 | The term x is linear",
                "groebner P(1,1,1)[5] --polynomial x^4+y^4+z^4 | has degree 4, not 5",
                "groebner --from missing.txt | Cannot read missing.txt: no such file"
            })
    void aMistakeGetsStatus2AndItsCause(String command, String cause) {
        Run run = Run.cycat(command.split(" ", -1));
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).contains(cause).doesNotContain("Exception", "\tat ");
    }

    @Test
    void aQueryMistakeIsPointedAt() {
        assertThat(Run.cycat("search", "nu:1 h11:x").err()).endsWith("  nu:1 h11:x\n           ^\n");
    }

    @Test
    void aPortInUseIsNamed() throws IOException {
        try (ServerSocket taken = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            Run run = Run.cycat("serve", "--port", Integer.toString(taken.getLocalPort()), "--data", folder.toString());
            assertThat(run)
                    .isEqualTo(new Run(
                            1,
                            "",
                            "cycat: Port %d on 127.0.0.1 is already in use. Stop the other server, or choose another with --port.\n"
                                    .formatted(taken.getLocalPort())));
        }
    }

    /** A file in the way stops even root, whom permissions do not. */
    @Test
    void anUnwritableFolderIsNamed() throws IOException {
        Path file = Files.createFile(folder.resolve("file"));
        Run run = Run.cycat("build", "--data", file.toString());
        assertThat(run.status()).isOne();
        assertThat(run.err())
                .startsWith(
                        "cycat: Cannot write to the data folder " + file + ": " + file + " is a file, not a folder.");
    }

    @Test
    @Tag("slow")
    void aLimitStopsTheComputationCleanly() {
        assertThat(Run.cycat("groebner", "1,1,12,28,42", "--field", "Q", "--memory", "100"))
                .satisfies(run -> assertThat(run.err()).contains("cycat: Stopped at the memory limit"))
                .returns(1, Run::status);
        assertThat(Run.cycat("groebner", "1,1,12,28,42", "--field", "Q", "--seconds", "1")
                        .err())
                .contains("cycat: Stopped at the time limit");
    }

    @Test
    void groebnerAnswersThatAPolynomialIsNotIsolated() {
        JsonNode answer = Run.cycat("groebner", "--polynomial", "x^3+y^3+z^3-3*x*y*z", "--json")
                .json();
        assertThat(answer.get("isolated").asBoolean()).isFalse();
        assertThat(answer.get("length").isNull()).isTrue();
        assertThat(Run.cycat("groebner", "--polynomial", "x^3+y^2", "--field", "2")
                        .out())
                .contains("This prime divides the degree");
        assertThat(answer.get("evidence").asText()).contains("(1, 1, 1)");
    }

    @Test
    void aFileOfWeightsIsAnsweredInOrderPastABadLine() throws IOException {
        Path file = Files.writeString(folder.resolve("weights.txt"), "1,1,12,28,42\n1,1,1,1,7\n1,1,1,1,1\n");
        Run run = Run.cycat("groebner", "--from", file.toString(), "--json");
        assertThat(run.out().lines().map(line -> Run.parse(line).get("length").asInt()))
                .containsExactly(1824, 80);
        assertThat(run.err()).contains("(1,1,1,1,7) admit no link");
        assertThat(run.status()).isEqualTo(2);
    }

    @Test
    void aSavedBasisComesBackAsItWasComputed() {
        String[] compute = {
            "groebner",
            "--polynomial",
            "x^4+y^4+z^4-5/2*x^2*y*z",
            "--field",
            "Q",
            "--format",
            "text",
            "--save",
            "--data",
            folder.toString()
        };
        String computed = Run.cycat(compute).requireSuccess().out();
        String id = Run.cycat("saved", "1,1,1", "--degree", "4", "--json", "--data", folder.toString())
                .json()
                .get("id")
                .asText();
        assertThat(Run.cycat("basis", id, "--data", folder.toString()).out())
                .isNotEmpty()
                .isEqualTo(computed);
    }

    @Test
    void theExperimentOfThePaperFindsTheSameInvariantsAndOtherLengths() {
        List<JsonNode> rows = Run.cycat("equivalence", "22,29,49,50,75", "--field", "101", "--json")
                .requireSuccess()
                .out()
                .lines()
                .map(Run::parse)
                .toList();
        assertThat(rows)
                .hasSize(10)
                .allMatch(row ->
                        row.get("agreeing").asInt() == 50 && row.get("nu").asInt() == 27);
        assertThat(rows.stream()
                        .map(row -> row.get("lengths").fieldNames().next())
                        .distinct())
                .hasSizeGreaterThan(1);
    }

    @Test
    @FullCatalog.Needed
    void onlyTheTableHasADefaultLimit() {
        String data = FullCatalog.site().folder();
        assertThat(Run.cycat("search", "--data", data).out().lines()).hasSize(51);
        assertThat(Run.cycat("search", "--format", "csv", "--data", data).out().lines())
                .hasSize(7556)
                .first()
                .satisfies(header -> assertThat(header.split(",", -1))
                        .contains(
                                "label",
                                "weights",
                                "degree",
                                "h11",
                                "h21",
                                "euler",
                                "sasaki_h30",
                                "sasaki_h21",
                                "b3",
                                "milnor",
                                "mu_plus",
                                "mu_zero",
                                "mu_minus",
                                "nu",
                                "terms",
                                "unit_coefficients",
                                "groebner_length"));
    }
}
