package org.cycat.server.search;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.cycat.catalog.column.Column;
import org.cycat.catalog.column.Column.Prominence;
import org.cycat.catalog.column.Columns;
import org.cycat.catalog.column.Table;
import org.cycat.catalog.export.TableFormat;
import org.cycat.catalog.family.Family;
import org.cycat.catalog.family.Presentation;
import org.cycat.catalog.family.weighted.WeightedFamily;
import org.cycat.catalog.index.Conjectural;
import org.cycat.catalog.index.Matches;
import org.cycat.catalog.index.Snapshot;
import org.cycat.catalog.index.Tally;
import org.cycat.catalog.query.Query;
import org.cycat.catalog.query.QueryException;
import org.cycat.catalog.query.SortOrder;
import org.cycat.catalog.record.basis.BasisKind;
import org.cycat.server.groebner.BasisPage;
import org.cycat.server.page.Url;
import org.cycat.server.page.Values;
import org.cycat.web.Anchor;
import org.cycat.web.Choice;
import org.cycat.web.Pager;
import org.cycat.web.SearchView;
import org.cycat.web.Typeset;
import org.cycat.web.Value;
import org.jspecify.annotations.Nullable;

/** The search page. Its address holds its whole state. */
final class SearchPage {
    public static final int DEFAULT_ROWS = 50;
    public static final int MAX_ROWS = 1000;

    private static final int FACET_VALUES = 6;

    private final List<Family> families;
    private final Snapshot snapshot;
    private final Columns columns;
    private final Search search;
    private final String query;
    private final int rows;
    private final List<Column> shown;
    private final Url here;

    /** The query is the search's, as it was typed. */
    public SearchPage(List<Family> families, Snapshot snapshot, Search search, String query, int rows) {
        this.families = families;
        this.snapshot = snapshot;
        this.search = search;
        this.query = query;
        this.rows = rows;
        columns = snapshot.columns();
        shown = search.columns(Prominence.TABLE);
        here = Url.search(search.family(), query)
                .with("sort", search.sort())
                .with("columns", shown.equals(search.usualColumns(Prominence.TABLE)) ? "" : names(shown))
                .with("rows", rows == DEFAULT_ROWS ? "" : rows);
    }

    public String address() {
        return here.toString();
    }

    public SearchView withResults(long page) {
        return view(QueryForm.of(search.query()), null, results(page));
    }

    /** The page for a query that could not be read. The search is then the one without it. */
    public SearchView withMistake(QueryException mistake) {
        return withMistake(mistake, new QueryForm(Map.of(), query), false);
    }

    /** The same for a form, which stays as it was filled in. */
    public SearchView withMistake(QueryException mistake, QueryForm form) {
        return withMistake(mistake, form, true);
    }

    private SearchView withMistake(QueryException mistake, QueryForm form, boolean inForm) {
        String after = mistake.query().substring(mistake.position());
        return view(
                form,
                new SearchView.Mistake(
                        mistake.problem(),
                        mistake.query().substring(0, mistake.position()),
                        after.isEmpty() ? "   " : after,
                        new Anchor(
                                mistake.example(),
                                Url.search(search.family(), mistake.example()).toString()),
                        inForm),
                null);
    }

    private SearchView view(
            QueryForm form, SearchView.@Nullable Mistake mistake, SearchView.@Nullable Results results) {
        Presentation presentation = search.family().presentation();
        return new SearchView(
                Values.frame(query.isEmpty() ? presentation.heading() : query, snapshot),
                search.family().toString(),
                new SearchView.Introduction(
                        Values.families(families, search.family(), family -> Url.search(family, "")),
                        presentation.heading(),
                        lead(),
                        columns.hasWeights()
                                ? "Weights, a label or a query"
                                : columns.get("label").isNumeric() ? "A number or a query" : "A query",
                        presentation.queries().stream()
                                .map(example -> new Anchor(
                                        example,
                                        Url.search(search.family(), example).toString()))
                                .toList()),
                query,
                here.with("q", "").parameters(),
                form.fields(columns),
                form.rest(),
                mistake,
                results);
    }

    private String lead() {
        Presentation presentation = search.family().presentation();
        if (snapshot.size() == 0) {
            return presentation.title() + ".";
        }
        String entries = Typeset.count(snapshot.size()) + " " + presentation.lead();
        if (!(search.family() instanceof WeightedFamily family)) {
            return entries + ".";
        }
        return (snapshot.isComplete() ? "All " : "")
                + entries
                + (family.hasAllBases()
                        ? ", and a Gröbner basis of its Jacobian ideal."
                        : ", and a Gröbner basis for " + BasisKind.count(snapshot)
                                + " of them. The others’ pages predict what theirs would cost.");
    }

    /** The end of a sentence on the entries that the query cannot yet decide, if there are any. */
    static @Nullable String undecided(Snapshot snapshot, Query query) {
        int count = snapshot.undecided(query);
        return count == 0
                ? null
                : "%s more may match once their %s are computed."
                        .formatted(
                                Typeset.count(count),
                                snapshot.awaited(query.columns())
                                        .flatMap(column -> column.source().awaited())
                                        .orElseThrow());
    }

