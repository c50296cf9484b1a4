package org.cycat.server.search;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import io.javalin.http.NotFoundResponse;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import org.cycat.catalog.column.Columns;
import org.cycat.catalog.family.Family;
import org.cycat.catalog.index.Matches;
import org.cycat.catalog.index.Snapshot;
import org.cycat.catalog.query.Query;
import org.cycat.catalog.query.QueryException;
import org.cycat.compute.weights.WeightSystem;
import org.cycat.fill.parameter.Parameter;
import org.cycat.fill.parameter.Scope;
import org.cycat.server.http.Endpoint;
import org.cycat.server.http.Fields;
import org.cycat.server.http.Replies;
import org.cycat.server.http.Routes;
import org.cycat.server.http.Services;
import org.cycat.server.page.Url;
import org.cycat.web.ColumnsView;

/** The pages that search, count and plot a family, and the definitions of its columns. */
public record SearchRoutes(Services site) implements Routes {
    private static final Parameter<Integer> ROWS =
            Parameter.count("rows", "rows", "", 1, SearchPage.MAX_ROWS).orElse(SearchPage.DEFAULT_ROWS);
    private static final Parameter<Integer> VARIABLES =
            Parameter.count("variables", "variables", "", 3, WeightSystem.MAX_VARIABLES);

    @Override
    public List<Endpoint> endpoints() {
        return families().stream()
                .flatMap(family -> new SearchApi(site, family).endpoints().stream())
                .toList();
    }

    @Override
    public void addPages(RoutesConfig routes) {
        routes.get("/", context -> search(context, families().get(0)));
        routes.get("/columns", this::columns);
        for (Family family : families()) {
            Map.<String, BiConsumer<Context, Family>>of(
                            "",
                            this::search,
                            "/random",
                            this::random,
                            "/statistics",
                            this::statistics,
                            "/plot.svg",
                            this::plot)
                    .forEach((path, page) -> routes.get(
                            "/" + family + path,
                            context -> site.admission().scan(context, family, () -> page.accept(context, family))));
        }
    }

    private List<Family> families() {
        return site.schema().families();
    }

    private Snapshot snapshot(Family family) {
        return site.catalog().index(family).snapshot();
    }

    private void search(Context context, Family family) {
        Fields given = new Fields(context);
        Snapshot snapshot = snapshot(family);
        int rows = given.get(ROWS);
        String query = given.get(Scope.QUERY, "");
        Search unfiltered = Search.parse(site.schema(), family, given.with(Scope.QUERY, ""));
        BiFunction<Search, String, SearchPage> page =
                (search, typed) -> new SearchPage(families(), snapshot, search, typed, rows);
        if (given.has("rest")) {
            QueryForm form = QueryForm.submitted(snapshot.columns(), given::text);
            try {
                context.redirect(
                        page.apply(unfiltered, form.query(snapshot.columns()).toString())
                                .address());
            } catch (QueryException mistake) {
                Replies.page(
                        context.status(HttpStatus.BAD_REQUEST),
                        page.apply(unfiltered, "").withMistake(mistake, form));
            }
            return;
        }
        try {
            Search search = Search.parse(site.schema(), family, given);
            if (search.query() instanceof Query.HasWeights only) {
                context.redirect(Url.link(only.weights()));
            } else if (snapshot.columns().get("label").isNumeric() && query.matches("\\d{1,9}")) {
                context.redirect(Url.entry(family, query));
            } else {
                Replies.page(context, page.apply(search, query).withResults(given.page()));
            }
        } catch (QueryException mistake) {
            Replies.page(
                    context.status(HttpStatus.BAD_REQUEST),
                    page.apply(unfiltered, query).withMistake(mistake));
        }
    }

    private void random(Context context, Family family) {
        Matches matches = snapshot(family)
                .matching(Scope.of(site.schema(), family, new Fields(context)).query());
        if (matches.size() == 0) {
            throw new NotFoundResponse("No entry matches this query.");
        }
        context.redirect(
                Url.entry(family, matches.label(ThreadLocalRandom.current().nextInt(matches.size()))));
    }

    private void statistics(Context context, Family family) {
        Fields given = new Fields(context);
        String query = given.get(Scope.QUERY, "");
        try {
            Search search = Search.parse(site.schema(), family, given);
            Replies.page(
                    context,
                    new StatisticsPage(snapshot(family), search)
                            .view(families(), query, Axes.parse(search.scope(), given)));
        } catch (QueryException mistake) {
            // The search page points at the mistake, and keeps what was typed.
            context.redirect(Url.search(family, query).toString());
        }
    }

    private void plot(Context context, Family family) {
        Fields given = new Fields(context);
        Search search = Search.parse(site.schema(), family, given);
        Axes axes = Axes.parse(search.scope(), given);
        Replies.svg(
                context,
                family + "-" + axes.x() + (axes.y() == null ? "" : "-" + axes.y()),
                new Plots(
                                search,
                                snapshot(family).matching(search.query()),
                                site.gate().origin(context))
                        .plot(axes));
    }

    private void columns(Context context) {
        Fields given = new Fields(context);
        Integer variables = given.find(VARIABLES);
        Columns columns = variables == null
                ? site.schema().columns(given.get(Scope.family(site.schema())))
                : site.schema().columns(new WeightSystem(Collections.nCopies(variables, 1), variables));
        Replies.page(
                context,
                new ColumnsView(
                        site.frame("Definitions"),
                        columns.all().stream()
                                .map(column -> new ColumnsView.Definition(
                                        column.name(),
                                        column.symbol(),
                                        column.aliases(),
                                        column.definition(),
                                        column.source().reliability()))
                                .toList()));
    }
}
