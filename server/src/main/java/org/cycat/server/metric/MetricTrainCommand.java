package org.cycat.server.metric;

import java.io.IOException;
import java.nio.file.Path;
import org.cycat.catalog.Catalog;
import org.cycat.compute.Budget;
import org.cycat.fill.computation.Task;
import org.cycat.fill.computation.metric.MetricRun;
import org.cycat.fill.computation.metric.MetricTraining;
import org.cycat.fill.parameter.Arguments;
import org.cycat.server.cli.Syntax;
import org.cycat.server.cli.ThreadsOption;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(description = "Train a metric, and store its checkpoint in the catalog.")
final class MetricTrainCommand extends GeometryCommand {
    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "Write the checkpoint to this file too.")
    private @Nullable Path output;

    @Mixin
    private ThreadsOption threads;

    private final MetricTraining training = new MetricTraining();

    @Override
    protected Syntax syntax() {
        return super.syntax().with(training.parameters(schema()));
    }

    @Override
    public Integer call() throws IOException {
        Arguments given = arguments();
        try (Catalog catalog = openCatalogToWrite()) {
            Task<MetricRun.Trained> task = threads.call(() -> training.plan(catalog, given, Budget.unlimited()));
            MetricRun.Trained result = TrainingProgress.follow(console, catalog, threads, task::run);
            TrainingProgress.print(console, json, new MetricReport(result.checkpoint(), result.stored()), false);
            if (output != null) {
                console.save(output, out -> out.write(catalog.metrics().file(result.stored())));
            }
        }
        return 0;
    }
}
