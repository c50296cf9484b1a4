package org.cycat.tests;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.cycat.catalog.Catalog;
import org.cycat.fill.Registry;
import org.cycat.fill.computation.Stage;
import org.cycat.fill.run.job.JobRunner;
import org.cycat.server.cli.Console;
import org.cycat.server.cli.Session;
import org.cycat.server.http.Address;
import org.cycat.server.http.Site;
import org.cycat.server.serve.Serving;

/** A real server on a free port: {@code ./cycat serve} in a process of its own, or the same in this one. */
public final class Server implements AutoCloseable {
    private static final HttpClient CLIENT =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private static final Duration PATIENCE = Duration.ofMinutes(8);

    /** Null for one in this process. */
    private final Process process;

    private final Runnable end;
    private final Path folder;
    private final String url;
    private final String signInUrl;

    public Server(Path folder) {
        this(folder, "--only", "links,bases,models");
    }

    public Server(Path folder, String... options) {
        this(folder, UnaryOperator.identity(), options);
    }

    Server(Path folder, UnaryOperator<ProcessBuilder> preparation, String... options) {
        Run.requireSlow("the launcher");
        this.folder = folder;
        try {
            process = preparation
                    .apply(new ProcessBuilder(Stream.concat(
                                    Stream.of(
                                            Run.LAUNCHER,
                                            "serve",
                                            "--port",
                                            "0",
                                            "--json",
                                            "--data",
                                            folder.toString()),
                                    Stream.of(options))
                            .toList()))
                    .redirectError(ProcessBuilder.Redirect.appendTo(
                            Outside.ROOT.resolve("tests/target/server.log").toFile()))
                    .start();
            end = () -> process.destroyForcibly().onExit().join();
            Runtime.getRuntime().addShutdownHook(new Thread(this::close));
            JsonNode announced = Run.parse(process.inputReader(UTF_8).readLine());
            url = announced.get("url").asText().replaceFirst("/$", "");
            signInUrl = announced.get("sign_in_url").asText();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** In this process, so it needs no jar. It fills these stages, and its jobs start the main class. */
    public Server(Registry registry, Class<?> main, Path folder, List<Stage> stages) {
        this.folder = folder;
        process = null;
        CompletableFuture<Site> started = new CompletableFuture<>();
        CountDownLatch asked = new CountDownLatch(1);
        Console silent = new Console(
                OutputStream.nullOutputStream(), new PrintStream(OutputStream.nullOutputStream(), false, UTF_8));
        Serving serving = new Serving(
                new Session(registry, main, silent),
                stages,
                Address.of("127.0.0.1", 0, null, false),
                new JobRunner.Limits(PATIENCE, 1024),
                new ForkJoinPool());
        CompletableFuture<Void> ended = CompletableFuture.runAsync(
                () -> {
                    try (Catalog catalog = Catalog.open(folder, registry.schema())) {
                        serving.serve(catalog, (site, failures) -> {
                            started.complete(site);
                            asked.await();
                        });
                    } catch (IOException | InterruptedException e) {
                        throw new IllegalStateException(e);
                    }
                },
                work -> new Thread(work, "server").start());
        end = () -> {
            asked.countDown();
            ended.join();
        };
        Site site = (Site) CompletableFuture.anyOf(started, ended).join();
        url = site.url().replaceFirst("/$", "");
        signInUrl = site.signInUrl();
    }

    /** The job, once it has ended. */
    public JsonNode awaitJob(long id) {
        await(
                "job " + id + " ends",
                () -> !List.of("queued", "running")
                        .contains(json("/api/v1/jobs/" + id).get("state").asText()));
        return json("/api/v1/jobs/" + id);
    }

    public String url() {
        return url;
    }

    String signInUrl() {
        return signInUrl;
    }

    String token() {
        return signInUrl.substring(signInUrl.indexOf('=') + 1);
    }

    String requestLog() {
        try (Stream<Path> logs = Files.list(folder.resolve("logs"))) {
            return Files.readString(
                    logs.filter(file -> file.getFileName().toString().startsWith("requests"))
                            .max(Comparator.naturalOrder())
                            .orElseThrow());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public long pid() {
        return process.pid();
    }

    public String folder() {
        return folder.toString();
    }

    /** A request with the token. */
    public HttpRequest.Builder request(String path) {
        return visit(path).header("Authorization", "Bearer " + token());
    }

    /** A request without it. */
    HttpRequest.Builder visit(String path) {
        return HttpRequest.newBuilder(URI.create(url + path));
    }

    public static <T> HttpResponse<T> send(HttpRequest.Builder request, HttpResponse.BodyHandler<T> handler) {
        try {
            return CLIENT.send(request.build(), handler);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }

    public static HttpResponse<String> send(HttpRequest.Builder request) {
        return send(request, HttpResponse.BodyHandlers.ofString());
    }

    public HttpResponse<String> get(String path) {
        return send(request(path));
    }

    public String text(String path) {
        HttpResponse<String> response = get(path);
        assertThat(response.statusCode()).as(response.body()).isEqualTo(200);
        return response.body();
    }

    public JsonNode json(String path) {
        return Run.parse(text(path));
    }

    public JsonNode awaitStatus(Predicate<JsonNode> condition) {
        Instant deadline = Instant.now().plus(PATIENCE);
        while (true) {
            JsonNode status = json("/api/v1/status");
            if (condition.test(status)) {
                return status;
            }
            assertThat(Instant.now().isBefore(deadline) && !status.get("failed").asBoolean())
                    .as(status.toString())
                    .isTrue();
            LockSupport.parkNanos(Duration.ofMillis(200).toNanos());
        }
    }

    static void await(String what, BooleanSupplier condition) {
        Instant deadline = Instant.now().plus(Duration.ofMinutes(2));
        while (!condition.getAsBoolean()) {
            assertThat(Instant.now()).as(what).isBefore(deadline);
            LockSupport.parkNanos(Duration.ofMillis(50).toNanos());
        }
    }

    public static String encode(String text) {
        return URLEncoder.encode(text, UTF_8);
    }

    /** A request with one file, as a browser's form sends it. */
    public HttpRequest.Builder upload(String path, String name, byte[] content) {
        return upload(request(path), name, content);
    }

    static HttpRequest.Builder upload(HttpRequest.Builder request, String name, byte[] content) {
        String head = "--cut\r\nContent-Disposition: form-data; name=\"file\"; filename=\"" + name + "\"\r\n\r\n";
        return request.header("Content-Type", "multipart/form-data; boundary=cut")
                .POST(HttpRequest.BodyPublishers.concat(
                        HttpRequest.BodyPublishers.ofString(head),
                        HttpRequest.BodyPublishers.ofByteArray(content),
                        HttpRequest.BodyPublishers.ofString("\r\n--cut--\r\n")));
    }

    public HttpRequest.Builder form(String path, String fields) {
        return form(request(path), fields);
    }

    static HttpRequest.Builder form(HttpRequest.Builder request, String fields) {
        return request.header("Content-Type", "application/x-www-form-urlencoded")
                .POST(HttpRequest.BodyPublishers.ofString(fields));
    }

    /** Asks it to stop, as a service manager would, and returns its exit status. */
    int stop() {
        process.destroy();
        return process.onExit().join().exitValue();
    }

    /** A process is killed outright, as in a crash. */
    @Override
    public void close() {
        end.run();
    }
}
