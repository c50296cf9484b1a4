package org.cycat.server.operation;

import java.util.List;
import org.cycat.catalog.column.Column;
import org.cycat.catalog.column.Columns;
import org.cycat.catalog.entry.Family;
import org.cycat.catalog.index.Matches;
import org.cycat.catalog.index.Snapshot;
import org.cycat.catalog.query.Query;
import org.cycat.catalog.query.QueryParser;
import org.cycat.catalog.query.SortOrder;
import org.jspecify.annotations.Nullable;

/**
 * A search, checked but not yet run.
 *
 * @param chosenColumns null if the user left them to the format
 */
public record Search(
        Family family,
        Query query,
        SortOrder sort,
        @Nullable List<Column> chosenColumns) {
    public static Search parse(Family family, @Nullable String query, @Nullable String sort, @Nullable String columns) {
        Columns all = Columns.of(family);
        return new Search(
                family,
                query == null ? Query.everything() : QueryParser.parse(all, query),
                sort == null ? SortOrder.NATURAL : SortOrder.parse(all, sort),
                columns == null ? null : all.list(columns));
    }

    public List<Column> columns(Column.Prominence byDefault) {
        return chosenColumns != null ? chosenColumns : Columns.of(family).upTo(byDefault);
    }

    public Matches run(Snapshot snapshot) {
        return snapshot.search(query, sort);
    }
}
