package org.cycat.server.operation;

import java.util.List;
import org.cycat.catalog.column.Column;
import org.cycat.catalog.column.Columns;
import org.cycat.catalog.entry.Entry;
import org.cycat.catalog.export.JsonObject;
import org.cycat.compute.link.Link;
import org.cycat.compute.weights.WeightParser;
import org.jspecify.annotations.Nullable;

/** All that a weight system determines. It needs no catalog. */
public record LinkReport(Link link) {
    public static LinkReport of(String weights, @Nullable String degree) {
        return new LinkReport(Link.of(WeightParser.parse(weights, degree)));
    }

    /** The columns that apply to this link and need no basis. */
    public List<Column> columns() {
        Columns columns = Columns.of(link.weights());
        List<Column> singleWeights = columns.singleWeights();
        return columns.all().stream()
                .filter(column -> column.source() != Column.Source.BASIS && !singleWeights.contains(column))
                .toList();
    }

    public Entry entry() {
        return new Entry(link, null);
    }

    public JsonObject json() {
        return Entries.json(entry(), columns());
    }
}
