package org.cycat.server.cluster;

import java.io.IOException;
import org.cycat.catalog.Catalog;
import org.cycat.fill.run.slurm.Cluster;
import org.cycat.server.cli.ThreadsOption;
import org.cycat.server.storage.MergeCommand;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(description = "Take into the catalog what a run's tasks have finished so far. It is safe to repeat.")
final class ClusterMergeCommand extends ClusterRunCommand {
    @Mixin
    private ThreadsOption threads;

    @Override
    void run(Cluster cluster) throws IOException {
        // A mistyped folder should fail before a catalog is made.
        cluster.folder().plan();
        try (Catalog catalog = openCatalogToWrite()) {
            MergeCommand.print(console, json, threads.call(() -> cluster.merge(catalog, registry())), false);
        }
    }
}
