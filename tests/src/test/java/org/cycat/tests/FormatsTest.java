package org.cycat.tests;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.StringReader;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVRecord;
import org.cycat.catalog.export.TableFormat;
import org.cycat.compute.Digests;
import org.cycat.server.search.Download;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Every format is read back by the program it is for, or else by a parser of its syntax. */
class FormatsTest {
    private static final String SEARCH =
            "&q=degree:..12&sort=-h21&columns=label,weights,euler,torsion,unit_coefficients,polynomial";
    private static final int MATCHES = 27;

    @TempDir
    Path folder;

    private static String export(String format) {
        return SmallCatalog.site().text("/api/v1/cy3/export?format=" + format + SEARCH);
    }

    private static JsonNode reference() {
        return Run.parse(export("json"));
    }

    private Path download(Server site, String path) {
        return Server.send(site.request(path), HttpResponse.BodyHandlers.ofFile(folder.resolve("download")))
                .body();
    }

    @Test
    void csvJsonLinesAndThePlainTableHoldWhatJsonHolds() throws IOException {
        JsonNode reference = reference();
        assertThat(reference).hasSize(MATCHES);
        assertThat(reference.get(0).toString())
                .startsWith("{\"label\":\"1-1-1-3-6\",\"weights\":[1,1,1,3,6],\"euler\":-324,");
        assertThat(export("jsonl").lines().map(Run::parse)).containsExactlyElementsOf(reference);
        List<CSVRecord> csv = CSVFormat.RFC4180
                .builder()
                .setHeader()
                .get()
                .parse(new StringReader(export("csv")))
                .getRecords();
        assertThat(csv).hasSize(MATCHES);
        for (int row = 0; row < MATCHES; row++) {
            JsonNode expected = reference.get(row);
            csv.get(row)
                    .toMap()
                    .forEach((column, value) -> assertThat(value)
                            .isEqualTo(
                                    column.equals("weights")
                                            ? expected.get("label").asText().replace('-', ' ')
                                            : expected.get(column).asText()));
        }
        assertThat(export("table").lines().map(line -> line.split(" {2,}", -1).length))
                .hasSize(MATCHES + 1)
                .containsOnly(6);
    }

    @Test
    @Tag("slow")
    void theSageTableIsPython() {
        String script = export("sage") + "import json; print(json.dumps(records))";
        assertThat(Run.withInput(script, Outside.program("python3"), "-").json())
                .isEqualTo(reference());
    }

    @Test
    @Tag("slow")
    void theSageBasisIsPythonOncePowersArePreparsed() {
        String script = SmallCatalog.site()
                .text("/api/v1/cy3/1-1-2-2-6/basis?format=sage")
                .replace("^", "**");
        String count = "import ast, sys; print(len(ast.parse(sys.stdin.read()).body[-1].value.args[0].elts))";
        assertThat(Run.withInput(script, Outside.program("python3"), "-c", count)
                        .json())
                .isEqualTo(SmallCatalog.site().json("/api/v1/cy3/1-1-2-2-6").get("groebner_length"));
    }

    @Test
    void theMathematicaTableIsNestedLists() {
        Matcher script = Pattern.compile(
                        "(?s)\\(\\* .*? \\*\\)\ncolumns = (\\{.*?});\ndata = (\\{.*});\nrecords = Map\\[AssociationThread\\[columns, #] &, data];\n")
                .matcher(export("mathematica"));
        assertThat(script.matches()).isTrue();
        JsonNode data = Run.parse(script.group(2)
                .replace('{', '[')
                .replace('}', ']')
                .replace("True", "true")
                .replace("False", "false"));
        JsonNode reference = reference();
        assertThat(data).hasSize(MATCHES);
        for (int row = 0; row < MATCHES; row++) {
            assertThat(data.get(row)).containsExactlyElementsOf(reference.get(row));
        }
    }

    @Test
    void theLatexTableHasWholeRowsAndBalancedMathematics() {
        List<String> lines = export("latex").lines().toList();
        assertThat(lines.get(1)).isEqualTo("\\begin{longtable}{llrllp{0.5\\linewidth}}");
        assertThat(lines).last().isEqualTo("\\end{longtable}");
        assertThat(lines.stream().filter(line -> line.endsWith(" \\\\")))
                .hasSize(MATCHES + 1)
                .allSatisfy(
                        row -> assertThat(row.split(" & ", -1))
                                .hasSize(6)
                                .allMatch(
                                        cell -> cell.matches(
                                                "(?:[\\w -]+|\\$(?:[^$^_{}&%#]++|[_^]?\\{\\w+})++\\$(?: \\(conjectural\\))?)(?: \\\\\\\\)?")));
    }

    @Test
    @Tag("slow")
    void macaulay2LoadsTheTable() {
        assertThat(Outside.macaulay2(
                        export("macaulay2") + "print(#records, records#0#\"euler\", sum records#0#\"weights\")"))
                .isEqualTo("(27, -324, 12)\n");
    }

