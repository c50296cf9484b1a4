package org.cycat.catalog.index;

import java.util.Arrays;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.lucene.util.LongHeap;
import org.cycat.catalog.column.Column;
import org.cycat.catalog.query.SortOrder;
import org.jspecify.annotations.Nullable;

/** All documents in a sort order. An order is made on first use, by sorting arrays of longs, and then kept. */
final class Orders {
    /** 128 MB. */
    private static final long MAX_CACHED_DOCUMENTS = 32_000_000;

    private static final int MAX_CACHED_ORDERS = 64;

    /** A key's value for each document, from 0 to a number that leaves room in a long for a position. */
    private interface Ranks {
        long of(int document);
    }

    private final ColumnValues values;
    private final int positionBits;

    Orders(ColumnValues values) {
        this.values = values;
        positionBits = Integer.SIZE - Integer.numberOfLeadingZeros(values.size());
    }

    int[] of(SortOrder sort) {
        Map<String, int[]> cache =
                values.loadedFor(sort.keys().stream().map(SortOrder.Key::column).toList()).orders;
        int[] order = cache.get(sort.toString());
        return order != null ? order : make(sort, cache);
    }

    boolean hasAny() {
        return !values.lasting.orders.isEmpty();
    }

    /** The documents that may be among the first so many, to judge by the first key alone. They are ascending. */
    IntStream contenders(SortOrder sort, int count) {
        Ranks key = ranks(
                        sort.keys().isEmpty()
                                ? new SortOrder.Key(
                                        values.columns.naturalOrder().get(0), false)
                                : sort.keys().get(0))
                .findFirst()
                .orElseThrow();
        LongHeap least = new LongHeap(count);
        for (int document = 0; document < values.size(); document++) {
            // The heap keeps the largest.
            least.insertWithOverflow(-key.of(document));
        }
        return IntStream.range(0, values.size()).filter(document -> -key.of(document) >= least.top());
    }

    /** One at a time, since each takes all cores and twenty bytes an entry. */
    private synchronized int[] make(SortOrder sort, Map<String, int[]> cache) {
        int[] order = cache.get(sort.toString());
        if (order == null) {
            boolean natural = sort.keys().isEmpty();
            order = natural
                    ? IntStream.range(0, values.size()).toArray()
                    : of(SortOrder.NATURAL).clone();
            List<SortOrder.Key> keys = natural
                    ? values.columns.naturalOrder().stream()
                            .map(column -> new SortOrder.Key(column, false))
                            .toList()
                    : sort.keys();
            sort(order, 0, order.length, keys.stream().flatMap(this::ranks).toList(), new long[order.length]);
            if (cache.size() > Math.min(MAX_CACHED_ORDERS, MAX_CACHED_DOCUMENTS / (order.length + 1))) {
                cache.keySet().removeIf(name -> !name.isEmpty());
            }
            cache.put(sort.toString(), order);
        }
        return order;
    }

    /** A stable sort by the first key, and of each run of ties by the others. */
    private void sort(int[] order, int from, int to, List<Ranks> keys, long[] packed) {
        Ranks ranks = keys.get(0);
        int[] before = Arrays.copyOfRange(order, from, to);
        for (int k = from; k < to; k++) {
            packed[k] = (ranks.of(order[k]) << positionBits) | (k - from);
        }
        Arrays.parallelSort(packed, from, to);
        for (int k = from; k < to; k++) {
            order[k] = before[(int) (packed[k] & ((1L << positionBits) - 1))];
        }
        for (int start = from, end = from; keys.size() > 1 && start < to; start = end) {
            while (end < to && packed[end] >> positionBits == packed[start] >> positionBits) {
                end++;
            }
            if (end - start > 1) {
                sort(order, start, end, keys.subList(1, keys.size()), packed);
            }
        }
    }

    private Stream<Ranks> ranks(SortOrder.Key key) {
        Column column = key.column();
        if (column.isNumeric()) {
            return Stream.of(ranks(values.numbers(column), key.descending()));
        }
        if (values.columns.hasWeights()
                && (column.type() == Column.Type.WEIGHTS || column.name().equals("label"))) {
            return values.columns.singleWeights().stream()
                    .map(weight -> ranks(values.numbers(weight), key.descending()));
        }
        @Nullable String[] texts = values.texts(column);
        String[] distinct = Arrays.stream(texts).distinct().sorted().toArray(String[]::new);
        return Stream.of(ranks(
                Arrays.stream(texts)
                        .mapToLong(text -> Arrays.binarySearch(distinct, text))
                        .toArray(),
                key.descending()));
    }

    /** Documents without a value come last in both directions. */
    private Ranks ranks(long[] numbers, boolean descending) {
        LongSummaryStatistics range = Arrays.stream(numbers)
                .filter(number -> number != Matches.NOT_COMPUTED)
                .summaryStatistics();
        long span = range.getCount() == 0 ? 0 : range.getMax() - range.getMin();
        if (span < 0 || span >= Long.MAX_VALUE >> positionBits) {
            // Too wide to pack, so each value gives way to its place among the others.
            long[] sorted = Arrays.stream(numbers)
                    .filter(number -> number != Matches.NOT_COMPUTED)
                    .sorted()
                    .toArray();
            long[] ranks = new long[numbers.length];
            Arrays.setAll(
                    ranks,
                    k -> numbers[k] == Matches.NOT_COMPUTED ? numbers[k] : Arrays.binarySearch(sorted, numbers[k]));
            return ranks(ranks, descending);
        }
        long least = range.getMin();
        long greatest = range.getMax();
        return document -> numbers[document] == Matches.NOT_COMPUTED
                ? span + 1
                : descending ? greatest - numbers[document] : numbers[document] - least;
    }
}
