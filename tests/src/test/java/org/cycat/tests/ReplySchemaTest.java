package org.cycat.tests;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.dialect.Dialects;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.cycat.catalog.Catalog;
import org.cycat.catalog.Schema;
import org.cycat.compute.regression.Metric;
import org.cycat.compute.regression.Target;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The API's real replies against the schemas that it publishes, on a catalog whose only bases are those of K3 surfaces. */
@Tag("slow")
class ReplySchemaTest {
    private static final String API = "/api/v1";
    private static final SchemaRegistry VALIDATOR = SchemaRegistry.withDialect(Dialects.getOpenApi30());
    private static final String JSON = "application/json";

    @TempDir
    static Path folder;

    private static Server server;
    private static JsonNode description;
    private static JsonNode closed;

    private final Set<String> answered = new HashSet<>();

    @BeforeAll
    static void start() {
        Run.cycat("build", "--family", "k3", "--only", "links,bases,models", "--data", folder.toString())
                .requireSuccess();
        try (Catalog catalog = Catalog.open(folder, Schema.STANDARD)) {
            // As version 0.2 stored it, without the geometry's name.
            catalog.jobs()
                    .cancel(catalog.jobs()
                            .submit("training", "Any title", "{\"geometry\":\"cubic-pair\"}", List.of())
                            .orElseThrow()
                            .id());
        }
        server = new Server(folder, "--only", "links");
        description = server.json(API + "/openapi.json");
        // Published schemas leave room for later keys. Here a key that they do not name is a failure.
        closed = description.deepCopy();
        objectSchemas(closed)
                .filter(schema -> schema.has("properties") && !schema.has("additionalProperties"))
                .toList()
                .forEach(schema -> ((ObjectNode) schema).put("additionalProperties", false));
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    private static Stream<JsonNode> objectSchemas(JsonNode node) {
        return Stream.concat(
                Stream.of(node).filter(own -> own.path("type").asText().equals("object")),
                node.valueStream().flatMap(ReplySchemaTest::objectSchemas));
    }

    @Test
    void noSchemaIsABareObjectAndEveryKeyIsDescribed() {
        for (Map.Entry<String, JsonNode> named :
                description.at("/components/schemas").properties()) {
            assertThat(objectSchemas(named.getValue()))
                    .as(named.getKey())
                    .isNotEmpty()
                    .allSatisfy(schema -> {
                        boolean partOfTheDescription = named.getKey().equals("OpenApi") && schema.has("externalDocs");
                        assertThat(!schema.path("properties").isEmpty()
                                        || !schema.path("additionalProperties").isEmpty()
                                        || partOfTheDescription)
                                .isTrue();
                        assertThat(schema.path("properties")).allMatch(key -> key.has("description"));
                    });
        }
    }

    @Test
    void noScoreOrPredictedTargetLacksItsKey() {
        assertThat(description
                        .at("/components/schemas/Models/properties/results/items/properties")
                        .fieldNames())
                .toIterable()
                .containsAll(Stream.of(Metric.values()).map(Metric::toString).toList());
        assertThat(description
                        .at("/components/schemas/Prediction/properties/predicted/properties")
                        .fieldNames())
                .toIterable()
                .containsExactlyElementsOf(
                        Target.OF_BASIS.stream().map(Target::toString).toList());
    }

    @Test
    void everyEndpointAnswersAsItsSchemaSays() {
        jobs();
        metrics();
        families();
        computations();
        get("/status");
        get("/health");
        get("/openapi.json");
        assertThat(check("/cy3", server.request(API + "/cy3?q=nu:"), 400).has("position"))
                .isTrue();
        check("/jobs", server.visit(API + "/jobs"), 403);

        for (Map.Entry<String, JsonNode> path : description.get("paths").properties()) {
            for (Map.Entry<String, JsonNode> method : path.getValue().properties()) {
                if (method.getValue().at("/responses/200/content").has(JSON)) {
                    assertThat(answered).contains(method.getKey() + " " + path.getKey());
                }
            }
        }
    }

    private void jobs() {
        assertThat(get("/metrics/training").get("geometry").asText()).isEqualTo("cubic-pair");
        post("/jobs/{id}/cancel", "", "1");
        upload("weights,h11\n1 1 1 1 1 1,7\n");
        upload("label,configuration\n7890,[4|5]\n");
        finish(post("/jobs/links", "family=k3"));
        finish(post("/jobs/models", "family=k3"));
        finish(post("/jobs/bases", "q=degree:5"));
        finish(post("/jobs/formula", "family=k3&target=milnor&candidates=1000"));
        get("/jobs");
    }

    private void metrics() {
        JsonNode job = post("/jobs/training", "geometry=fermat-quintic&recipe=dense&seconds=1");
        assertThat(get("/metrics/training").get("geometry").asText()).isEqualTo("fermat-quintic");
        String id = finish(job).at("/result/id").asText();
        assertThat(get("/metrics/training").get("history")).isNotEmpty();
        assertThat(get("/metrics").get("results")).isNotEmpty();
        get("/metrics/{id}", id);
        post("/metrics/{id}/evaluate", "points=1,-1,0,0,0,0,0,0,0,0&quantity=link", id);
    }

    private void families() {
        server.awaitStatus(status -> status.at("/families/cy4/entries").asInt() == 1
                && status.at("/families/cicy/entries").asInt() == 1);
        Map.of("cy3", "1-1-1-1-2", "k3", "1-1-4-6", "cy4", "1-1-1-1-1-1", "cicy", "7890")
                .forEach((family, label) -> {
                    assertThat(get("/" + family + "?columns=all").get("results"))
                            .isNotEmpty();
                    get("/" + family + "/export?format=json&limit=3");
                    get("/" + family + "/{label}", label);
                    if (!family.equals("cicy")) {
                        get("/" + family + "/{label}/basis", label);
                    }
                });
    }

    private void computations() {
        for (String weights : List.of("1,1,1", "1,1,4,6", "1,1,2,2,6", "1,1,1,1,1&degree=3", "1,1,1,1,1,1,1")) {
            get("/link?weights=" + weights);
        }
        assertThat(get("/predict?weights=1,1,4,6").get("predicted")).isNotEmpty();
        assertThat(get("/predict?weights=1,1,1").get("predicted")).isEmpty();
        assertThat(get("/models?family=k3").get("results")).isNotEmpty();
        assertThat(get("/formula?family=k3&target=milnor&candidates=1000").get("results"))
                .isNotEmpty();
        assertThat(get("/groebner?polynomial=" + Server.encode("x^2*y") + "&weights=1,1")
                        .has("evidence"))
                .isTrue();
        get("/groebner?weights=1,1,1&format=json");
        JsonNode saved = post("/groebner", "weights=1,1,1&field=Q&reduce=z1&save=true");
        assertThat(get("/saved").get("results")).isNotEmpty();
        get("/saved/{id}/basis", saved.get("id").asText());
    }

    private void upload(String text) {
        finish(check("/jobs/import", server.upload(API + "/jobs/import", "entries.csv", text.getBytes(UTF_8)), 200));
    }

    private JsonNode finish(JsonNode submitted) {
        String id = submitted.get("id").asText();
        Server.await(
                "the job ends",
                () -> !get("/jobs/{id}", id).get("state").asText().matches("queued|running"));
        JsonNode job = get("/jobs/{id}", id);
        assertThat(job.get("result")).as(job.toString()).isNotEmpty();
        return job;
    }

    private JsonNode get(String address, String... inPath) {
        return check(address.replaceFirst("\\?.*", ""), server.request(filled(address, inPath)), 200);
    }

    private JsonNode post(String path, String fields, String... inPath) {
        return check(path, server.form(filled(path, inPath), fields), 200);
    }

    private static String filled(String address, String... inPath) {
        return API + address.replaceFirst("\\{\\w+}", String.join("", inPath));
    }

    private JsonNode check(String path, HttpRequest.Builder request, int status) {
        HttpResponse<String> response = Server.send(request);
        assertThat(response.statusCode()).as(response.body()).isEqualTo(status);
        String method = response.request().method().toLowerCase(Locale.ROOT);
        String content = status == 200 ? "200/content/application~1json" : "4XX/content/application~1problem+json";
        JsonNode reference =
                description.get("paths").get(API + path).at("/" + method + "/responses/" + content + "/schema");
        JsonNode reply = Run.parse(response.body());
        assertThat(reference.findValuesAsText("$ref"))
                .as("%s %s", method, response.uri())
                .anySatisfy(name -> assertThat(VALIDATOR
                                .getSchema(closed.at(name.substring(1)))
                                .validate(reply))
                        .isEmpty());
        if (status == 200) {
            answered.add(method + " " + API + path);
        }
        return reply;
    }
}
