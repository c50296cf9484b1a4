package org.cycat.tests;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;
import org.cycat.catalog.Schema;
import org.cycat.catalog.family.weighted.WeightedFamily;
import org.cycat.catalog.query.QueryParser;
import org.cycat.compute.BadInputException;
import org.cycat.compute.Digests;
import org.cycat.compute.LimitExceededException;
import org.cycat.compute.cicy.CicyTopology;
import org.cycat.compute.cicy.Configuration;
import org.cycat.compute.metric.archive.CheckpointFile;
import org.cycat.compute.metric.geometry.Ambient;
import org.cycat.compute.metric.geometry.GeometryFile;
import org.cycat.compute.polynomial.PolynomialParser;
import org.cycat.compute.weights.WeightParser;
import org.cycat.fill.reader.Claims;
import org.cycat.fill.reader.PointsFile;
import org.cycat.fill.reader.Source;
import org.cycat.fill.reader.WeightList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Valid inputs with a few random edits give a result or a refusal. The time-out only turns a hang into a failure. */
@Timeout(value = 300, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class FuzzTest {
    private static final int SCALE = Run.LONG ? 10 : 1;
    private static final List<String> PIECES = List.of(
            "",
            " ",
            "\n",
            "\r",
            "\t",
            ",",
            ";",
            "|",
            ":",
            "=",
            "\"",
            "'",
            "#",
            "(",
            ")",
            "[",
            "]",
            "{",
            "}",
            "-",
            "+",
            "*",
            "^",
            "/",
            ".",
            "..",
            "\\",
            "$1",
            "%s",
            "0",
            "1",
            "-1",
            "2147483647",
            "99999999999999999999",
            "1e+99",
            "1e999",
            "NaN",
            "null",
            "[]",
            "{}",
            "x",
            "d",
            "\0",
            "\uFEFF",
            "\u00A0",
            "−",
            "²",
            "٣",
            "İ",
            "\uD835",
            "\u2028");

    /** Edits a text: replaces a stretch by a piece, by a stretch from elsewhere or by many copies, or cuts it short. */
    private static String mutate(String valid, Random random) {
        StringBuilder text = new StringBuilder(valid);
        for (int edits = 1 + random.nextInt(3); edits > 0; edits--) {
            int from = random.nextInt(text.length() + 1);
            int to = Math.min(text.length(), from + random.nextInt(4));
            int other = random.nextInt(valid.length());
            String stretch = valid.substring(other, Math.min(valid.length(), other + 1 + random.nextInt(12)));
            switch (random.nextInt(20)) {
                case 0 -> text.setLength(from);
                case 1 -> text.insert(from, stretch.repeat(random.nextInt(1000)));
                case 2, 3, 4, 5 -> text.replace(from, to, stretch);
                default -> text.replace(from, to, PIECES.get(random.nextInt(PIECES.size())));
            }
        }
        return text.toString();
    }

    private static void fuzz(int rounds, Consumer<String> parser, String... valid) {
        Stream.of(valid).forEach(parser);
        Random random = new Random(Long.getLong("cycat.seed", 7555));
        int refused = 0;
        for (int round = 0; round < rounds * SCALE; round++) {
            String input = mutate(valid[round % valid.length], random);
            try {
                parser.accept(input);
            } catch (BadInputException | LimitExceededException refusal) {
                refused++;
            } catch (RuntimeException | StackOverflowError crash) {
                throw new AssertionError("Round %d crashed on: %s".formatted(round, input), crash);
            }
        }
        assertThat(refused).isPositive();
    }

    @Test
    void queries() {
        fuzz(
                1000,
                text -> QueryParser.parse(Schema.STANDARD.columns(WeightedFamily.CY3), text),
                "(nu:1,3 OR euler:-6..6) NOT h11>=400 w5:40..",
                "P(1,1,2,2,6)[12] label:1-1-1-1-1 unit_coefficients:true best_sigma<0.01");
    }

    @Test
    void weights() {
        fuzz(500, WeightParser::parse, "22-29-49-50-75", "\\mathbb{P}^4_{1, 1, 2, 2, 6}[12]");
        fuzz(250, WeightList::parse, "Title\n[1, 1, 2],\n1 2 2 # remark\n", "w1;w2;degree\n1;\"2\";6\n");
    }

    @Test
    void polynomials() {
        fuzz(
                500,
                text -> PolynomialParser.parse(text, 3),
                "3*x_0**8*x_1-(x_1+1/2*x_2)^2+0.5x_2^3",
                "\\frac{1}{2}z_{1}^{2}+z_2z_3^4",
                "x2y+y4+z3");
    }

    @Test
    void geometries() {
        fuzz(200, GeometryFile::parse, """
                name: a
                factor: x y
                factor: a b c d e
                kahler: 0.7 1.3
                polynomial: x*a+2i*y*b
                polynomial: x*c^4
                 + y*d^4
                """, "factor: a b c d e\nweights: 1 1 1 1 4\npolynomial: a^8+b^8+c^8+d^8+e^2\n");
        fuzz(500, text -> CicyTopology.of(Configuration.parse(text)), "[1|1 1; 4|1 4]", "[2|3 0; 2|0 3; 1|1 1]");
    }

    @Test
    void points() {
        fuzz(
                500,
                text -> PointsFile.parse(text, new Ambient(List.of("x", "y"), List.of(2), List.of(1, 1)), 10),
                "re_x,re_y,im_x,im_y\n1,0.5,-2e-3,0\n",
                "[[1, 0, 0.5, 2], [0, 1, 1, 1]]",
                "Title\n1,5;0;0;1\n");
    }

    @Test
    void checkpoints() throws IOException {
        byte[] file = Files.readAllBytes(
                Outside.ROOT.resolve("compute/src/test/resources/org/cycat/compute/metric/archive/format-1.zip"));
        fuzz(25, text -> CheckpointFile.read(bytes(text)), text(file));
        // An edit of the packed bytes rarely gets past the zip's checksum, so each entry is edited too.
        Map<String, String> entries = new LinkedHashMap<>();
        try (ZipInputStream zip = new ZipInputStream(new ByteArrayInputStream(file))) {
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                entries.put(entry.getName(), text(zip.readAllBytes()));
            }
        }
        entries.keySet().removeIf(name -> !name.endsWith(".json") && !name.endsWith(".npy"));
        entries.forEach((name, content) -> fuzz(
                25,
                text -> {
                    Map<String, String> edited = new LinkedHashMap<>(entries);
                    edited.put(name, text);
                    CheckpointFile.read(zip(edited));
                },
                content));
    }

    @Test
    void imports() {
        fuzz(
                1500,
                text -> read(text.getBytes(UTF_8)),
                "Title\nweights,degree,nu,polynomial\n\"1,1,2\",4,5,x^4+y^4+z^2\n",
                "w1 w2 w3 h11\n1 1 2 3\n",
                "1,1,2\n1 2 2\n",
                "[[1, 1, 2], [1, 2, 3]]",
                "{\"total\":1,\"results\":[{\"weights\":[1,1,2],\"nu\":5.0}],\"next\":null}",
                "{\"num\":1,\"conf\":[[1,1,1],[4,1,4]],\"c2\":[24,50]}\n{\"label\":2,\"configuration\":\"[4|5]\"}\n",
                "5 1 1 1 1 1 M:126 5 N:6 5 H:1,101 [-200]\n1 1 1 1 1 2 d=7 TS M:496 10 F:7 V:1,0,455 [2784]\n",
                "4 1 1 2 r\n6 1 2 3\n",
                "Title:\n[1, 1, 1, 1, 4]\nx_0**8+x_1**8+x_4**2\n[1, 4]\n7\n286\n\n[1, 1, 1]\nx_0*x_1*x_2\n",
                "[1, 1, 1, 3]\nx_0^6 + x_3^2\n47\n[1, 19]\n",
                "1 1 2 2 6 12=d TS H:2 128 M:171 5 N:8 5 P:1 F:1 1\n....\n",
                "weights,d,h^{1,1},$\\chi$,order\n1 1 2,,1,0,wp\n",
                "Num : 1\nNumPs : 2\nNumPol : 2\nEta : -168\nC2 : {24, 50}\n{1, 1}\n{1, 4}\n");
    }

    @Test
    void packedImports() throws IOException {
        String table = "weights,nu\n1 1 1 1 1,5\n";
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream gzip = new GZIPOutputStream(packed)) {
            gzip.write(bytes(table));
        }
        Map<String, String> bundle = new LinkedHashMap<>();
        bundle.put("cy3.csv", table);
        bundle.put("SHA256SUMS", Digests.sha256(bytes(table)) + "  cy3.csv\n");
        fuzz(250, text -> read(bytes(text)), text(packed.toByteArray()), text(zip(bundle)));
    }

    private static void read(byte[] file) {
        Claims.read(List.of(Source.of("file", file)), claim -> {});
    }

    /** A character for each byte, so that the same edits serve for binary files. */
    private static String text(byte[] bytes) {
        return new String(bytes, ISO_8859_1);
    }

    private static byte[] bytes(String text) {
        return text.getBytes(ISO_8859_1);
    }

    private static byte[] zip(Map<String, String> entries) {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(packed)) {
            for (Map.Entry<String, String> named : entries.entrySet()) {
                ZipEntry entry = new ZipEntry(named.getKey());
                entry.setTime(0);
                zip.putNextEntry(entry);
                zip.write(bytes(named.getValue()));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return packed.toByteArray();
    }
}
