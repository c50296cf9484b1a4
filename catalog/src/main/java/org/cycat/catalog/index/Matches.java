package org.cycat.catalog.index;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.cycat.catalog.column.Column;
import org.cycat.catalog.column.Table;
import org.cycat.catalog.query.Query;
import org.cycat.compute.weights.WeightSystem;
import org.jspecify.annotations.Nullable;

/** The entries that match a query, in order. */
public final class Matches {
    /** What {@link #numbers} has for a value that is not known. */
    public static final long NOT_COMPUTED = Long.MIN_VALUE;

    private final ColumnValues values;
    private final Selection selection;
    private final int total;
    private final Query query;
    private final Optional<Conjectural> conjectural;

    Matches(ColumnValues values, Selection selection, int total, Query query, Optional<Conjectural> conjectural) {
        this.total = total;
        this.query = query;
        this.conjectural = conjectural;
        this.values = values;
        this.selection = selection;
    }

    public int size() {
        return selection.size();
    }

    /** The number of matches of the whole search, also in a slice. */
    public int total() {
        return total;
    }

    /** At most {@code limit} of them, from {@code offset} on. */
    public Matches slice(long offset, long limit) {
        int from = (int) Math.min(offset, size());
        int to = from + (int) Math.min(limit, size() - from);
        return new Matches(
                values, new Selection(Arrays.copyOfRange(selection.first(to), from, to)), total, query, conjectural);
    }

    /** The same entries in no particular order, which is quicker to make and to read. */
    public Matches unordered() {
        return new Matches(values, selection.unordered(), total, query, conjectural);
    }

    public Table table(List<Column> columns) {
        int[] documents = selection.all();
        List<IntFunction<@Nullable Object>> readers =
                columns.stream().map(values::of).toList();
        IntFunction<Table.Row> row =
                r -> Table.row(c -> readers.get(c).apply(documents[r]), c -> isConjectural(columns.get(c), r));
        return new Table(columns, Table.lazyList(size(), row), notes(columns));
    }

    public boolean isConjectural(Column column, int row) {
        Column proved = column.qualifier();
        return proved != null && values.numbers(proved)[selection.all()[row]] != 1;
    }

    /** Of the whole search, also in a slice. */
    public Optional<Conjectural> conjectural() {
        return conjectural;
    }

    /** Sentences on what is not exact and proved, in the search or in these columns. */
    public List<String> notes(List<Column> columns) {
        return Stream.concat(conjectural.stream().map(Conjectural::sentence), sourceNotes(columns).stream())
                .toList();
    }

    /** Those of the {@link #notes} that are on imported and numerical values. */
    public List<String> sourceNotes(List<Column> columns) {
        return Column.notes(
                Stream.concat(columns.stream(), query.columns().stream()).toList());
    }

    /** A column of whole numbers or of truth values, row by row. */
    public long[] numbers(Column column) {
        int[] documents = selection.all();
        long[] all = values.numbers(column);
        long[] numbers = new long[size()];
        for (int row = 0; row < numbers.length; row++) {
            numbers[row] = all[documents[row]];
        }
        return numbers;
    }

    public Tally tally(Column column, int shown) {
        return Tally.of(values.coded(column), selection.all(), shown);
    }

    /** The weight systems of a family that has them, each made when it is read. */
    public List<WeightSystem> weights() {
        int[] documents = selection.all();
        IntFunction<WeightSystem> weights = values.weights();
        return Table.lazyList(size(), row -> weights.apply(documents[row]));
    }

    public String label(int row) {
        return values.columns.hasWeights()
                ? weights().get(row).label()
                : String.valueOf(
                        values.of(values.columns.get("label")).apply(selection.all()[row]));
    }

    OptionalInt rowOf(int document) {
        int[] documents = selection.all();
        return IntStream.range(0, size())
                .filter(row -> documents[row] == document)
                .findFirst();
    }
}
