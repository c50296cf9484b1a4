package org.cycat.tests;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** One public server, whose jobs have very little memory. */
@Tag("slow")
class JobsTest {
    private static final String[] PUBLIC = {
        "--only", "links", "--public-url", "https://cy.example.org", "--trust-forwarded-for", "--job-memory", "64"
    };

    @TempDir
    static Path folder;

    private static Server server;

    @BeforeAll
    static void start() {
        server = new Server(folder, PUBLIC);
    }

    @AfterAll
    static void stopsCleanlyAndHasLoggedItsRequests() {
        server.text("/api/v1/health");
        assertThat(server.stop()).isZero();
        assertThat(server.requestLog()).contains("GET /api/v1/health").doesNotContain(server.token());
    }

    private static long submit(HttpRequest.Builder request) {
        HttpResponse<String> response = Server.send(request);
        assertThat(response.statusCode()).as(response.body()).isEqualTo(200);
        return Run.parse(response.body()).get("id").asLong();
    }

    private static JsonNode await(long id, Predicate<JsonNode> condition) {
        for (Instant deadline = Instant.now().plusSeconds(180); ; LockSupport.parkNanos(100_000_000)) {
            JsonNode job =
                    Run.parse(Server.send(server.request("/api/v1/jobs/" + id)).body());
            if (condition.test(job)) {
                return job;
            }
            assertThat(job.get("state").asText()).as(job.toString()).isIn("queued", "running");
            assertThat(Instant.now()).isBefore(deadline);
        }
    }

    private static Predicate<JsonNode> is(String state) {
        return job -> job.get("state").asText().equals(state);
    }

    @Test
    void anUploadIsComparedAndStoredAndItsTextStaysText() {
        byte[] file = "weights,h11,groebner_length\n1 1 1 1 1 1,7,\n1 1 1 1,20,\n".getBytes(UTF_8);
        long id = submit(server.upload("/api/v1/jobs/import", "<b>=1+1.csv", file));

        JsonNode result = await(id, is("done")).get("result");

        assertThat(result.at("/disagreements/0/place").asText()).isEqualTo("line 2");
        assertThat(result.get("new_entries").asInt()).isOne();
        assertThat(server.json("/api/v1/cy4/1-1-1-1-1-1").get("h11").asInt()).isOne();
        for (String page : List.of("/jobs", "/jobs/" + id, "/cy4/1-1-1-1-1-1")) {
            assertThat(Server.send(server.request(page)).body())
                    .contains("&lt;b&gt;=1+1.csv")
                    .doesNotContain("<b>=");
        }
        server.awaitStatus(status -> status.at("/families/cy4/entries").asInt() == 1);
        assertThat(server.json("/api/v1/cy4").get("complete").asBoolean()).isFalse();
        assertThat(server.text("/cy4")).contains("has 1 entries of cy4, and does not know them to be all");
    }

    @Test
    void aJobThatRunsOutOfMemoryFailsAloneAndACancelledOneNeverRuns() {
        long tooLarge = submit(server.upload("/api/v1/jobs/import", "large.csv", new byte[70 << 20]));
        long cancelled = submit(server.form("/api/v1/jobs/formula", "target=h21&candidates=100000000"));
        assertThat(Server.send(server.form("/api/v1/jobs/" + cancelled + "/cancel", ""))
                        .body())
                .contains("cancelled");

        assertThat(await(tooLarge, is("failed")).get("message").asText()).contains("out of memory", "64 MB");
        assertThat(await(cancelled, is("cancelled")).get("percent").isNull()).isTrue();
        assertThat(server.json("/api/v1/cy3?limit=0").get("total").asInt()).isEqualTo(7555);
    }

    @Test
    void aRunningJobSurvivesAKillAndCanBeCancelledFromTheCommandLine() {
        long id = submit(server.form("/api/v1/jobs/bases", "q=degree:..200&seconds=600"));
        ToIntFunction<JsonNode> bases =
                status -> status.at("/families/cy3/bases").asInt();
        server.awaitStatus(status -> bases.applyAsInt(status) > 0);
        List<ProcessHandle> workers =
                ProcessHandle.of(server.pid()).orElseThrow().children().toList();
        assertThat(workers).hasSize(1);

        server.close();
        workers.get(0).onExit().orTimeout(1, TimeUnit.MINUTES).join();
        server = new Server(folder, PUBLIC);
        int before = bases.applyAsInt(server.json("/api/v1/status"));
        server.awaitStatus(status -> bases.applyAsInt(status) > before);
        ProcessHandle worker = ProcessHandle.of(server.pid())
                .orElseThrow()
                .children()
                .findFirst()
                .orElseThrow();

        assertThat(Run.cycat("jobs", Long.toString(id), "--cancel", "--data", folder.toString())
                        .out())
                .contains("cancelled");
        worker.onExit().orTimeout(1, TimeUnit.MINUTES).join();
    }

    @Test
    void behindHttpsTheCookieIsSecure() {
        assertThat(server.signInUrl()).startsWith("https://cy.example.org/sign-in#");
        assertThat(Server.send(Server.form(server.visit("/sign-in"), "token=" + server.token()))
                        .headers()
                        .firstValue("Set-Cookie")
                        .orElseThrow())
                .contains("HttpOnly", "Secure", "SameSite=Strict");
    }

    @Test
    void visitorsComputeLittleAndNotOftenButSearchFreely() {
        Function<String, HttpResponse<String>> ask =
                path -> Server.send(server.visit(path).header("X-Forwarded-For", "192.0.2.9, 192.0.2.1"));
        assertThat(ask.apply("/api/v1/cy3/export?format=bases").body()).contains("100 bases at most");
        assertThat(ask.apply("/api/v1/link?weights=1,900000,1000000,1125000,1500000&degree=9000000")
                        .body())
                .contains("memory limit");

        List<Integer> statuses = Stream.generate(
                        () -> ask.apply("/api/v1/link?weights=1,1,1").statusCode())
                .limit(70)
                .toList();

        assertThat(statuses).startsWith(200).endsWith(429);
        assertThat(ask.apply("/api/v1/cy3?q=nu:1").statusCode()).isEqualTo(200);
        assertThat(Server.send(server.visit("/api/v1/link?weights=1,1,1")
                                .header("X-Forwarded-For", "192.0.2.1, 192.0.2.2"))
                        .statusCode())
                .isEqualTo(200);
        assertThat(server.text("/cy3/1-1-1-1-1")).contains("https://cy.example.org/cy3/1-1-1-1-1");
    }

    @Test
    void aRequestThatCannotWorkIsRefusedBeforeItIsQueued() {
        assertThat(Server.send(server.form("/api/v1/jobs/bases", "q=h12:x")).statusCode())
                .isEqualTo(400);
        assertThat(Server.send(server.form("/api/v1/jobs/import", "")).body()).contains("curl -F file=");
        assertThat(Server.send(server.request("/api/v1/jobs/import")
                                .header("Content-Type", "multipart/form-data; boundary=cut")
                                .POST(HttpRequest.BodyPublishers.ofString("--cut\r\nhalf")))
                        .statusCode())
                .isEqualTo(400);
    }
}
