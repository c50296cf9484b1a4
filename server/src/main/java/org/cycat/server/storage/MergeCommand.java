package org.cycat.server.storage;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.cycat.catalog.Catalog;
import org.cycat.catalog.export.JsonObject;
import org.cycat.fill.audit.Status;
import org.cycat.fill.audit.Transfer;
import org.cycat.fill.merge.Merge;
import org.cycat.fill.merge.MergeReport;
import org.cycat.server.cli.Console;
import org.cycat.server.cli.Subcommand;
import org.cycat.server.cli.ThreadsOption;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Take what another catalog has and this one lacks, once it has been checked here.")
public final class MergeCommand extends Subcommand {
    @Parameters(paramLabel = "OTHER", description = "A data folder, or a backup file.")
    private Path other;

    @Option(names = "--dry-run", description = "Report what would be taken, and change nothing.")
    private boolean dryRun;

    @Mixin
    private UnpackLimit limit;

    @Mixin
    private ThreadsOption threads;

    @Override
    public Integer call() throws IOException {
        MergeReport report;
        try (Catalog catalog = openCatalogToWrite();
                VerifyProgress progress = new VerifyProgress(console)) {
            Merge merge = new Merge(catalog, limit.bytes(), progress.verifier(registry()));
            report = threads.call(() -> dryRun ? merge.dryRun(other) : merge.from(other));
        }
        print(console, json, report, dryRun);
        return 0;
    }

    public static void print(Console console, boolean json, MergeReport report, boolean dryRun) throws IOException {
        if (json) {
            console.printJson(new JsonObject().put("dry_run", dryRun).putAll(report));
        } else {
            printText(console, report, dryRun);
        }
    }

    private static void printText(Console console, MergeReport report, boolean dryRun) throws IOException {
        console.println(
                report.tookNothing()
                        ? (report.declined().isEmpty() ? "Nothing is new." : "Nothing that is new can be taken.")
                        : dryRun ? "A merge would take:" : "Took:");
        console.printRows(report.taken().entrySet().stream()
                .filter(kind -> kind.getValue() > 0)
                .map(kind -> List.of(
                        "  " + kind.getKey().replace('_', ' '), kind.getValue().toString()))
                .toList());
        for (Transfer.Conflict conflict : report.conflicts()) {
            console.println("Conflict in " + conflict + ".");
        }
        for (Status.Finding declined : report.declined()) {
            console.println("Not taken: " + declined + ".");
        }
    }
}
