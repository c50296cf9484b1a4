package org.cycat.server.metric;

import org.cycat.server.cli.CommandGroup;

/** The commands under {@code cycat metric}. */
public final class MetricCommands {
    private MetricCommands() {}

    public static CommandGroup group() {
        return new CommandGroup("Train Ricci-flat metrics, and find, evaluate and exchange their checkpoints.")
                .with("train", new MetricTrainCommand())
                .with("resume", new MetricResumeCommand())
                .with("list", new MetricListCommand())
                .with("show", new MetricShowCommand())
                .with("evaluate", new MetricEvaluateCommand())
                .with("export", new MetricExportCommand())
                .with("import", new MetricImportCommand())
                .with("delete", new MetricDeleteCommand())
                .with("geometry", new MetricGeometryCommand())
                .with("sample", new MetricSampleCommand())
                .with("reproduce", new MetricReproduceCommand());
    }
}
