package org.cycat.tests;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import org.cycat.compute.Budget;
import org.cycat.compute.metric.archive.CheckpointFile;
import org.cycat.compute.metric.calculus.Complex;
import org.cycat.compute.metric.calculus.Vectors;
import org.cycat.compute.metric.geometry.GeometryFile;
import org.cycat.compute.metric.sampling.Sampler;
import org.cycat.compute.metric.training.Checkpoint;
import org.cycat.server.metric.Evaluation;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Clients that leave, and requests that would take minutes. The server computes one thing at a time. */
@Tag("slow")
class HttpTest {
    /** It would take all of its minute. */
    private static final String SLOW = "/api/v1/groebner?weights=1,1,12,28,42&field=Q";

    private static final String QUICK = "/api/v1/groebner?weights=1,1,1";

    @TempDir
    static Path folder;

    private static Server server;

    @BeforeAll
    static void start() {
        server = new Server(folder, "--only", "links", "--threads", "1");
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    private static void write(Socket socket, String line, String more) throws IOException {
        socket.getOutputStream()
                .write("%s HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer %s\r\n%s\r\n"
                        .formatted(line, server.token(), more)
                        .getBytes(UTF_8));
    }

    private static Socket ask(String url, String line) throws IOException {
        Socket socket =
                new Socket(InetAddress.getLoopbackAddress(), URI.create(url).getPort());
        write(socket, line, "Content-Length: 0\r\n");
        return socket;
    }

    private static void awaitComputations(int count) {
        Server.await(
                count + " computations run",
                () -> server.json("/api/v1/status").get("computations").asInt() == count);
    }

    /** The status with which a request has ended, by the log. 499 is for one whose client has left. */
    private static String awaitEnd(String line) {
        String logged = line + " HTTP/1.1\" ";
        Server.await(line + " ends", () -> server.requestLog().contains(logged));
        String log = server.requestLog();
        return log.substring(log.indexOf(logged) + logged.length()).substring(0, 3);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "GET " + SLOW + "&order=Wp",
                "POST /groebner?weights=1,1,12,28,42&field=Q",
                "POST /predict?weights=1,1,1,1,1,1&degree=12",
                "GET /api/v1/formula?target=h21&candidates=100000000",
                "POST /formula?target=h21&candidates=100000000"
            })
    void aComputationStopsWhenItsClientLeaves(String line) throws IOException {
        Socket client = ask(server.url(), line);
        awaitComputations(1);
        client.close();

        assertThat(awaitEnd(line)).isEqualTo("499");
        assertThat(Server.send(server.visit(QUICK)).statusCode()).isEqualTo(200);
    }

    @Test
    void soDoesTheCheckOfAGeometryToTrainOn() {
        String geometry = """
                factor: a b c d e
                weights: 1 1 12 28 42
                polynomial: (a+2*b)^84 + (a^12+3*b^12+a^5*b^7+c)^7 + (a^27*b+b^28+a^4*c^2+d)^3 + (a^42+b^2*c*d+e)^2 + a*b*c*d*e
                """;
        assertThatThrownBy(() -> GeometryFile.parse(geometry, cancelledAfter(1000)))
                .isInstanceOf(CancellationException.class);
    }

    @Test
    void soDoesTheEvaluationOfAMetric() throws IOException {
        Checkpoint checkpoint = CheckpointFile.read(Files.readAllBytes(
                Outside.ROOT.resolve("compute/src/test/resources/org/cycat/compute/metric/archive/format-1.zip")));
        Complex[] point = new Sampler(checkpoint.geometry())
                .draw(1, 0, Sampler.Purpose.DESIGN)
                .point(0);
        double[] parts = new double[2 * point.length];
        Vectors.toParts(point, parts, 0);
        String points = Arrays.stream(parts)
                .mapToObj(Double::toString)
                .collect(Collectors.joining(",", "", "\n"))
                .repeat(100);
        assertThatThrownBy(
                        () -> Evaluation.of(checkpoint, points, Evaluation.Quantity.METRIC, 100, cancelledAfter(150)))
                .isInstanceOf(CancellationException.class);
    }

