package org.cycat.catalog.index;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Comparator;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.lucene.index.IndexReader;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.search.BulkScorer;
import org.apache.lucene.search.FieldExistsQuery;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.LeafCollector;
import org.apache.lucene.search.Scorable;
import org.apache.lucene.search.ScoreMode;
import org.apache.lucene.search.Weight;
import org.apache.lucene.util.FixedBitSet;
import org.cycat.catalog.column.Columns;
import org.cycat.catalog.query.Query;
import org.cycat.catalog.query.SortOrder;
import org.cycat.catalog.store.Database;

/**
 * The entries of a family at one revision. It never changes, so a long download is consistent.
 *
 * <p>Lucene marks the matches, and a walk through all documents in the wanted order lists them. So the count is exact
 * and the last page costs what the first does.
 */
public final class Snapshot {
    private static final int MAX_CACHED_ORDERS = 64;

    private final Database.State state;
    private final Columns columns;
    private final IndexSearcher searcher;
    private final ColumnValues values;
    private final Map<String, int[]> orders = new ConcurrentHashMap<>();
    private final int size;
    private final int withBasis;

    Snapshot(Database.State state, Columns columns, IndexReader reader) throws IOException {
        this.state = state;
        this.columns = columns;
        searcher = new IndexSearcher(reader);
        searcher.setQueryCache(null);
        values = new ColumnValues(reader, columns);
        size = reader.numDocs();
        withBasis = searcher.count(new FieldExistsQuery("groebner_length"));
    }

    public Database.State state() {
        return state;
    }

    public Columns columns() {
        return columns;
    }

    public int size() {
        return size;
    }

    /** The number of entries whose basis has been computed. */
    public int withBasis() {
        return withBasis;
    }

    public Matches search(Query query, SortOrder sort) {
        FixedBitSet matching = matching(query);
        int[] order = order(sort);
        int[] documents = new int[matching.cardinality()];
        for (int k = 0, found = 0; found < documents.length; k++) {
            documents[found] = order[k];
            found += matching.get(order[k]) ? 1 : 0;
        }
        return new Matches(values, documents);
    }

    public int count(Query query) {
        return matching(query).cardinality();
    }

    /** The number of entries that may or may not match, because a value that decides it has not been computed. */
    public int undecided(Query query) {
        return withBasis == size || query.equals(Query.everything())
                ? 0
                : size - count(query) - count(new Query.Not(query));
    }

    private FixedBitSet matching(Query query) {
        FixedBitSet matching = new FixedBitSet(searcher.getIndexReader().maxDoc());
        try {
            Weight weight = searcher.createWeight(
                    searcher.rewrite(Documents.where(query, true)), ScoreMode.COMPLETE_NO_SCORES, 1);
            for (LeafReaderContext leaf : searcher.getLeafContexts()) {
                BulkScorer scorer = weight.bulkScorer(leaf);
                if (scorer != null) {
                    scorer.score(
                            new Marker(matching, leaf.docBase), leaf.reader().getLiveDocs());
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return matching;
    }

    private record Marker(FixedBitSet matching, int base) implements LeafCollector {
        @Override
        public void setScorer(Scorable unused) {}

        @Override
        public void collect(int document) {
            matching.set(base + document);
        }
    }

    private int[] order(SortOrder sort) {
        if (orders.size() > MAX_CACHED_ORDERS) {
            orders.clear();
        }
        return orders.computeIfAbsent(sort.toString(), unused -> {
            Stream<SortOrder.Key> ties =
                    Stream.of("degree", "weights").map(name -> new SortOrder.Key(columns.get(name), false));
            Comparator<Integer> comparator = Stream.concat(sort.keys().stream(), ties)
                    .map(key -> values.comparator(key.column(), key.descending()))
                    .reduce(Comparator::thenComparing)
                    .orElseThrow();
            return IntStream.range(0, searcher.getIndexReader().maxDoc())
                    .boxed()
                    .sorted(comparator)
                    .mapToInt(Integer::intValue)
                    .toArray();
        });
    }
}
