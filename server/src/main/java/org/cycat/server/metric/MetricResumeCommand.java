package org.cycat.server.metric;

import java.io.IOException;
import org.cycat.catalog.Catalog;
import org.cycat.compute.metric.sampling.Dataset;
import org.cycat.compute.metric.training.Checkpoint;
import org.cycat.compute.metric.training.Goal;
import org.cycat.fill.computation.metric.MetricRun;
import org.cycat.fill.computation.metric.TrainingSettings;
import org.cycat.fill.parameter.Arguments;
import org.cycat.server.cli.Subcommand;
import org.cycat.server.cli.Syntax;
import org.cycat.server.cli.ThreadsOption;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(description = "Finish a run that was stopped, or train a checkpoint further by the given epochs or seconds.")
final class MetricResumeCommand extends Subcommand {
    @Mixin
    private CheckpointArgument argument;

    @Mixin
    private ThreadsOption threads;

    @Override
    protected Syntax syntax() {
        return Syntax.of().with(TrainingSettings.GOAL).with(TrainingSettings.DATASET);
    }

    @Override
    public Integer call() throws IOException {
        Arguments given = arguments();
        Checkpoint checkpoint = argument.load(this).checkpoint();
        Goal goal = checkpoint.measures() == null
                        && TrainingSettings.GOAL.stream().noneMatch(given::has)
                ? checkpoint.plan().goal()
                : TrainingSettings.goal(checkpoint.plan().recipe(), given).after(checkpoint.last());
        Dataset dataset = TrainingSettings.dataset(checkpoint.geometry(), given);
        try (Catalog catalog = openCatalogToWrite()) {
            MetricRun.Trained result = TrainingProgress.follow(
                    console, catalog, threads, at -> new MetricRun(at).resume(checkpoint, goal, dataset));
            TrainingProgress.print(console, json, new MetricReport(result.checkpoint(), result.stored()), false);
        }
        return 0;
    }
}
