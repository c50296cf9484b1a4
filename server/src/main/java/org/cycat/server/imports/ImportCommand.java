package org.cycat.server.imports;

import java.io.IOException;
import org.cycat.catalog.Catalog;
import org.cycat.catalog.record.imports.Disagreement;
import org.cycat.compute.BadInputException;
import org.cycat.fill.imports.FileImport;
import org.cycat.fill.imports.ImportReply;
import org.cycat.fill.imports.ImportReport;
import org.cycat.fill.parameter.Arguments;
import org.cycat.server.cli.ConsoleProgress;
import org.cycat.server.cli.Subcommand;
import org.cycat.server.cli.Syntax;
import org.cycat.server.cli.ThreadsOption;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        description =
                "Add the weight systems, polynomials or CICYs of a file, and compare its values with computed ones. It stores all or nothing.",
        footer = {
            "%nExamples:",
            "  cycat import results.csv --dry-run",
            "  cycat import WP4s.txt WP4_Hodges.txt",
            "  cycat import cicylist.txt",
            "  curl -s URL | cycat import -",
            "  cycat import --list"
        })
public final class ImportCommand extends Subcommand {
    @Option(names = "--list", description = "List the files that have been imported.")
    private boolean list;

    @Mixin
    private ThreadsOption threads;

    @Override
    protected Syntax syntax() {
        return Syntax.of(FileImport.FILES.otherwise("")).with(FileImport.DRY_RUN);
    }

    @Override
    public Integer call() throws IOException {
        Arguments given = arguments();
        if (given.files().isEmpty() != list) {
            throw new BadInputException("Give a file to import, or --list.");
        }

        try (Catalog catalog = given.get(FileImport.DRY_RUN) || list ? openCatalog() : openCatalogToWrite()) {
            if (list) {
                console.printObjects(
                        catalog.imports().list().stream()
                                .map(ImportReply.Imported::of)
                                .toList(),
                        json,
                        "Nothing has been imported.");
                return 0;
            }
            ImportReport report;
            try (ConsoleProgress progress = new ConsoleProgress(console, "Comparing", true)) {
                report = threads.compute(catalog, progress, new FileImport(), given)
                        .report();
            }
            print(report);
        }
        return 0;
    }

    private void print(ImportReport report) throws IOException {
        if (json) {
            console.printJson(ImportReply.of(report, Integer.MAX_VALUE));
            return;
        }
        console.print(text -> {
            for (String line : report.leftOut()) {
                text.write(line + "\n");
            }
            for (Disagreement disagreement : report.disagreements()) {
                text.write(disagreement + "\n");
            }
            text.write(report.summary() + "\n");
        });
    }
}
