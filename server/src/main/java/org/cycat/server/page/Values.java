package org.cycat.server.page;

import org.cycat.catalog.column.Column;
import org.cycat.catalog.entry.Provenance;
import org.cycat.catalog.index.Snapshot;
import org.cycat.compute.weights.WeightSystem;
import org.cycat.server.operation.MetricReport;
import org.cycat.web.Frame;
import org.cycat.web.Value;
import org.cycat.web.Value.Kind;
import org.jspecify.annotations.Nullable;

/** How values look on every page. */
public final class Values {
    private Values() {}

    public static Frame frame(String title, Snapshot snapshot) {
        return new Frame(title, Provenance.VERSION, snapshot.size(), snapshot.withBasis());
    }

    /** A torsion group is marked unless it is proved for its entry. */
    static Value of(Column column, @Nullable Object value, boolean torsionProved) {
        if (value == null) {
            return new Value(Kind.NOT_COMPUTED, "", null);
        }
        Kind kind = switch (column.type()) {
            case INTEGER, REAL -> Kind.NUMBER;
            case BOOLEAN, WEIGHTS -> Kind.TEXT;
            case TEXT ->
                column.source() != Column.Source.ORLIK
                        ? Kind.TEXT
                        : torsionProved ? Kind.GROUP : Kind.CONJECTURAL_GROUP;
            case FORMULA -> column.name().equals("polynomial") ? Kind.POLYNOMIAL : Kind.CODE;
        };
        return new Value(kind, text(value), null);
    }

    static String text(Object value) {
        if (value instanceof WeightSystem weights) {
            return "(" + weights.join(", ") + ")";
        }
        if (value instanceof Boolean truth) {
            return truth ? "yes" : "no";
        }
        if (value instanceof Double real) {
            return MetricReport.digits(real, 3);
        }
        return value instanceof Long ? value.toString().replace('-', '−') : value.toString();
    }

    /** Such as ℙ(1, 1, 2, 2, 6)[12]. */
    static String name(WeightSystem weights) {
        return "ℙ" + text(weights) + "[" + weights.degree() + "]";
    }

    static String count(int entries) {
        return entries + (entries == 1 ? " entry" : " entries");
    }
}
