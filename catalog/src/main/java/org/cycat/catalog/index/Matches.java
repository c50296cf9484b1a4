package org.cycat.catalog.index;

import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.cycat.catalog.column.Column;
import org.cycat.catalog.column.Table;
import org.cycat.compute.weights.WeightSystem;
import org.jspecify.annotations.Nullable;

/** The entries that match a query, in order. */
public final class Matches {
    private final ColumnValues values;
    private final int[] documents;

    Matches(ColumnValues values, int[] documents) {
        this.values = values;
        this.documents = documents;
    }

    public int size() {
        return documents.length;
    }

    /** At most {@code limit} of them, from {@code offset} on. */
    public Matches slice(long offset, long limit) {
        int from = (int) Math.min(offset, size());
        return new Matches(values, Arrays.copyOfRange(documents, from, from + (int) Math.min(limit, size() - from)));
    }

    public Table table(List<Column> columns) {
        List<IntFunction<@Nullable Object>> readers =
                columns.stream().map(values::of).toList();
        return Table.lazy(columns, size(), row -> column -> readers.get(column).apply(documents[row]));
    }

    public WeightSystem weights(int row) {
        return values.weights().apply(documents[row]);
    }

    public OptionalInt rowOf(WeightSystem weights) {
        IntPredicate isIt = values.has(weights);
        return IntStream.range(0, size())
                .filter(row -> isIt.test(documents[row]))
                .findFirst();
    }
}
