package org.cycat.server.metric;

import java.io.File;
import java.nio.file.Path;
import org.cycat.catalog.Catalog;
import org.cycat.catalog.record.metric.StoredMetric;
import org.cycat.compute.BadInputException;
import org.cycat.compute.metric.archive.CheckpointFile;
import org.cycat.server.cli.Console;
import org.cycat.server.cli.Subcommand;
import picocli.CommandLine.Parameters;

/** The checkpoint that a command works on. A file needs no catalog. */
final class CheckpointArgument {
    @Parameters(paramLabel = "ID", description = "The id of a checkpoint in the catalog, or a checkpoint file.")
    private String name = "";

    MetricReport load(Subcommand command) {
        if (!name.matches("\\p{XDigit}+") || new File(name).isFile()) {
            return new MetricReport(
                    CheckpointFile.read(Console.readBytes(Path.of(name), CheckpointFile.MAX_BYTES)), null);
        }
        try (Catalog catalog = command.openCatalog()) {
            StoredMetric stored = MetricSearch.find(catalog, name, BadInputException::new);
            return new MetricReport(catalog.metrics().read(stored), stored);
        }
    }
}
