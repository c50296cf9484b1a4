package org.cycat.server.search;

import static io.javalin.http.HandlerType.GET;
import static org.cycat.server.http.Endpoint.Access.CATALOG;

import com.fasterxml.jackson.annotation.JsonPropertyDescription;
import io.javalin.http.Context;
import java.util.List;
import java.util.OptionalInt;
import org.cycat.catalog.column.Column;
import org.cycat.catalog.column.Column.Prominence;
import org.cycat.catalog.column.Table;
import org.cycat.catalog.export.TableFormat;
import org.cycat.catalog.family.Family;
import org.cycat.catalog.index.Matches;
import org.cycat.catalog.index.Snapshot;
import org.cycat.compute.BadInputException;
import org.cycat.fill.parameter.Parameter;
import org.cycat.fill.parameter.Scope;
import org.cycat.server.http.Endpoint;
import org.cycat.server.http.Endpoint.Body;
import org.cycat.server.http.Fields;
import org.cycat.server.http.Replies;
import org.cycat.server.http.Services;
import org.jspecify.annotations.Nullable;

/** The endpoints that search and export one family. */
record SearchApi(Services site, Family family) {
    private static final Parameter<Integer> LIMIT = Parameter.count(
                    "limit", "limit", "Rows on a page, 10000 at most.", 0, 10_000)
            .orElse(20);
    private static final Parameter<String> CURSOR =
            Parameter.text("cursor", "cursor", "The value of next from the page before.");
    private static final Parameter<Enum<?>> FORMAT = Download.FORMAT.orElse(TableFormat.CSV);

    record Page(
            @JsonPropertyDescription("The exact number of matches.")
            int total,

            @JsonPropertyDescription(
                    "False if more may match once the family is built, or more of its values are computed.")
            boolean complete,

            @JsonPropertyDescription("What is conjectural, imported or numerical in this answer.")
            List<String> notes,

            @JsonPropertyDescription("The matches on this page, with the columns that were asked for.")
            Table results,

            @JsonPropertyDescription("The cursor of the next page; null on the last.") @Nullable
            String next) {}

    List<Endpoint> endpoints() {
        List<Column> all = site.schema().columns(family).all();
        List<Parameter<?>> search = List.of(Scope.QUERY, Search.SORT, Search.COLUMNS);
        return List.of(
                Endpoint.json(
                        GET,
                        "/" + family,
                        "Search, a page at a time.",
                        Parameter.join(search, LIMIT, CURSOR),
                        new Body<>(family + "Page", Page.class, all),
                        CATALOG,
                        (context, given, reply) ->
                                site.admission().search(context, family, () -> reply.accept(search(given)))),
                Endpoint.file(
                                "/" + family + "/export",
                                "Every match, streamed as a file.",
                                Parameter.join(search, FORMAT, Download.LIMIT, Download.BASIS_FORMAT, Download.GZIP),
                                CATALOG,
                                this::export)
                        .withFile(new Body<>(family + "Export", Table.class, all)));
    }

    private Page search(Fields given) {
        Search search = Search.parse(site.schema(), family, given);
        int limit = given.get(LIMIT);
        Snapshot snapshot = site.catalog().index(family).snapshot();
        Matches matches = search.run(snapshot);
        String cursor = given.find(CURSOR);
        int offset = cursor == null ? 0 : rowAfter(cursor, snapshot, matches);
        Matches page = matches.slice(offset, limit);
        boolean more = page.size() > 0 && offset + page.size() < matches.size();
        List<Column> columns = search.columns(Prominence.EXPORT);
        return new Page(
                matches.size(),
                snapshot.isComplete() && snapshot.undecided(search.query()) == 0,
                page.notes(columns),
                page.table(columns),
                more ? page.label(page.size() - 1) : null);
    }

    /** A cursor names the last row that was sent, so entries that are added meanwhile do not shift the pages. */
    private static int rowAfter(String cursor, Snapshot snapshot, Matches matches) {
        OptionalInt row = snapshot.rowOf(cursor, matches);
        return 1
                + row.orElseThrow(() -> new BadInputException(
                        "The cursor %s does not belong to this search. Pass the value of next, with the same q."
                                .formatted(BadInputException.quote(cursor))));
    }

    private void export(Context context, Fields given) throws InterruptedException {
        Download download = Download.parse(Search.parse(site.schema(), family, given), given.get(FORMAT), given);
        Snapshot snapshot = site.catalog().index(family).snapshot();
        Matches rows = download.rows(snapshot);
        context.header("X-Total-Count", Integer.toString(rows.size()))
                .header(
                        "X-Undecided-Count",
                        Integer.toString(snapshot.undecided(download.search().query())))
                .header("X-Family-Complete", Boolean.toString(snapshot.isComplete()));
        context.header("X-Notes", String.join(" ", rows.notes(download.columns())));
        Runnable send = () -> Replies.file(
                context,
                download.fileName(),
                download.mediaType(),
                out -> download.write(
                        site.catalog(), rows, () -> site.admission().budget(context), out));
        if (download.format() == Download.Archive.BASES) {
            site.admission().sendArchive(context, rows.size(), send);
        } else {
            send.run();
        }
    }
}