    private static Budget cancelledAfter(int checks) {
        AtomicInteger left = new AtomicInteger(checks);
        return new Budget(Budget.FOREVER, Long.MAX_VALUE, () -> left.decrementAndGet() < 0);
    }

    @Test
    void soDoesOneBehindNginx(@TempDir Path scratch) throws IOException {
        String line = "GET " + SLOW + "&format=text";
        try (Nginx nginx = new Nginx(scratch, Nginx.freePort(), server, "proxy_http_version 1.1;")) {
            Socket client = ask(nginx.url(), line);
            awaitComputations(1);
            client.close();
            assertThat(awaitEnd(line)).isEqualTo("499");
        }
    }

    @Test
    void oneThatWaitsGivesUpItsPlaceAndOneThatStaysGoesOn() throws IOException {
        try (Socket staying = ask(server.url(), "GET " + SLOW)) {
            awaitComputations(1);
            String waiting = "GET /api/v1/predict?weights=1,1,2,2,6";
            ask(server.url(), waiting).close();

            assertThat(awaitEnd(waiting)).isEqualTo("499");
            assertThat(server.json("/api/v1/status").get("computations").asInt())
                    .isOne();
            assertThat(staying.getInputStream().available()).isZero();
        }
        awaitComputations(0);
    }

    @Test
    void aClientThatSendsItsNextRequestEarlyHasNotLeft() throws IOException {
        try (Socket client = ask(server.url(), "GET /api/v1/formula?target=h21&candidates=60000")) {
            awaitComputations(1);
            write(client, "GET " + QUICK, "Connection: close\r\n");
            assertThat(new String(client.getInputStream().readAllBytes(), UTF_8))
                    .containsSubsequence("HTTP/1.1 200", "test_mae", "HTTP/1.1 200", "milnor");
        }
    }

    @Test
    void anArchiveStopsWhenItsClientLeaves() throws IOException {
        // Nothing is sent during its first basis, so no failing write can stop it.
        String line = "GET /api/v1/cy3/export?format=bases&sort=-milnor";
        ask(server.url(), line).close();
        assertThat(awaitEnd(line)).isEqualTo("499");
    }

    @Test
    void twoClicksOnComputeLeaveOneComputationAndLeavingThePageNone() {
        try (Browser browser = new Browser(server.url(), folder)) {
            browser.signIn(server);
            browser.open("/groebner?weights=42,28,12,1,1&field=Q");
            // The driver would wait for the answer to the first click.
            browser.evaluate("""
                    void (async () => {
                      const button = document.querySelector('#compute button');
                      const started = async () => {
                        while (!(await (await fetch('/api/v1/status')).json()).computations);
                      };
                      button.form.action = '/groebner?first';
                      button.click();
                      await started();
                      button.form.action = '/groebner?second';
                      button.click();
                      await new Promise(resolve => setTimeout(resolve, 2000));
                      location = '/about';
                    })()""");
            assertThat(List.of(awaitEnd("POST /groebner?first"), awaitEnd("POST /groebner?second")))
                    .containsOnly("499");
            assertThat(Server.send(server.visit(QUICK)).statusCode()).isEqualTo(200);
        }
    }

    @Test
    void headOfAnArchiveComputesNoBasis() throws IOException {
        String line = "HEAD /api/v1/cy3/export?format=bases&sort=-h11";
        try (Socket client = ask(server.url(), line)) {
            // With its 7555 bases it would not end for many minutes.
            assertThat(awaitEnd(line)).isEqualTo("200");
            assertThat(new String(client.getInputStream().readNBytes(12), UTF_8))
                    .isEqualTo("HTTP/1.1 200");
        }
    }
}
