package org.cycat.tests;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.zip.GZIPInputStream;
import org.cycat.catalog.Catalog;
import org.cycat.catalog.Schema;
import org.cycat.catalog.record.basis.EncodedBasis;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ApiTest {
    private final Server site = SmallCatalog.site();

    private HttpRequest.Builder post(String json) {
        return site.request("/api/v1/groebner")
                .header("Content-Type", "application/json")
                .POST(HttpRequest.BodyPublishers.ofString(json));
    }

    @Test
    @FullCatalog.Needed
    void cursorsWalkThroughEveryMatchOnce() {
        Server full = FullCatalog.site();
        String search = "q=nu:1,25&sort=-sasaki_h21&columns=label";
        List<JsonNode> walked = new ArrayList<>();
        String cursor = "";
        do {
            JsonNode page = full.json("/api/v1/cy3?limit=97&" + search + "&cursor=" + cursor);
            page.get("results").forEach(walked::add);
            cursor = page.get("next").textValue();
            assertThat(page.get("total").asInt()).isGreaterThan(1000);
        } while (cursor != null);
        assertThat(walked).containsExactlyElementsOf(full.json("/api/v1/cy3/export?format=json&" + search));
    }

    @Test
    void anEntryHasItsProvenanceAndAnySpellingOfItsWeights() {
        JsonNode entry = site.json("/api/v1/cy3/75,22,49,29,50");
        assertThat(entry.get("label").asText()).isEqualTo("22-29-49-50-75");
        assertThat(entry.at("/provenance/basis/prime").asInt()).isEqualTo(Integer.MAX_VALUE);
    }

    @Test
    @FullCatalog.Needed
    void aBasisWithStoredCoefficientsEqualsAFreshOne() {
        Server full = FullCatalog.site();
        String label = full.json("/api/v1/cy3?sort=groebner_terms&limit=1&q=groebner_terms:"
                        + (EncodedBasis.COSTLY_TERMS + 1) + "..")
                .at("/results/0/label")
                .asText();
        assertThat(full.text("/api/v1/cy3/" + label + "/basis?format=text")
                        .equals(Run.cycat("groebner", label, "--format", "text").out()))
                .isTrue();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "/cy3?q=nu:x | 400 | takes whole numbers",
                "/cy3?columns=eulr | 400 | Did you mean euler?",
                "/cy3?limit=10001 | 400 | from 0 to 10000",
                "/cy3?query=nu:1 | 400 | Unknown parameter 'query'",
                "/cy3?q=nu:1&q=nu:3 | 400 | more than once",
                "/cy3?q=nu:1&cursor=1-1-1-1-1 | 400 | does not belong to this search",
                "/cy3?cursor=0-0-0 | 400 | does not belong",
                "/cy3/export?format=xml | 400 | Unknown format",
                "/cy3/1-1-1-1-7 | 404 | admit no link",
                "/cy3/P(1,1,1,1,1)%5B6%5D | 404 | not Calabi",
                "/cy3?q=label:%22P(1,1,1,1,1)%5B6%5D%22 | 400 | not Calabi",
                "/cy3/1-1-1-1 | 404 | has 5 weights, not 4",
                "/cy3/1-1-1-1-1/basis?format=xml | 400 | Unknown format",
                "/link | 400 | weights is missing",
                "/saved/999/basis | 404 | No saved basis",
                "/groebner?polynomial=x%5E999%2By%5E999%2Bz%5E999 | 422 | memory limit",
                "/nothing | 404 | not found"
            })
    void badInputGetsAProblemDocument(String path, int status, String cause) {
        HttpResponse<String> response = site.get("/api/v1" + path);
        assertThat(response.statusCode()).isEqualTo(status);
        assertThat(response.headers().firstValue("Content-Type")).hasValue("application/problem+json");
        assertThat(Run.parse(response.body()).get("detail").asText()).contains(cause);
    }

    @Test
    void aParameterThatCannotBeDecodedIsRefusedAndNotDropped() {
        HttpResponse<String> response = Server.send(site.request("/api/v1/groebner")
                .header("Content-Type", "application/x-www-form-urlencoded")
                .POST(HttpRequest.BodyPublishers.ofString("weights=1,1,1&field=Q%")));
        assertThat(response.body()).contains("must be written %25");
    }

    /** The tag rightly changes while the indexes catch up with what an earlier test wrote. */
    private static void awaitIndexes(Server site) {
        try (Catalog catalog = Catalog.open(Path.of(site.folder()), Schema.STANDARD)) {
            site.awaitStatus(status -> site.get("/api/v1/cy3?limit=0")
                    .headers()
                    .firstValue("ETag")
                    .orElseThrow()
                    .endsWith(("-" + catalog.database().state().revision())
                                    .repeat(Schema.STANDARD.families().size())
                            + '"'));
        }
    }

    @Test
    @FullCatalog.Needed
    void readsAreTaggedCompressedAndOpenToOtherSites() throws IOException {
        Server full = FullCatalog.site();
        awaitIndexes(full);
        HttpResponse<InputStream> first = Server.send(
                full.request("/api/v1/cy3/export")
                        .header("Accept-Encoding", "gzip")
                        .header("Origin", "https://example.org"),
                HttpResponse.BodyHandlers.ofInputStream());
        assertThat(new String(new GZIPInputStream(first.body()).readAllBytes(), UTF_8).lines())
                .hasSize(7556);
        assertThat(first.headers().firstValue("Access-Control-Allow-Origin")).hasValue("*");
        String tag = first.headers().firstValue("ETag").orElseThrow();
        assertThat(Server.send(full.request("/api/v1/cy3/export").header("If-None-Match", tag))
                        .statusCode())
                .isEqualTo(304);
        assertThat(Server.send(full.request("/api/v1/cy3/export").header("If-None-Match", "\"other\""))
                        .statusCode())
                .isEqualTo(200);
    }

    @Test
    void theDescriptionListsAddressesThatAnswerToItsOwnExamples() {
        JsonNode paths = site.json("/api/v1/openapi.json").get("paths");
        assertThat(paths.fieldNames())
                .toIterable()
                .contains("/api/v1/cy3", "/api/v1/cy3/export", "/api/v1/cy3/{label}/basis", "/api/v1/status");
        for (Map.Entry<String, JsonNode> path : paths.properties()) {
            String address = path.getKey() + "?";
            for (JsonNode parameter : path.getValue().at("/get/parameters")) {
                String name = parameter.get("name").asText();
                String example = Server.encode(parameter.at("/schema/example").asText());
                address = parameter.get("in").asText().equals("path")
                        ? address.replace("{" + name + "}", example)
                        : address + name + "=" + example + "&";
            }
            if (path.getValue().has("get") && !path.getKey().matches(".*(\\{id}|training).*")) {
                assertThat(site.text(address)).isNotEmpty();
            }
        }
    }

    @Test
    void aPostedPolynomialGetsWhatTheCommandPrintsAndCanBeSaved() {
        JsonNode answer = Run.parse(Server.send(
                        post(
                                "{\"polynomial\": \"x^3+x*y^3+z^2\", \"weights\": [6, 4, 9], \"field\": \"Q\", \"save\": true}"))
                .body());
        assertThat(answer.get("milnor").asInt()).isEqualTo(7);
        assertThat(answer.get("proved").asBoolean()).isFalse();
        assertThat(site.text("/api/v1/saved/" + answer.get("id") + "/basis?format=singular"))
                .isEqualTo(
                        Run.cycat("groebner", "--polynomial", "x^3+x*y^3+z^2", "--field", "Q", "--format", "singular")
                                .out());
        assertThat(site.text("/link?weights=4,6,9&degree=18")).contains("/saved/" + answer.get("id"));
    }

    @Test
    void anotherSiteCanNeitherStartWorkNorReadWhatWasSaved() throws IOException {
        String cubic = "{\"weights\": \"1,1,1\", \"save\": true}";
        assertThat(Server.send(post(cubic).header("Origin", "https://example.org"))
                        .statusCode())
                .isEqualTo(403);
        assertThat(Server.send(site.request("/api/v1/groebner?weights=1,1,1").header("Sec-Fetch-Site", "cross-site"))
                        .statusCode())
                .isEqualTo(403);
        assertThat(site.get("/api/v1/saved").headers().firstValue("Access-Control-Allow-Origin"))
                .isEmpty();
        try (Socket socket = new Socket(
                InetAddress.getLoopbackAddress(), URI.create(site.url()).getPort())) {
            socket.getOutputStream()
                    .write("GET /api/v1/saved HTTP/1.1\r\nHost: example.org\r\nConnection: close\r\n\r\n"
                            .getBytes(UTF_8));
            assertThat(new String(socket.getInputStream().readAllBytes(), UTF_8))
                    .startsWith("HTTP/1.1 403");
        }
    }

    @Test
    void markupInAQueryOrAPolynomialStaysText() {
        String markup = Server.encode("\"><script>alert(1)</script>");
        for (String path : List.of(
                "/?q=" + markup,
                "/cy3/statistics?x=" + markup,
                "/groebner?polynomial=" + markup,
                "/link?weights=" + markup)) {
            assertThat(site.get(path).body()).contains("&lt;script").doesNotContain("<script>alert");
        }
    }
}
