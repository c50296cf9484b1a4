package org.cycat.catalog.index;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.apache.lucene.document.BinaryDocValuesField;
import org.apache.lucene.document.Document;
import org.apache.lucene.document.Field;
import org.apache.lucene.document.LongPoint;
import org.apache.lucene.document.NumericDocValuesField;
import org.apache.lucene.document.StringField;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.BooleanClause.Occur;
import org.apache.lucene.search.BooleanQuery;
import org.apache.lucene.search.FieldExistsQuery;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.MatchAllDocsQuery;
import org.apache.lucene.search.MatchNoDocsQuery;
import org.apache.lucene.search.TermQuery;
import org.apache.lucene.util.BytesRef;
import org.apache.lucene.util.NumericUtils;
import org.cycat.catalog.column.Column;
import org.cycat.catalog.column.Columns;
import org.cycat.catalog.column.Entry;
import org.cycat.catalog.column.Table;
import org.cycat.catalog.query.Query;
import org.cycat.catalog.query.QueryParser;
import org.cycat.compute.weights.WeightSystem;
import org.jspecify.annotations.Nullable;

/** How entries and queries look to Lucene. */
final class Documents {
    /** Raise this when documents change in a way that the list of columns does not show. */
    static final int LAYOUT = 5;

    static final String KEY = "_key";
    private static final String LABEL = "label";

    static {
        // A value takes two characters of a query at least, and one clause for each weight at most.
        IndexSearcher.setMaxClauseCount(QueryParser.MAX_LENGTH * WeightSystem.MAX_VARIABLES);
    }

    private Documents() {}

    static Term key(String label) {
        return new Term(KEY, label);
    }

    /** What an entry has from the start, and never changes. */
    static Document of(Entry entry, Columns columns) {
        Document document = new Document();
        document.add(new StringField(KEY, entry.label(), Field.Store.NO));
        for (Column column : columns.all()) {
            Field field = column.source().isStored() ? null : value(entry, column);
            if (field == null) {
                continue;
            }
            document.add(field);
            if (column.isNumeric()) {
                document.add(new LongPoint(column.name(), field.numericValue().longValue()));
            } else if (column.isWord() && !column.name().equals(LABEL)) {
                document.add(new StringField(column.name(), field.binaryValue(), Field.Store.NO));
            }
        }
        return document;
    }

    /** What it gains later. These are doc values alone, which Lucene updates without moving the document. */
    static Field[] storedValues(Entry entry, Columns columns) {
        return columns.all().stream()
                .filter(column -> column.source().isStored())
                .map(column -> storedValue(entry, column))
                .toArray(Field[]::new);
    }

    /** A record may have been deleted. To Lucene, a field without a value removes the one that is there. */
    private static Field storedValue(Entry entry, Column column) {
        Field field = value(entry, column);
        if (field != null) {
            return field;
        }
        return column.isNumeric()
                ? new NumericDocValuesField(column.name(), (Long) null)
                : new BinaryDocValuesField(column.name(), null);
    }

    private static @Nullable Field value(Entry entry, Column column) {
        Object value = column.read(entry);
        if (value == null || column.type() == Column.Type.WEIGHTS) {
            return null;
        }
        return switch (column.type()) {
            case INTEGER -> new NumericDocValuesField(column.name(), (Long) value);
            case BOOLEAN -> new NumericDocValuesField(column.name(), (Boolean) value ? 1 : 0);
            case REAL -> new NumericDocValuesField(column.name(), NumericUtils.doubleToSortableLong((Double) value));
            default -> new BinaryDocValuesField(column.name(), new BytesRef(Table.text(value)));
        };
    }

    /** The entries for which the query is known to have this truth value. */
    static org.apache.lucene.search.Query where(Query query, boolean truth) {
        if (query instanceof Query.Not not) {
            return where(not.part(), !truth);
        }
        if (query instanceof Query.And and) {
            return and.parts().isEmpty()
                    ? new MatchAllDocsQuery()
                    : join(truth ? Occur.FILTER : Occur.SHOULD, and.parts(), part -> where(part, truth));
        }
        if (query instanceof Query.Or or) {
            return join(truth ? Occur.SHOULD : Occur.FILTER, or.parts(), part -> where(part, truth));
        }
        if (truth) {
            return holds(query);
        }
        Optional<Column> mayLack = query.columns().stream()
                .filter(column -> column.source().isStored())
                .findFirst();
        return new BooleanQuery.Builder()
                .add(
                        mayLack.isPresent() ? new FieldExistsQuery(mayLack.get().name()) : new MatchAllDocsQuery(),
                        Occur.FILTER)
                .add(holds(query), Occur.MUST_NOT)
                .build();
    }

    private static org.apache.lucene.search.Query holds(Query condition) {
        if (condition instanceof Query.HasWeights has) {
            return has.weights().isCalabiYau() ? new TermQuery(key(has.weights().label())) : new MatchNoDocsQuery();
        }
        if (condition instanceof Query.HasText has) {
            return join(
                    Occur.SHOULD,
                    has.texts(),
                    text -> new TermQuery(new Term(has.field().equals(LABEL) ? KEY : has.field(), text)));
        }
        Query.InRange range = (Query.InRange) condition;
        List<org.apache.lucene.search.Query> ranges = new ArrayList<>();
        for (Column column : range.columns()) {
            for (Query.Interval interval : disjoint(range.intervals())) {
                ranges.add(
                        column.source().isStored()
                                ? NumericDocValuesField.newSlowRangeQuery(
                                        column.name(), interval.low(), interval.high())
                                : LongPoint.newRangeQuery(column.name(), interval.low(), interval.high()));
            }
        }
        return join(Occur.SHOULD, ranges, Function.identity());
    }

    /** So that a list of values, however long, visits each entry once at most. */
    private static List<Query.Interval> disjoint(List<Query.Interval> intervals) {
        List<Query.Interval> merged = new ArrayList<>();
        for (Query.Interval next : intervals.stream()
                .sorted(Comparator.comparingLong(Query.Interval::low))
                .toList()) {
            Query.Interval last = merged.isEmpty() ? null : merged.get(merged.size() - 1);
            if (last != null && next.low() <= last.high()) {
                merged.set(merged.size() - 1, new Query.Interval(last.low(), Math.max(last.high(), next.high())));
            } else {
                merged.add(next);
            }
        }
        return merged;
    }

    private static <T> org.apache.lucene.search.Query join(
            Occur occur, List<T> parts, Function<T, org.apache.lucene.search.Query> clause) {
        if (parts.size() == 1) {
            return clause.apply(parts.get(0));
        }
        BooleanQuery.Builder builder = new BooleanQuery.Builder();
        parts.forEach(part -> builder.add(clause.apply(part), occur));
        return builder.build();
    }
}
