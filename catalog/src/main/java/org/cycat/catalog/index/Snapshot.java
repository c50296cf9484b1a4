package org.cycat.catalog.index;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.lucene.index.IndexReader;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.search.BulkScorer;
import org.apache.lucene.search.FieldExistsQuery;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.LeafCollector;
import org.apache.lucene.search.Scorable;
import org.apache.lucene.search.ScoreMode;
import org.apache.lucene.search.TermQuery;
import org.apache.lucene.search.Weight;
import org.apache.lucene.util.FixedBitSet;
import org.cycat.catalog.column.Column;
import org.cycat.catalog.column.Columns;
import org.cycat.catalog.family.Family;
import org.cycat.catalog.query.Query;
import org.cycat.catalog.query.SortOrder;
import org.cycat.catalog.store.Database;
import org.cycat.compute.BadInputException;

/**
 * The entries of a family at one revision. It never changes, so a long download is consistent.
 *
 * <p>Lucene marks the matches, and a walk through all documents in the wanted order lists them. So the count is exact,
 * and even the last page costs no more than one walk.
 */
public final class Snapshot {
    /** Each may visit every entry. */
    private static final int MAX_LARGE_CONDITIONS = 100;

    private final Database.State state;
    private final Family family;
    private final boolean complete;
    private final IndexSearcher searcher;
    private final ColumnValues values;
    private final Orders orders;
    private final Map<String, Integer> having = new ConcurrentHashMap<>();

    Snapshot(
            Database.State state,
            Family family,
            Columns columns,
            boolean complete,
            IndexReader reader,
            ColumnValues.Loaded lasting) {
        this.state = state;
        this.family = family;
        this.complete = complete;
        searcher = new IndexSearcher(reader);
        searcher.setQueryCache(null);
        values = new ColumnValues(reader, columns, lasting);
        orders = new Orders(values);
    }

    public Family family() {
        return family;
    }

    /** Whether the family has every one of its entries. */
    public boolean isComplete() {
        return complete;
    }

    /** Why entries may be missing from every search, if they may. */
    public Optional<String> gap() {
        String has = size() == 0
                ? "does not have the family %s yet".formatted(family)
                : "has %d entries of %s, and does not know them to be all".formatted(size(), family);
        return complete
                ? Optional.empty()
                : Optional.of("This catalog %s. The whole list comes from: %s".formatted(has, family.filledBy()));
    }

    public Database.State state() {
        return state;
    }

    public Columns columns() {
        return values.columns;
    }

    public int size() {
        return values.size();
    }

    /** The number of entries that have a value in a stored column. */
    public int having(Column column) {
        return having.computeIfAbsent(
                column.name(), name -> mark(new FieldExistsQuery(name)).cardinality());
    }

    /** The first of these columns that some entries lack and are to have. */
    public Optional<Column> awaited(List<Column> columns) {
        for (Column column : columns) {
            if (column.source().awaited().isPresent() && having(column) < size()) {
                return Optional.of(column);
            }
        }
        return Optional.empty();
    }

    public Matches search(Query query, SortOrder sort) {
        return matches(query, new Selection(mark(query), () -> orders.of(sort)));
    }

    /** The first so many of them. A command that searches once reads and sorts only the entries that contend for that. */
    public Matches first(Query query, SortOrder sort, long limit) {
        if (orders.hasAny() || limit == 0) {
            return search(query, sort).slice(0, limit);
        }
        int[] all = new Selection(mark(query), null).all();
        ColumnValues few = values.restrictedTo(
                limit >= all.length
                        ? all
                        : new Orders(values.restrictedTo(all))
                                .contenders(sort, (int) limit)
                                .map(place -> all[place])
                                .toArray());
        return matches(query, few, new Selection(new Orders(few).of(sort)), all.length)
                .slice(0, limit);
    }

    /** The matches {@linkplain Matches#unordered in no particular order}. */
    public Matches matching(Query query) {
        return matches(query, new Selection(mark(query), null));
    }

    private Matches matches(Query query, Selection documents) {
        return matches(query, values, documents, documents.size());
    }

    private Matches matches(Query query, ColumnValues read, Selection documents, int total) {
        return new Matches(
                read,
                documents,
                total,
                query,
                Conjectural.of(
                        query, bound -> mark(Documents.where(bound, true)).cardinality()));
    }

    /** Where the entry of this label stands among matches of this snapshot. */
    public OptionalInt rowOf(String label, Matches matches) {
        FixedBitSet found = mark(new TermQuery(Documents.key(label)));
        return found.scanIsEmpty() ? OptionalInt.empty() : matches.rowOf(found.nextSetBit(0));
    }

    /** Loads the columns of an export and their natural order, so that the first search is as quick as the next. */
    public void prepare() {
        columns().upTo(Column.Prominence.EXPORT).forEach(values::of);
        orders.of(SortOrder.NATURAL);
    }

    public int count(Query query) {
        return mark(query).cardinality();
    }

    /** The number of entries that may or may not match, because a value that decides it has not been computed. */
    public int undecided(Query query) {
        return awaited(query.columns()).isPresent() ? size() - count(query) - count(new Query.Not(query)) : 0;
    }

    private FixedBitSet mark(Query query) {
        if (family.isLarge() && query.columns().size() > MAX_LARGE_CONDITIONS) {
            throw new BadInputException(
                    "A query of so large a family has %d conditions at most, where weight counts for each weight. List values in one, as in h11:1,2,3."
                            .formatted(MAX_LARGE_CONDITIONS));
        }
        return mark(Documents.where(query, true));
    }

    private FixedBitSet mark(org.apache.lucene.search.Query query) {
        FixedBitSet matching = new FixedBitSet(searcher.getIndexReader().maxDoc());
        try {
            Weight weight = searcher.createWeight(searcher.rewrite(query), ScoreMode.COMPLETE_NO_SCORES, 1);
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
}
