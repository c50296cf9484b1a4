package org.cycat.catalog.column;

import java.util.AbstractList;
import java.util.List;
import java.util.function.IntFunction;
import org.cycat.catalog.entry.Entry;
import org.cycat.compute.weights.WeightSystem;
import org.jspecify.annotations.Nullable;

/** Rows to show or export. They may be made as they are read, so a table of any length takes no memory. */
public record Table(List<Column> columns, List<Row> rows) {
    /** The values of one entry, by the position of their column. */
    @FunctionalInterface
    public interface Row {
        /** Null where the value has not been computed. */
        @Nullable
        Object value(int column);

        /** As plain text, in which weights are separated by spaces. */
        default String text(int column) {
            Object value = value(column);
            return value == null ? "" : value instanceof WeightSystem weights ? weights.join(" ") : value.toString();
        }
    }

    public static Table of(List<Column> columns, Entry entry) {
        return new Table(columns, List.of(column -> columns.get(column).read(entry)));
    }

    public static Table lazy(List<Column> columns, int size, IntFunction<Row> row) {
        return new Table(columns, new AbstractList<>() {
            @Override
            public Row get(int index) {
                return row.apply(index);
            }

            @Override
            public int size() {
                return size;
            }
        });
    }
}
