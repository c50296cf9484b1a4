package org.cycat.server.search;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.cycat.catalog.Catalog;
import org.cycat.catalog.index.Matches;
import org.cycat.catalog.index.Snapshot;
import org.cycat.fill.parameter.Arguments;
import org.cycat.fill.parameter.Scope;
import org.cycat.server.build.FirstUse;
import org.cycat.server.cli.Subcommand;
import org.cycat.server.cli.Syntax;
import org.cycat.web.Pages;
import org.cycat.web.plot.Plot;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        description = "Draw a histogram or a scatter plot of a search, as SVG. With no axes, the Hodge plot.",
        footer = {
            "%nExamples:",
            "  cycat plot euler:-6,6 --x nu -o nu.svg",
            "  cycat plot --x degree --y groebner_length --log-x -o lengths.svg"
        })
public final class PlotCommand extends Subcommand {
    /** Each bar and dot leads to its entries on a server started with no options. */
    private static final String SITE = "http://127.0.0.1:7555";

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "Default: standard output.")
    private @Nullable Path output;

    @Override
    protected Syntax syntax() {
        return Syntax.of(Scope.QUERY).with(Axes.PARAMETERS).with(Scope.family(schema()));
    }

    @Override
    public Integer call() throws IOException {
        Arguments given = arguments();
        Search search = Search.parse(schema(), given.get(Scope.family(schema())), given);
        Axes axes = Axes.parse(search.scope(), given);
        try (Catalog catalog = openCatalog()) {
            FirstUse firstUse = new FirstUse(session, catalog);
            Snapshot snapshot = firstUse.snapshot(search.family());
            Matches matches = snapshot.matching(search.query());
            Plot plot = new Plots(search, matches, SITE).plot(axes);
            console.save(output, out -> out.write((Pages.svg(plot) + "\n").getBytes(UTF_8)));
            console.note(plot.title() + ": " + plot.caption());
            matches.notes(axes.y() == null ? List.of(axes.x()) : List.of(axes.x(), axes.y()))
                    .forEach(console::note);
            firstUse.noteMissing(snapshot, search.query(), List.of());
        }
        return 0;
    }
}