    @ParameterizedTest
    @CsvSource({"Wp, 2147483647", "wp, 32003", "Wp, Q", "wp, Q"})
    @Tag("slow")
    void macaulay2LoadsABasisAndComputesTheSame(String order, String field) {
        String script = Run.cycat(
                        "groebner", "20,16,17,27,21", "--order", order, "--field", field, "--format", "macaulay2")
                .requireSuccess()
                .out();
        String monic = "monic = I -> set apply(flatten entries I, g -> g // leadCoefficient g);\n";
        assertThat(Outside.macaulay2(script + monic + "print(monic gens G === monic gens gb ideal jacobian ideal f)"))
                .isEqualTo("true\n");
    }

    @Test
    @Tag("slow")
    void variablesThatWouldCollideInAScriptAreRenamed() {
        String script = Run.cycat("groebner", "--polynomial", "f^3+G^2*f+gamma^2", "--format", "singular")
                .requireSuccess()
                .out();
        assertThat(script).contains("// z1,z2,z3 stand for G,f,gamma.");
        assertThat(Outside.singular(script + "vdim(G);")).isEqualTo("4\n");
    }

    @Test
    @FullCatalog.Needed
    void palpReadsItsInputAndFindsOurHodgeNumbers() {
        String search = "&q=w1:3..&sort=terms&limit=150";
        List<String> palp = Run.withInput(
                        FullCatalog.site().text("/api/v1/cy3/export?format=palp" + search),
                        Outside.program("poly.x"),
                        "-f")
                .out()
                .lines()
                .toList();
        JsonNode ours = FullCatalog.site().json("/api/v1/cy3/export?format=json" + search);
        assertThat(palp).hasSize(150);
        for (int row = 0; row < palp.size(); row++) {
            JsonNode entry = ours.get(row);
            assertThat(palp.get(row))
                    .contains(" M:" + entry.get("terms") + " ")
                    .endsWith("H:%s,%s [%s]".formatted(entry.get("h11"), entry.get("h21"), entry.get("euler")));
        }
    }

    @Test
    @FullCatalog.Needed
    void theCommandLineWritesTheSameBytesInEveryFormat() throws IOException {
        Path file = folder.resolve("written");
        for (Enum<?> format : Stream.<Enum<?>>concat(
                        Stream.of(TableFormat.values()), Stream.of(Download.Archive.values()))
                .toList()) {
            for (boolean gzip : List.of(false, true)) {
                Path served = download(
                        FullCatalog.site(),
                        "/api/v1/cy3/export?q=euler:-6,6+degree:..100&sort=-h11&limit=2&format=" + format + "&gzip="
                                + gzip);
                Run.cycat(
                                "search",
                                "euler:-6,6",
                                "degree:..100",
                                "--sort",
                                "-h11",
                                "--limit",
                                "2",
                                "--format",
                                format.toString(),
                                gzip ? "--gzip" : "--json",
                                "-o",
                                file.toString(),
                                "--data",
                                FullCatalog.site().folder())
                        .requireSuccess();
                assertThat(file).as(format + " " + gzip).isNotEmptyFile().hasSameBinaryContentAs(served);
                Files.delete(served);
            }
        }
    }

    private Map<String, String> unzip(Server site, String path) throws IOException {
        Map<String, String> files = new LinkedHashMap<>();
        try (ZipFile zip = new ZipFile(download(site, path).toFile())) {
            for (ZipEntry entry : Collections.list(zip.entries())) {
                files.put(entry.getName(), new String(zip.getInputStream(entry).readAllBytes(), UTF_8));
            }
        }
        String sums = files.remove("SHA256SUMS");
        assertThat(sums.lines())
                .containsExactlyElementsOf(files.keySet().stream()
                        .map(name -> sha256(files.get(name)) + "  " + name)
                        .toList());
        return files;
    }

    private static String sha256(String text) {
        return HexFormat.of().formatHex(Digests.newSha256().digest(text.getBytes(UTF_8)));
    }

    @Test
    void anArchiveHoldsTheBasisOfEveryMatch() throws IOException {
        Map<String, String> files =
                unzip(SmallCatalog.site(), "/api/v1/cy3/export?format=bases&basis_format=json&q=degree:..7");
        assertThat(files).containsOnlyKeys("1-1-1-1-1.json", "1-1-1-1-2.json", "1-1-1-1-3.json", "1-1-1-2-2.json");
        assertThat(Run.parse(files.get("1-1-1-1-1.json")).get("basis")).hasSize(80);
    }

    @Test
    @FullCatalog.Needed
    void aBundleDescribesItsTable() throws IOException {
        Map<String, String> files = unzip(FullCatalog.site(), "/api/v1/cy3/export?format=bundle");
        JsonNode resource = Run.parse(files.get("datapackage.json")).at("/resources/0");
        String csv = files.get(resource.get("path").asText());
        assertThat(resource.get("hash").asText()).isEqualTo("sha256:" + sha256(csv));
        assertThat(csv.lines())
                .hasSize(7556)
                .first()
                .isEqualTo(String.join(",", resource.at("/schema/fields").findValuesAsText("name")));
    }
}
