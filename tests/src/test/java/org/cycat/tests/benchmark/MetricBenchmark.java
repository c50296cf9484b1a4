package org.cycat.tests.benchmark;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.cycat.compute.metric.geometry.Geometries;
import org.cycat.compute.metric.sampling.Sampler;
import org.cycat.compute.weights.WeightEnumeration;
import org.cycat.compute.weights.WeightSystem;
import org.cycat.tests.Outside;
import org.cycat.tests.Run;

/** The speed of the paper's recipe, and the accuracy that the recipe best reaches in a given time. */
final class MetricBenchmark {
    private static final int EPOCHS = 6;

    private static final List<String> ALGEBRAIC = List.of(
            "fermat-quintic --seconds 5",
            "fermat-quintic",
            "1,1,1",
            "1,1,1,1",
            "1,1,1,1,1,1",
            "cubic-pair",
            "tetraquadric");

    private static final List<String> TARGETS = List.of(
            "z5z5-quintic --seconds 40",
            "1,1,1,1,2 --seconds 25",
            "1,1,2,2,6 --seconds 25",
            "22,29,49,50,75 --seconds 70",
            "1,1,1,6,9 --seconds 25");

    private MetricBenchmark() {}

    static void epoch(long seed) {
        Sampler sampler = new Sampler(Geometries.FERMAT_QUINTIC.geometry());
        System.out.printf(
                "A million weighted points, warm: %.2f s%n",
                Benchmarks.median(7, () -> sampler.draw(1_000_000, seed, Sampler.Purpose.TEST)));

        for (String recipe : List.of("dense", "spectral")) {
            JsonNode run = train("fermat-quintic --recipe %s --epochs %d --seed %d --curvature-points 100"
                    .formatted(recipe, EPOCHS, seed));
            JsonNode history = Run.of(
                            Run.LAUNCHER,
                            "metric",
                            "show",
                            run.get("id").asText(),
                            "--json",
                            "--data",
                            Benchmarks.folder().toString())
                    .json()
                    .get("history");
            System.out.printf(
                    "An epoch after the first: %.2f s%n",
                    (history.get(EPOCHS).get("seconds").asDouble()
                                    - history.get(1).get("seconds").asDouble())
                            / (EPOCHS - 1));
        }
    }

    static void algebraic(long seed) {
        ALGEBRAIC.forEach(target -> train(target + " --seed " + seed));
        train(Outside.data("generic_quintic.txt") + " --seed " + seed);
    }

    static void networks() {
        TARGETS.forEach(target -> train(target + " --threads 1 --curvature-points 1000"));
    }

    /** The options are those of each training. */
    static void draws(int dimension, String options, int count, long seed) {
        List<WeightSystem> systems = new ArrayList<>(WeightEnumeration.calabiYau(dimension + 2));
        Collections.shuffle(systems, new Random(seed));

        systems.subList(0, count)
                .forEach(weights -> train(weights.label() + " " + options + " --curvature-points 100"));
    }

    private static JsonNode train(String arguments) {
        List<String> command = new ArrayList<>(List.of(
                Outside.program("time"), "-f", "%e s in all, %M kB", Run.LAUNCHER, "metric", "train", "--json"));
        command.addAll(List.of(arguments.split(" ", -1)));
        command.addAll(List.of("--data", Benchmarks.folder().toString()));
        Run run = Run.of(command.toArray(String[]::new));
        if (run.status() != 0) {
            System.out.printf("%s: %s%n", arguments, run.err().strip());
            return MissingNode.getInstance();
        }
        JsonNode result = run.json();
        System.out.printf(
                "%s: σ %.2e, Ricci %.2e, volume off by %.1f errors, not positive at %.0f points, Euler %.1f ± %.1f, %d epochs in %.1f s (%s), degree %s; %s%n",
                arguments,
                result.get("sigma").asDouble(),
                result.get("ricci").asDouble(),
                (result.get("volume").asDouble() - result.get("exact_volume").asDouble())
                        / result.get("volume_error").asDouble(),
                result.get("non_positive").asDouble()
                        * result.get("test_points").asInt(),
                result.get("euler").asDouble(Double.NaN),
                result.get("euler_error").asDouble(Double.NaN),
                result.get("epochs").asInt(),
                result.get("seconds").asDouble(),
                result.get("stop").asText(),
                result.get("algebraic_degree"),
                run.err().lines().reduce((first, last) -> last).orElseThrow());
        return result;
    }
}
