package org.cycat.catalog.index;

import static org.apache.lucene.search.DocIdSetIterator.NO_MORE_DOCS;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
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
    private static final long NOT_COMPUTED = Long.MIN_VALUE;

    private final IndexReader reader;
    private final List<Column> singleWeights;
    private final Map<String, long[]> numbers = new ConcurrentHashMap<>();
    private final Map<String, @Nullable String[]> texts = new ConcurrentHashMap<>();

    ColumnValues(IndexReader reader, Columns columns) {
        this.reader = reader;
        singleWeights = columns.singleWeights();
    }

    /** Reads the value of a document, which is null if it has not been computed. */
    IntFunction<@Nullable Object> of(Column column) {
        if (column.type() == Column.Type.WEIGHTS) {
            return weights()::apply;
        }
        if (!column.isNumeric()) {
            @Nullable String[] values = texts(column);
            return document -> values[document];
        }
        long[] values = numbers(column);
        if (column.type() == Column.Type.REAL) {
            return document ->
                    values[document] == NOT_COMPUTED ? null : NumericUtils.sortableLongToDouble(values[document]);
        }
        return column.type() == Column.Type.BOOLEAN
                ? document -> values[document] == NOT_COMPUTED ? null : values[document] == 1
                : document -> values[document] == NOT_COMPUTED ? null : values[document];
    }

    IntFunction<WeightSystem> weights() {
        long[][] values = singleWeights.stream().map(this::numbers).toArray(long[][]::new);
        return document -> {
            int[] weights = new int[values.length];
            Arrays.setAll(weights, i -> (int) values[i][document]);
            return WeightSystem.calabiYau(weights);
        };
    }

    IntPredicate has(WeightSystem weights) {
        IntPredicate all = document -> weights.size() == singleWeights.size();
        for (int i = 0; i < Math.min(weights.size(), singleWeights.size()); i++) {
            long[] values = numbers(singleWeights.get(i));
            int weight = weights.weight(i);
            all = ((IntPredicate) document -> values[document] == weight).and(all);
        }
        return all;
    }

    /** Compares documents. Those without a value come last in both directions. */
    Comparator<Integer> comparator(Column column, boolean descending) {
        if (column.isNumeric()) {
            long[] values = numbers(column);
            return Comparator.comparingLong(document -> values[document] == NOT_COMPUTED
                    ? Long.MAX_VALUE
                    : descending ? -values[document] : values[document]);
        }
        if (column.type() == Column.Type.WEIGHTS || column.name().equals("label")) {
            return singleWeights.stream()
                    .map(weight -> comparator(weight, descending))
                    .reduce(Comparator::thenComparing)
                    .orElseThrow();
        }
        @Nullable String[] values = texts(column);
        return Comparator.comparing(
                document -> values[document],
                Comparator.nullsLast(
                        descending ? Comparator.<String>reverseOrder() : Comparator.<String>naturalOrder()));
    }

    private long[] numbers(Column column) {
        return numbers.computeIfAbsent(column.name(), name -> {
            long[] values = new long[reader.maxDoc()];
            Arrays.fill(values, NOT_COMPUTED);
            try {
                NumericDocValues stored = MultiDocValues.getNumericValues(reader, name);
                while (stored != null && stored.nextDoc() != NO_MORE_DOCS) {
                    values[stored.docID()] = stored.longValue();
                }
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
            return values;
        });
    }

    private @Nullable String[] texts(Column column) {
        return texts.computeIfAbsent(column.name(), name -> {
            String[] values = new String[reader.maxDoc()];
            try {
                BinaryDocValues stored = MultiDocValues.getBinaryValues(reader, name);
                while (stored != null && stored.nextDoc() != NO_MORE_DOCS) {
                    values[stored.docID()] = stored.binaryValue().utf8ToString();
                }
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
            return values;
        });
    }
}
