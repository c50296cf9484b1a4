package org.cycat.catalog.column;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;
import java.util.RandomAccess;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import org.cycat.compute.weights.WeightSystem;
import org.jspecify.annotations.Nullable;

/**
 * Rows to show or export. They may be made as they are read, so a table of any length takes no memory.
 *
 * <p>A format for people marks each conjectural value. One for programs writes the table {@link #withQualifiers}.
 *
 * @param notes sentences on how far the table can be trusted
 */
public record Table(List<Column> columns, List<Row> rows, List<String> notes) {
    /** The values of one entry, by the position of their column. */
    public interface Row {
        /** Null where the value has not been computed. */
        @Nullable
        Object value(int column);

        boolean isConjectural(int column);

        default String text(int column) {
            return Table.text(value(column));
        }

        /** What follows the value for people. */
        default String mark(int column) {
            return isConjectural(column) ? " (" + Column.CONJECTURAL + ")" : "";
        }
    }

    /** A value as plain text, in which the numbers of a list are separated by spaces. */
    public static String text(@Nullable Object value) {
        if (value instanceof List<?> numbers) {
            return numbers.stream().map(String::valueOf).collect(Collectors.joining(" "));
        }
        return value == null ? "" : value instanceof WeightSystem weights ? weights.join(" ") : value.toString();
    }

    public static Table of(List<Column> columns, Entry entry) {
        Row row = row(c -> columns.get(c).read(entry), c -> columns.get(c).isConjectural(entry));
        return new Table(columns, List.of(row), Column.notes(columns));
    }

    public static Row row(IntFunction<@Nullable Object> values, IntPredicate conjectural) {
        return new Row() {
            @Override
            public @Nullable Object value(int column) {
                return values.apply(column);
            }

            @Override
            public boolean isConjectural(int column) {
                return conjectural.test(column);
            }
        };
    }

    /** With the qualifier of every column. Those that were missing come last, so the others keep their places. */
    public Table withQualifiers() {
        List<Column> all = new ArrayList<>(columns);
        List<Integer> qualified = new ArrayList<>();
        for (int c = 0; c < columns.size(); c++) {
            Column qualifier = columns.get(c).qualifier();
            if (qualifier != null && !all.contains(qualifier)) {
                all.add(qualifier);
                qualified.add(c);
            }
        }
        if (qualified.isEmpty()) {
            return this;
        }
        int own = columns.size();
        List<Row> longer = lazyList(rows.size(), r -> {
            Row row = rows.get(r);
            return row(
                    c -> c < own ? row.value(c) : (Object) !row.isConjectural(qualified.get(c - own)),
                    c -> c < own && row.isConjectural(c));
        });
        return new Table(all, longer, notes);
    }

    /** A list whose elements are made each time they are read. */
    public static <T> List<T> lazyList(int size, IntFunction<T> element) {
        class Lazy extends AbstractList<T> implements RandomAccess {
            @Override
            public T get(int index) {
                return element.apply(index);
            }

            @Override
            public int size() {
                return size;
            }
        }
        return new Lazy();
    }
}
