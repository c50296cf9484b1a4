package org.cycat.server.metric;

import java.io.IOException;
import java.nio.file.Path;
import org.cycat.catalog.Catalog;
import org.cycat.catalog.record.metric.MetricStore;
import org.cycat.catalog.record.metric.StoredMetric;
import org.cycat.compute.Digests;
import org.cycat.compute.metric.archive.CheckpointFile;
import org.cycat.compute.metric.training.Checkpoint;
import org.cycat.fill.computation.metric.CheckpointCheck;
import org.cycat.server.cli.Console;
import org.cycat.server.cli.Subcommand;
import org.cycat.server.cli.ThreadsOption;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(description = "Add a checkpoint file to the catalog. Its measures are taken again, not believed.")
final class MetricImportCommand extends Subcommand {
    @Parameters(paramLabel = "FILE", description = "A checkpoint file.")
    private Path file;

    @Mixin
    private ThreadsOption threads;

    @Override
    public Integer call() throws IOException {
        byte[] bytes = Console.readBytes(file, CheckpointFile.MAX_BYTES);
        Checkpoint claimed = CheckpointFile.read(bytes);
        try (Catalog catalog = openCatalogToWrite()) {
            StoredMetric stored = catalog.metrics().find(claimed.id()).orElse(null);
            console.note((stored == null ? "" : "The catalog has this checkpoint already. ")
                    + "Measuring the metric again.");
            if (stored == null) {
                Checkpoint checked = threads.call(claimed::measuredAgain);
                claimed.falseClaim(checked).ifPresent(claim -> console.note("The file is wrong: " + claim + "."));
                stored =
                        catalog.metrics().add(checked, null, file.getFileName() + ", SHA-256 " + Digests.sha256(bytes));
            } else {
                stored = checkAgain(catalog.metrics(), stored);
            }
            TrainingProgress.print(
                    console, json, new MetricReport(catalog.metrics().read(stored), stored), false);
        }
        return 0;
    }

    /** The metric that is measured is the stored one, which may be cited. */
    private StoredMetric checkAgain(MetricStore metrics, StoredMetric stored) throws IOException {
        Checkpoint held = metrics.read(stored);
        threads.call(() -> CheckpointCheck.run(stored, held)).ifPresent(fault -> {
            metrics.correct(stored, fault.truth());
            console.note("The stored record was wrong, and has been corrected: " + fault.problem() + ".");
        });
        return metrics.find(stored.id()).orElseThrow();
    }
}
