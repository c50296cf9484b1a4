package org.cycat.tests.benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.cycat.compute.weights.WeightEnumeration;
import org.cycat.compute.weights.WeightSystem;
import org.cycat.tests.Outside;
import org.cycat.tests.Run;
import org.cycat.tests.Server;

/** Training, symbolic regression and predictions, on a catalog that has its bases. */
final class ModelBenchmark {
    private static final int REQUESTS = 3000;

    private ModelBenchmark() {}

    static void run(long seed) throws IOException {
        Path folder = Benchmarks.folder();
        Run.delete(Files.createDirectories(folder));
        time(folder, "build", "--only", "links,bases");
        time(folder, "build", "--only", "models");
        System.out.print(time(folder, "formula", "sasaki_h21", "--seed", Long.toString(seed)));
        time(folder, "predict", "42,28,12,1,1");
        try (Server server = new Server(folder)) {
            Random random = new Random(seed);
            List<WeightSystem> systems = WeightEnumeration.calabiYau(5);
            // The first half warms the server up.
            double[] millis = IntStream.range(0, 2 * REQUESTS)
                    .mapToDouble(request -> {
                        List<Integer> weights = new ArrayList<>(
                                systems.get(random.nextInt(systems.size())).weights());
                        if (request % 2 == 0) {
                            Collections.shuffle(weights, random);
                        }
                        return 1000
                                * Benchmarks.seconds(() ->
                                        server.text("/api/v1/predict?weights=" + Server.encode(weights.toString())));
                    })
                    .skip(REQUESTS)
                    .sorted()
                    .toArray();
            System.out.printf(
                    "A warm prediction: median %.2f ms, 99%% within %.2f ms%n",
                    millis[REQUESTS / 2], millis[REQUESTS * 99 / 100]);
        }
    }

    private static String time(Path folder, String... words) {
        List<String> command = new ArrayList<>(
                List.of(Outside.program("time"), "-f", "%e s, %U s of processor, %M kB resident", Run.LAUNCHER));
        command.addAll(List.of(words));
        command.addAll(List.of("--data", folder.toString()));
        Run run = Run.of(command.toArray(String[]::new)).requireSuccess();
        System.out.println(String.join(" ", words) + ": "
                + run.err().lines().reduce((first, last) -> last).orElseThrow());
        return run.out();
    }
}