    private SearchView.Results results(long page) {
        Family family = search.family();
        Matches matches = search.run(snapshot);
        Pager pager = Pager.of(
                page,
                matches.size(),
                rows,
                number -> here.with("page", number == 1 ? "" : number).toString());
        Matches unordered = matches.unordered();
        List<Column> facets = family.presentation().facets().stream()
                .flatMap(name -> columns.find(name).stream())
                .toList();
        int offset = (pager.current() - 1) * rows;
        return new SearchView.Results(
                matches.size(),
                offset + 1,
                undecided(snapshot, search.query()),
                snapshot.gap().orElse(null),
                matches.conjectural().map(Conjectural::sentence).orElse(null),
                Stream.concat(
                                matches.size() == 0 ? search.reading(query).stream() : Stream.empty(),
                                matches
                                        .sourceNotes(Stream.concat(shown.stream(), facets.stream())
                                                .toList())
                                        .stream())
                        .toList(),
                shown.stream().map(this::heading).toList(),
                cells(matches.slice(offset, rows)),
                pager,
                facets.parallelStream()
                        .map(column -> facet(column, unordered))
                        .filter(facet -> facet.values().size() > 1)
                        .toList(),
                columns.all().stream()
                        .map(column -> new Choice(column.name(), column.symbol(), shown.contains(column)))
                        .toList(),
                Stream.of(20, DEFAULT_ROWS, 200, MAX_ROWS, rows)
                        .distinct()
                        .sorted()
                        .map(size -> new Choice(size.toString(), size.toString(), size == rows))
                        .toList(),
                downloads(),
                Url.of("/" + family + "/statistics").with("q", query).toString(),
                Url.of("/" + family + "/random").with("q", query).toString(),
                family instanceof WeightedFamily weighted && !weighted.hasAllBases()
                        ? Url.of("/jobs")
                                .with("family", family)
                                .with("q", query)
                                .toString()
                        : null);
    }

    private SearchView.Heading heading(Column column) {
        List<SortOrder.Key> keys = search.sort().keys();
        boolean sorted = !keys.isEmpty() && keys.get(0).column().equals(column);
        boolean ascending = sorted && !keys.get(0).descending();
        return new SearchView.Heading(
                column.name(),
                column.symbol(),
                column.type() == Column.Type.INTEGER,
                column.definition(),
                Url.definition(column, columns),
                !column.isSearchable()
                        ? null
                        : here.with("sort", new SortOrder.Key(column, ascending))
                                .toString(),
                !sorted ? "none" : ascending ? "ascending" : "descending");
    }

    /** The weights or the label lead to the entry; if neither is shown, the first cell does. */
    private List<List<Value>> cells(Matches page) {
        int linked = Math.max(
                0,
                Math.max(columns.find("weights").map(shown::indexOf).orElse(0), shown.indexOf(columns.get("label"))));
        List<Table.Row> table = page.table(shown).rows();
        List<List<Value>> cells = new ArrayList<>();
        for (int r = 0; r < table.size(); r++) {
            List<Value> row = new ArrayList<>();
            for (int c = 0; c < shown.size(); c++) {
                Value value = Values.of(
                        shown.get(c), table.get(r).value(c), table.get(r).isConjectural(c));
                row.add(c == linked ? value.linkedTo(Url.entry(search.family(), page.label(r))) : value);
            }
            cells.add(row);
        }
        return cells;
    }

    private SearchView.Facet facet(Column column, Matches matches) {
        Tally tally = matches.tally(column, FACET_VALUES);
        List<Anchor> values = new ArrayList<>();
        for (Tally.Count count : tally.commonest()) {
            Query refined = search.query().and(Query.between(column, count.value(), count.value()));
            values.add(new Anchor(
                    Values.text(
                            column.type() == Column.Type.BOOLEAN
                                    ? (Object) (count.value() == 1)
                                    : (Object) count.value()),
                    here.with("q", refined).toString(),
                    Integer.toString(count.entries())));
        }
        return new SearchView.Facet(
                column.name(), column.symbol(), Url.definition(column, columns), values, tally.others());
    }

    private SearchView.Downloads downloads() {
        List<Choice> formats = new ArrayList<>();
        for (TableFormat format : TableFormat.values()) {
            if (format != TableFormat.PALP || columns.hasWeights()) {
                formats.add(new Choice(format.toString(), format.title(), format == TableFormat.CSV));
            }
        }
        if (columns.hasWeights()) {
            formats.add(new Choice(Download.Archive.BASES.toString(), "Gröbner bases (zip)", false));
        }
        formats.add(new Choice(Download.Archive.BUNDLE.toString(), "Release bundle (zip)", false));
        String sort = search.sort().toString();
        return new SearchView.Downloads(
                Url.API + "/" + search.family() + "/export",
                sort,
                formats,
                Stream.of(
                                Stream.of(new Choice(names(shown), "As shown", true)),
                                Stream.of("polynomial", "configuration")
                                        .flatMap(name -> columns.find(name).stream())
                                        .map(column -> new Choice(
                                                names(shown) + "," + column, "As shown, with " + column + "s", false)),
                                Stream.of(new Choice("", "The standard set", false), new Choice("all", "All", false)))
                        .flatMap(choices -> choices)
                        .toList(),
                columns.hasWeights() ? BasisPage.formats() : List.of(),
                "cycat search" + (search.family().equals(families.get(0)) ? "" : " --family " + search.family())
                        + " --format csv --columns " + names(shown) + (sort.isEmpty() ? "" : " --sort=" + sort)
                        + (search.query().equals(Query.everything())
                                ? ""
                                : " '" + search.query().toString().replace("'", "'\\''") + "'"));
    }

    private static String names(List<Column> columns) {
        return columns.stream().map(Column::name).collect(Collectors.joining(","));
    }
}
