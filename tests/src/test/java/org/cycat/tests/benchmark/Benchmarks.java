package org.cycat.tests.benchmark;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.cycat.tests.Outside;
import org.cycat.tests.Run;
import org.cycat.tests.Server;

/** The entry point of {@code tests/benchmark}. It measures and prints; it is not a test. */
public final class Benchmarks {
    private Benchmarks() {}

    public static void main(String[] arguments) throws IOException {
        String name = arguments.length > 0 ? arguments[0] : "";
        long seed = arguments.length > 2 ? Long.parseLong(arguments[2]) : new Random().nextInt(1_000_000);
        IntUnaryOperator count = usual -> arguments.length > 1 ? Integer.parseInt(arguments[1]) : usual;
        System.out.printf(
                "Java %s, %d cores, seed %d%n",
                Runtime.version(), Runtime.getRuntime().availableProcessors(), seed);
        switch (name) {
            case "modular" -> EngineBenchmark.modular(count.applyAsInt(200), seed);
            case "rational" -> EngineBenchmark.rational(count.applyAsInt(20), seed);
            case "commands" -> CommandBenchmark.run();
            case "http" -> HttpBenchmark.run(seed);
            case "fourfolds" -> FourfoldBenchmark.run(seed);
            case "routes" -> RouteBenchmark.run();
            case "load" -> LoadBenchmark.run(count.applyAsInt(10), seed);
            case "models" -> ModelBenchmark.run(seed);
            case "epoch" -> MetricBenchmark.epoch(seed);
            case "metrics" -> MetricBenchmark.networks();
            case "algebraic" -> MetricBenchmark.algebraic(seed);
            case "draws" -> MetricBenchmark.draws(3, "--seconds 40 --threads 1", count.applyAsInt(20), seed);
            case "k3-draws" -> MetricBenchmark.draws(2, "--seconds 10", count.applyAsInt(95), seed);
            case "cy4-draws" -> MetricBenchmark.draws(4, "--seconds 55", count.applyAsInt(10), seed);
            case "download" -> HttpBenchmark.largestDownload();
            default ->
                System.out.println(
                        "Usage: tests/benchmark modular|rational|commands|http|routes|fourfolds|load|models|epoch|algebraic|metrics|draws|k3-draws|cy4-draws|download [ENTRIES [SEED]]");
        }
        System.exit(0);
    }

    static double seconds(Runnable work) {
        long started = System.nanoTime();
        work.run();
        return (double) (System.nanoTime() - started) / 1e9;
    }

    static double median(int runs, Runnable work) {
        return IntStream.range(0, runs)
                .mapToDouble(run -> seconds(work))
                .sorted()
                .toArray()[runs / 2];
    }

    /** Runs cycat on the shared catalog, and returns its wall time, peak resident size and output. */
    static String timed(String... arguments) {
        Run run = Run.of(Stream.of(
                                List.of(Outside.program("time"), "-f", "%e s, %M kB resident", Run.LAUNCHER),
                                List.of(arguments),
                                List.of("--data", folder().toString()))
                        .flatMap(List::stream)
                        .toArray(String[]::new))
                .requireSuccess();
        return String.join(" ", arguments) + ": "
                + run.err().lines().reduce((first, last) -> last).orElseThrow() + "\n"
                + run.out().indent(2);
    }

    static long residentMegabytes(Server server) {
        return Long.parseLong(Run.of("ps", "-o", "rss=", "-p", Long.toString(server.pid()))
                        .out()
                        .strip())
                / 1000;
    }

    /** Prints the time of a first request, and the median of later ones. */
    static void request(Server server, String path, int runs) {
        Runnable fetch = () -> assertThat(Server.send(server.request(path), HttpResponse.BodyHandlers.discarding())
                        .statusCode())
                .as(path)
                .isEqualTo(200);
        System.out.printf("%s: first %.0f ms, then %.0f ms%n", path, 1000 * seconds(fetch), 1000 * median(runs, fetch));
    }

    /** The catalog that the benchmarks share. */
    static Path folder() {
        return Outside.ROOT.resolve("tests/target/benchmark-catalog");
    }
}
