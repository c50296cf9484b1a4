package org.cycat.tests;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Who may write at the server's own port. {@link AccessTest} adds nginx and a browser. */
class TokenTest {
    static final String SAVE = "/groebner?weights=1,1,1&action=save";
    private static final List<String> WRITES = List.of(
            SAVE,
            "/api/v1/groebner?weights=1,1,1&save=true",
            "/jobs/bases",
            "/jobs/formula?target=h21",
            "/jobs/training?geometry=fermat-quintic",
            "/jobs/import",
            "/jobs/1/cancel",
            "/api/v1/jobs/bases",
            "/api/v1/jobs/formula?target=h21",
            "/api/v1/jobs/training?geometry=fermat-quintic",
            "/api/v1/jobs/import",
            "/api/v1/jobs/1/cancel");

    private final Server plain = SmallCatalog.site();

    static int status(HttpRequest.Builder request) {
        return Server.send(request).statusCode();
    }

    static void assertOnlyTheTokenWrites(Server server, String url) {
        Function<String, HttpRequest.Builder> visit = path -> HttpRequest.newBuilder(URI.create(url + path));
        String bearer = "Bearer " + server.token();
        String stored =
                server.text("/api/v1/saved") + server.json("/api/v1/jobs").findValues("id");
        for (String path : WRITES) {
            HttpRequest.Builder write = Server.form(visit.apply(path), "");
            HttpResponse<String> refused = Server.send(write);
            assertThat(refused.statusCode()).as(path).isEqualTo(403);
            assertThat(refused.body()).as(path).contains(path.startsWith("/api") ? "Bearer TOKEN" : "id=\"sign-in\"");
            assertThat(status(write.copy().header("Authorization", "Bearer wrong")))
                    .as(path)
                    .isEqualTo(401);
            assertThat(status(write.copy().header("Authorization", bearer).header("Origin", "https://example.org")))
                    .as(path)
                    .isEqualTo(403);
        }
        byte[] file = "1 1 1 1 1 1\n".getBytes(UTF_8);
        assertThat(status(Server.upload(visit.apply("/api/v1/jobs/import"), "a.txt", file)))
                .isEqualTo(403);
        assertThat(server.text("/api/v1/saved") + server.json("/api/v1/jobs").findValues("id"))
                .isEqualTo(stored);

        for (String path : List.of("/api/v1/jobs", "/api/v1/jobs/1", "/jobs/1")) {
            assertThat(status(visit.apply(path))).as(path).isEqualTo(403);
        }
        assertThat(Server.send(visit.apply("/groebner")).body()).contains("may take 5 seconds");
        assertThat(Server.send(visit.apply("/api/v1/cy3/export?format=bases")).body())
                .contains("100 bases at most");
        assertThat(status(visit.apply("/api/v1/cy3?q=nu:1"))).isEqualTo(200);
        assertThat(status(Server.form(visit.apply(SAVE), "").header("Authorization", bearer)))
                .isEqualTo(303);
    }

    @Test
    void onLoopbackOnlyTheTokenWrites() throws IOException {
        assertThat(plain.token())
                .isEqualTo(Files.readString(Path.of(plain.folder(), "token")).strip());
        assertOnlyTheTokenWrites(plain, plain.url());
        assertThat(Server.send(Server.form(plain.visit("/api/v1/jobs/bases"), "q=nu:1"))
                        .headers()
                        .firstValue("Connection"))
                .hasValue("close");
    }

    @ParameterizedTest
    @ValueSource(strings = {"//example.org", "/\\example.org", "/\t/example.org", "https://example.org/"})
    void signingInLeadsToNoOtherSite(String next) {
        assertThat(Server.send(Server.form(
                                plain.visit("/sign-in"), "token=" + plain.token() + "&next=" + Server.encode(next)))
                        .headers()
                        .firstValue("Location"))
                .hasValue("/");
    }
}
