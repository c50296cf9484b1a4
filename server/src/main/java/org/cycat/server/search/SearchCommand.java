package org.cycat.server.search;

import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.cycat.catalog.Catalog;
import org.cycat.catalog.export.TableFormat;
import org.cycat.catalog.index.Matches;
import org.cycat.catalog.index.Snapshot;
import org.cycat.catalog.query.SortOrder;
import org.cycat.compute.Budget;
import org.cycat.fill.parameter.Arguments;
import org.cycat.fill.parameter.Scope;
import org.cycat.server.build.FirstUse;
import org.cycat.server.cli.Subcommand;
import org.cycat.server.cli.Syntax;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        description = "Search the catalog, and export what matches.",
        footer = {
            "%nExamples:",
            "  cycat search euler:-6,6 --sort=-h11",
            "  cycat search '(nu:1 OR nu:25) w5:40..' --format csv",
            "  cycat search 'degree<20' --format bases -o bases.zip"
        })
public final class SearchCommand extends Subcommand {
    private static final String TABLE_LIMIT = "50";

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "Write to a file, which appears only once it is whole.")
    private @Nullable Path output;

    @Override
    protected Syntax syntax() {
        return Syntax.of(Scope.QUERY)
                .with(
                        Scope.family(schema()),
                        Download.FORMAT.otherwise("table"),
                        Search.COLUMNS,
                        Search.SORT,
                        Download.LIMIT.otherwise(TABLE_LIMIT + " in a table, else all"),
                        Download.BASIS_FORMAT,
                        Download.GZIP);
    }

    @Override
    public Integer call() throws IOException {
        Arguments given = arguments();
        Search search = Search.parse(schema(), given.get(Scope.family(schema())), given);
        Enum<?> format = given.get(Download.FORMAT, json ? TableFormat.JSONL : TableFormat.TABLE);
        boolean table = format == TableFormat.TABLE;
        Download download = Download.parse(
                search, format, table && !given.has(Download.LIMIT) ? given.with(Download.LIMIT, TABLE_LIMIT) : given);
        try (Catalog catalog = openCatalog()) {
            FirstUse firstUse = new FirstUse(session, catalog);
            Snapshot snapshot = firstUse.snapshot(search.family());
            Matches rows = download.rows(snapshot);
            console.save(output, stream -> download.write(catalog, rows, Budget::unlimited, stream));
            int total = rows.total();
            if (table) {
                console.note(
                        total == rows.size()
                                ? total + (total == 1 ? " match." : " matches.")
                                : "The first %d of %d matches. See more with --limit.".formatted(rows.size(), total));
            }
            if (total == 0) {
                search.reading(given.get(Scope.QUERY, "")).ifPresent(console::note);
            }
            rows.notes(download.columns()).forEach(console::note);
            firstUse.noteMissing(
                    snapshot,
                    search.query(),
                    Stream.concat(
                                    download.columns().stream(),
                                    search.sort().keys().stream().map(SortOrder.Key::column))
                            .toList());
        }
        return 0;
    }
}
