package org.cycat.server.storage;

import org.cycat.fill.backup.Backups;
import org.cycat.fill.parameter.Numbers;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The option of the commands that read a backup. */
final class UnpackLimit {
    @Option(
            names = "--max-megabytes",
            paramLabel = "N",
            description = "Refuse a backup that unpacks to more. Default: " + (Backups.USUAL_LIMIT >> 20) + ".")
    private @Nullable String megabytes;

    long bytes() {
        return megabytes == null
                ? Backups.USUAL_LIMIT
                : Numbers.parse("number of megabytes", megabytes, 1, Integer.MAX_VALUE) << 20;
    }
}
