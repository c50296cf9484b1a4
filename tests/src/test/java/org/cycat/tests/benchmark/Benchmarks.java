package org.cycat.tests.benchmark;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Random;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.cycat.tests.Outside;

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
            case "models" -> ModelBenchmark.run(seed);
            case "epoch" -> MetricBenchmark.epoch(seed);
            case "metrics" -> MetricBenchmark.best(seed);
            case "draws" -> MetricBenchmark.draws(count.applyAsInt(20), seed);
            case "download" -> HttpBenchmark.largestDownload();
            default ->
                System.out.println(
                        "Usage: tests/benchmark modular|rational|commands|http|models|epoch|metrics|draws|download [ENTRIES [SEED]]");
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

    /** The catalog that the benchmarks share. */
    static Path folder() {
        return Outside.ROOT.resolve("tests/target/benchmark-catalog");
    }
}
