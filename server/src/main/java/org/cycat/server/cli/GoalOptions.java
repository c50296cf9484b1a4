package org.cycat.server.cli;

import java.nio.file.Path;
import org.cycat.compute.metric.archive.DatasetFile;
import org.cycat.compute.metric.geometry.Geometry;
import org.cycat.compute.metric.sampling.Dataset;
import org.cycat.compute.metric.training.Goal;
import org.cycat.compute.metric.training.Recipe;
import org.cycat.server.operation.Numbers;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** When a training stops, and what it trains on. */
final class GoalOptions {
    @Option(
            names = "--epochs",
            paramLabel = "N",
            description = "Stop after so many epochs. Default: 50 for the paper's recipes.")
    private @Nullable String epochs;

    @Option(
            names = "--seconds",
            paramLabel = "S",
            description = "Stop within so many seconds, before the final measures. Default: 55 for best.")
    private @Nullable String seconds;

    @Option(
            names = "--sigma",
            paramLabel = "S",
            description = "Stop as soon as σ on the validation points is this small.")
    private @Nullable String sigma;

    @Option(
            names = "--dataset",
            paramLabel = "FILE",
            description = "For the paper's recipes: train on cymetric's dataset.npz.")
    private @Nullable Path dataset;

    boolean isGiven() {
        return epochs != null || seconds != null || sigma != null;
    }

    Goal goal(Recipe recipe) {
        return Goal.of(
                recipe,
                epochs == null ? null : (int) Numbers.parse("number of epochs", epochs, 0, Goal.MAX_EPOCHS),
                seconds == null ? null : Numbers.real("number of seconds", seconds),
                sigma == null ? null : Numbers.real("target σ", sigma));
    }

    @Nullable
    Dataset dataset(Geometry geometry) {
        return dataset == null ? null : DatasetFile.read(geometry, Console.readBytes(dataset, DatasetFile.MAX_BYTES));
    }
}
