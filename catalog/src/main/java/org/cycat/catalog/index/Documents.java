package org.cycat.catalog.index;

import java.util.ArrayList;
import java.util.List;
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
import org.cycat.catalog.entry.Entry;
import org.cycat.catalog.query.Query;
import org.cycat.catalog.query.QueryParser;
import org.cycat.compute.weights.WeightSystem;

/** How entries and queries look to Lucene. */
final class Documents {
    /** Raise this when documents change in a way that the list of columns does not show. */
    static final int LAYOUT = 2;

    static {
        // A value takes two characters of a query at least, and one clause for each weight at most.
        IndexSearcher.setMaxClauseCount(QueryParser.MAX_LENGTH * WeightSystem.MAX_VARIABLES);
    }

    private Documents() {}

    static Term key(WeightSystem weights) {
        return new Term("label", weights.label());
    }

    static Document of(Entry entry, Columns columns) {
        Document document = new Document();
        for (Column column : columns.all()) {
            Object value = column.read(entry);
            if (value instanceof Boolean truth) {
                value = truth ? 1L : 0L;
            }
            if (value instanceof Double real) {
                value = NumericUtils.doubleToSortableLong(real);
            }
            if (value instanceof Long number) {
                document.add(new LongPoint(column.name(), number));
                document.add(new NumericDocValuesField(column.name(), number));
            } else if (value instanceof String text) {
                document.add(new BinaryDocValuesField(column.name(), new BytesRef(text)));
                if (column.type() == Column.Type.TEXT) {
                    document.add(new StringField(column.name(), text, Field.Store.NO));
                }
            }
        }
        return document;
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
        String field =
                query.columns().isEmpty() ? "label" : query.columns().get(0).name();
        return new BooleanQuery.Builder()
                .add(new FieldExistsQuery(field), Occur.FILTER)
                .add(holds(query), Occur.MUST_NOT)
                .build();
    }

    private static org.apache.lucene.search.Query holds(Query condition) {
        if (condition instanceof Query.HasWeights has) {
            return has.weights().isCalabiYau() ? new TermQuery(key(has.weights())) : new MatchNoDocsQuery();
        }
        if (condition instanceof Query.HasText has) {
            return join(Occur.SHOULD, has.texts(), text -> new TermQuery(new Term(has.field(), text)));
        }
        Query.InRange range = (Query.InRange) condition;
        List<org.apache.lucene.search.Query> ranges = new ArrayList<>();
        for (Column column : range.columns()) {
            for (Query.Interval interval : range.intervals()) {
                ranges.add(LongPoint.newRangeQuery(column.name(), interval.low(), interval.high()));
            }
        }
        return join(Occur.SHOULD, ranges, Function.identity());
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
