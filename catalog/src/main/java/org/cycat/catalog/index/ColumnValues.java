package org.cycat.catalog.index;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.apache.lucene.index.BinaryDocValues;
import org.apache.lucene.index.IndexReader;
import org.apache.lucene.index.MultiDocValues;
import org.apache.lucene.index.NumericDocValues;
import org.apache.lucene.util.NumericUtils;
import org.cycat.catalog.column.Column;
import org.cycat.catalog.column.Columns;
import org.cycat.compute.weights.WeightSystem;
import org.jspecify.annotations.Nullable;

/** Each column as an array by document, loaded on first use. Lucene's own can only be read forwards. */
final class ColumnValues {
    /** Arrays by the name of their column or sort order. */
    static final class Loaded {
        final Map<String, long[]> numbers = new ConcurrentHashMap<>();
        final Map<String, @Nullable String[]> texts = new ConcurrentHashMap<>();
        final Map<String, Tally.Coded> coded = new ConcurrentHashMap<>();
        final Map<String, int[]> orders = new ConcurrentHashMap<>();
    }

    final Columns columns;
    private final IndexReader reader;
    /** Of the columns that never change. A new basis leaves the documents in place, so the next snapshot keeps these. */
    final Loaded lasting;

    private final Loaded changing = new Loaded();

    /** The documents that these arrays are of, ascending. Null for all. */
    private final int @Nullable [] only;

    ColumnValues(IndexReader reader, Columns columns, Loaded lasting) {
        this(reader, columns, lasting, null);
    }

    private ColumnValues(IndexReader reader, Columns columns, Loaded lasting, int @Nullable [] only) {
        this.reader = reader;
        this.columns = columns;
        this.lasting = lasting;
        this.only = only;
    }

    /** The values of just these ascending documents, numbered from 0. Nothing is read of the others. */
    ColumnValues restrictedTo(int[] documents) {
        return new ColumnValues(reader, columns, new Loaded(), documents);
    }

    int size() {
        return only == null ? reader.maxDoc() : only.length;
    }

    private int document(int place) {
        return only == null ? place : only[place];
    }

    /** Where to keep what is derived from these columns. */
    Loaded loadedFor(List<Column> from) {
        return from.stream().anyMatch(column -> column.source().isStored()) ? changing : lasting;
    }

    private Loaded loadedFor(Column column) {
        return column.source().isStored() ? changing : lasting;
    }

    Tally.Coded coded(Column column) {
        return loadedFor(column).coded.computeIfAbsent(column.name(), name -> Tally.Coded.of(numbers(column)));
    }

    /** Reads the value of a document, which is null if it has not been computed. */
    IntFunction<@Nullable Object> of(Column column) {
        if (column.type() == Column.Type.WEIGHTS) {
            return weights()::apply;
        }
        if (column.isNumeric()) {
            long[] values = numbers(column);
            return document -> values[document] == Matches.NOT_COMPUTED ? null : boxed(column.type(), values[document]);
        }
        @Nullable String[] values = texts(column);
        return column.type() == Column.Type.INTEGERS
                ? document -> values[document] == null
                        ? null
                        : Stream.of(values[document].split(" "))
                                .filter(text -> !text.isEmpty())
                                .map(Long::valueOf)
                                .toList()
                : document -> values[document];
    }

    private static Object boxed(Column.Type type, long value) {
        return switch (type) {
            case REAL -> Double.valueOf(NumericUtils.sortableLongToDouble(value));
            case BOOLEAN -> Boolean.valueOf(value == 1);
            default -> Long.valueOf(value);
        };
    }

    IntFunction<WeightSystem> weights() {
        long[][] values = columns.singleWeights().stream().map(this::numbers).toArray(long[][]::new);
        return document -> {
            int[] weights = new int[values.length];
            Arrays.setAll(weights, i -> (int) values[i][document]);
            return WeightSystem.calabiYau(weights);
        };
    }

    long[] numbers(Column column) {
        return loadedFor(column).numbers.computeIfAbsent(column.name(), name -> {
            long[] values = new long[size()];
            Arrays.fill(values, Matches.NOT_COMPUTED);
            try {
                NumericDocValues stored = MultiDocValues.getNumericValues(reader, name);
                for (int k = 0; stored != null && k < values.length; k++) {
                    if (stored.advanceExact(document(k))) {
                        values[k] = stored.longValue();
                    }
                }
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
            return values;
        });
    }

    @Nullable
    String[] texts(Column column) {
        return loadedFor(column).texts.computeIfAbsent(column.name(), name -> {
            String[] values = new String[size()];
            try {
                BinaryDocValues stored = MultiDocValues.getBinaryValues(reader, name);
                for (int k = 0; stored != null && k < values.length; k++) {
                    if (stored.advanceExact(document(k))) {
                        values[k] = stored.binaryValue().utf8ToString();
                    }
                }
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
            return values;
        });
    }
}
