package org.cycat.tests;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.net.http.HttpRequest;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.ForkJoinPool;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.cycat.catalog.Catalog;
import org.cycat.catalog.Schema;
import org.cycat.catalog.family.weighted.WeightedFamily;
import org.cycat.compute.link.Link;
import org.cycat.compute.weights.WeightParser;
import org.cycat.fill.Registry;
import org.cycat.fill.run.job.Failure;
import org.cycat.fill.run.job.Failures;
import org.cycat.server.cli.Console;
import org.cycat.server.serve.BackgroundFill;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
class BackgroundFailureTest {
    @TempDir
    Path folder;

    @Test
    void anErrorOfOneStageIsKeptAndTheNextStageRuns() throws InterruptedException {
        // The stages fail where they first say what they do.
        Console failing = new Console(
                OutputStream.nullOutputStream(),
                new PrintStream(OutputStream.nullOutputStream(), false, StandardCharsets.UTF_8) {
                    @Override
                    public void println(String line) {
                        throw line.contains("bases")
                                ? new UnsatisfiedLinkError("/private/lib.so")
                                : new StackOverflowError();
                    }
                });
        Failures failures = new Failures();
        try (Catalog catalog = Catalog.open(folder, Schema.STANDARD);
                BackgroundFill fill = new BackgroundFill(
                        catalog,
                        Stream.of("bases", "metrics")
                                .map(Registry.standard()::stage)
                                .toList(),
                        new ForkJoinPool(1),
                        failing,
                        failures)) {
            catalog.links().addAll(WeightedFamily.CY3, List.of(Link.of(WeightParser.parse("1,1,1,1,1"))));
            fill.start();
            Server.await(
                    "the last stage fails",
                    () -> failures.list().stream().anyMatch(each -> each.task().contains("metrics")));
        }
        assertThat(failures.list())
                .contains(new Failure(
                        "Computing the bases of cy3",
                        "A library could not be loaded on the server’s machine.",
                        "UnsatisfiedLinkError: /private/lib.so"));
    }

    @Test
    void aNativeLibraryThatDoesNotLoadFailsTheStageAndTheJob() {
        UnaryOperator<ProcessBuilder> withoutLibraries = process -> {
            process.environment().put("CYCAT_JAVA_OPTIONS", "-Dorg.bytedeco.javacpp.platform=none");
            return process;
        };
        try (Server server = new Server(folder, withoutLibraries, "--only", "metrics")) {
            Server.send(server.form("/api/v1/jobs/training", "geometry=fermat-quintic&recipe=dense&seconds=1"));
            Server.await("both end", () -> {
                JsonNode status = server.json("/api/v1/status");
                return status.get("failed").asBoolean() && status.get("jobs").asInt() == 0;
            });

            assertThat(server.json("/api/v1/status").at("/failures/0/detail").asText())
                    .contains("UnsatisfiedLinkError");
            assertThat(server.json("/api/v1/jobs/1").get("message").asText())
                    .contains("A library could not be loaded", "java.library.path");
            assertThat(Server.send(server.visit("/api/v1/metrics/training")).body())
                    .contains("It failed.")
                    .doesNotContain("java.library.path");
        }
    }

    @Test
    void withoutItsDatabaseAServerFailsAHeadOfItsHealthAndStillGivesItsStatus() {
        try (Server owner = new Server(folder, "--only", "links");
                Server second = new Server(folder, "--only", "links")) {
            Run.of("kill", "-STOP", Long.toString(owner.pid())).requireSuccess();

            assertThat(Server.send(second.visit("/api/v1/health").method("HEAD", HttpRequest.BodyPublishers.noBody()))
                            .statusCode())
                    .isEqualTo(503);
            assertThat(second.json("/api/v1/status").get("failed").asBoolean()).isTrue();
        }
    }

    /** A folder in the place of a lock's file makes all fail that needs the lock. */
    private Path obstruct(String lock) throws IOException {
        return Files.createDirectories(folder.resolve("locks").resolve(lock));
    }

    @Test
    void theStatusTheSiteAndTheLogSayWhatFailedAndOnlyKeepersSeePaths() throws IOException {
        obstruct("build-cy3-bases");
        Path jobs = obstruct("jobs");
        try (Server server = new Server(folder, "--only", "bases");
                Browser browser = new Browser(server.url(), folder)) {
            Server.await(
                    "the bases of the next family are stored",
                    () -> server.json("/api/v1/status").at("/families/k3/bases").asInt() == 95);

            JsonNode status =
                    Run.parse(Server.send(server.visit("/api/v1/status")).body());
            assertThat(status.get("failed").asBoolean()).isTrue();
            assertThat(status.findValuesAsText("task"))
                    .containsExactly("Computing the bases of cy3", "Running the jobs");
            assertThat(status.findValuesAsText("reason")).containsOnly("A file could not be read or written.");
            assertThat(status.toString()).doesNotContain(folder.toString());
            assertThat(server.text("/api/v1/status")).contains(jobs.toString());
            assertThat(Outside.ROOT.resolve("tests/target/server.log"))
                    .content()
                    .contains("Running the jobs failed.", jobs.toString());

            browser.open("/");
            assertThat(browser.find("#failures").getText())
                    .contains("Computing the bases of cy3 failed.")
                    .doesNotContain(folder.toString());
            browser.emulate(1280, 900, "light", true);
            browser.screenshot("failures");
            browser.emulate(375, 900, "dark", true);
            browser.signIn(server);
            assertThat(browser.find("#failures").getText()).contains(jobs.toString());
            browser.screenshot("failures-375");

            Files.delete(jobs);
            Server.await(
                    "the jobs run again",
                    () -> server.json("/api/v1/status").get("failures").size() == 1);
        }
    }
}
