package org.cycat.server.storage;

import java.io.IOException;
import java.nio.file.Path;
import org.cycat.fill.audit.Status;
import org.cycat.fill.backup.Backups;
import org.cycat.server.cli.Subcommand;
import org.cycat.server.cli.ThreadsOption;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(description = "Make a catalog from a backup, in a folder that has none, and check it.")
public final class RestoreCommand extends Subcommand {
    @Parameters(paramLabel = "FILE", description = "A file that 'cycat backup' wrote.")
    private Path file;

    @Mixin
    private UnpackLimit limit;

    @Mixin
    private ThreadsOption threads;

    @Override
    public Integer call() throws IOException {
        Status status;
        try (VerifyProgress progress = new VerifyProgress(console)) {
            status = threads.call(() -> Backups.restore(file, folder(), limit.bytes(), progress.verifier(registry())));
        }
        VerifyCommand.print(console, json, status);
        console.note("Restored the catalog in %s.".formatted(folder()));
        return 0;
    }
}
