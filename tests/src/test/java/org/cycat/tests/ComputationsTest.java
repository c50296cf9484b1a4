package org.cycat.tests;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.cycat.fill.audit.Auditor;
import org.cycat.fill.computation.Computation;
import org.cycat.fill.parameter.Parameter;
import org.cycat.tests.toy.Toy;
import org.cycat.tests.toy.ToyCycat;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Every computation gives the same on the command line, through the API and from the site's form, each in a catalog of its own. */
@Tag("slow")
class ComputationsTest {
    private static final byte[] FILE = "weights,h11\n1 1 1 1 1 1,7\n".getBytes(StandardCharsets.UTF_8);
    /** A new computation needs a line here. */
    private static final Map<String, String> SAMPLES = Map.of(
            "links", "family=k3",
            "bases", "family=k3&store_bases=true",
            "models", "family=k3",
            "training",
                    "geometry=fermat-quintic&recipe=dense&epochs=1&points=200&width=16&depth=1&test_points=100&curvature_points=100&seed=3",
            "formula", "family=k3&target=b2&using=sasaki_h11,degree&candidates=2000&q=degree:..40",
            "import", "",
            "curves_entries", "",
            "counts", "prime=7&q=a:1..2",
            "spellings", "family=k3&q=w1:1");

    @TempDir
    static Path root;

    private static Server api;
    private static Server pages;

    static List<Computation<?>> computations() {
        return ToyCycat.REGISTRY.computations();
    }

    @BeforeAll
    static void start() {
        api = Toy.serve(root.resolve("api"));
        pages = Toy.serve(root.resolve("pages"));
    }

    @AfterAll
    static void stop() {
        api.close();
        pages.close();
    }

    /** They run in the order of the registry, so each finds what it needs. */
    @ParameterizedTest
    @MethodSource("computations")
    void theResultIsTheSameEveryWay(Computation<?> computation) throws IOException {
        String fields = SAMPLES.get(computation.toString());
        assertThat(fields).as("the sample of " + computation).isNotNull();
        JsonNode expected = timeless(
                Toy.cycat(root.resolve("commands"), words(computation, fields)).json());

        long byApi = Run.parse(submit(api, "/api/v1/jobs/", computation, fields).body())
                .get("id")
                .asLong();
        String page = submit(pages, "/jobs/", computation, fields)
                .headers()
                .firstValue("Location")
                .orElseThrow();
        for (JsonNode job :
                List.of(api.awaitJob(byApi), pages.awaitJob(Long.parseLong(page.substring("/jobs/".length()))))) {
            assertThat(job.get("state").asText()).as(job.toString()).isEqualTo("done");
            assertThat(timeless(job.get("result"))).isEqualTo(expected);
        }
        assertThat(pages.text(page)).contains("done");
        if (!computation.stores()) {
            assertThat(api.json("/api/v1/" + computation + "?" + fields)).isEqualTo(expected);
        }
        for (Auditor auditor : computation.auditors()) {
            assertThat(Stream.of("api", "pages")
                            .map(name -> Toy.cycat(
                                            root.resolve(name),
                                            "records",
                                            auditor.kind().toString())
                                    .out()
                                    .lines()
                                    .sorted()
                                    .toList()))
                    .containsOnly(Toy.cycat(
                                    root.resolve("commands"),
                                    "records",
                                    auditor.kind().toString())
                            .out()
                            .lines()
                            .sorted()
                            .toList());
        }
    }

    @ParameterizedTest
    @MethodSource("computations")
    void aBadValueIsRefusedInTheSameWordsEveryWay(Computation<?> computation) throws IOException {
        for (Parameter<?> parameter : computation.parameters(ToyCycat.REGISTRY.schema())) {
            if (!parameter.choices().isEmpty()
                    || parameter.type() == Parameter.Type.INTEGER
                    || parameter.type() == Parameter.Type.NUMBER) {
                String fields =
                        SAMPLES.get(computation.toString()).replaceFirst("(^|&)" + parameter.name() + "=[^&]*", "")
                                + "&" + parameter.name() + "=x";
                String detail = Run.parse(submit(api, "/api/v1/jobs/", computation, fields)
                                .body())
                        .path("detail")
                        .asText();
                assertThat(detail).as(fields).contains("'x'");
                assertThat(Toy.cycat(root.resolve("commands"), words(computation, fields))
                                .err())
                        .contains(detail);
                assertThat(submit(pages, "/jobs/", computation, fields).statusCode())
                        .isEqualTo(400);
            }
        }
    }

    private static JsonNode timeless(JsonNode result) {
        return ((ObjectNode) result).without("seconds");
    }

    private static boolean needsFile(Computation<?> computation) {
        return computation.parameters(ToyCycat.REGISTRY.schema()).stream()
                .anyMatch(parameter -> parameter.type() == Parameter.Type.FILE
                        && parameter.absence().isRefused());
    }

    private static HttpResponse<String> submit(Server server, String path, Computation<?> computation, String fields) {
        return Server.send(
                needsFile(computation)
                        ? server.upload(path + computation, "file.csv", FILE)
                        : server.form(path + computation, fields));
    }

    private static String[] words(Computation<?> computation, String fields) throws IOException {
        List<String> words = new ArrayList<>(List.of("run", computation.toString(), "--json"));
        for (Parameter<?> parameter : computation.parameters(ToyCycat.REGISTRY.schema())) {
            Stream.of(fields.split("&", -1))
                    .filter(field -> field.startsWith(parameter.name() + "="))
                    .forEach(field -> words.add(parameter.option()
                            + field.substring(parameter.name().length())));
        }
        if (needsFile(computation)) {
            words.add("--file=" + Files.write(root.resolve("file.csv"), FILE));
        }
        return words.toArray(String[]::new);
    }
}
