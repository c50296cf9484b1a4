package org.cycat.server.storage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.cycat.catalog.Catalog;
import org.cycat.catalog.export.JsonObject;
import org.cycat.fill.backup.Backups;
import org.cycat.server.cli.Subcommand;
import org.cycat.server.cli.ThreadsOption;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Check the catalog and write it to one file. A server may be running meanwhile.")
public final class BackupCommand extends Subcommand {
    @Parameters(paramLabel = "FILE", description = "The file to write.")
    private Path file;

    @Option(names = "--force", description = "Replace the file if it exists.")
    private boolean force;

    @Mixin
    private ThreadsOption threads;

    @Override
    public Integer call() throws IOException {
        try (Catalog catalog = openExistingCatalog();
                VerifyProgress progress = new VerifyProgress(console)) {
            threads.call(() -> Backups.write(catalog, file, force, progress.verifier(registry())));
        }
        long bytes = Files.size(file);
        if (json) {
            console.printJson(new JsonObject()
                    .put("file", file.toString())
                    .put("bytes", bytes)
                    .fields());
        } else {
            console.println("Wrote and checked %s (%,d bytes).".formatted(file, bytes));
        }
        return 0;
    }
}
