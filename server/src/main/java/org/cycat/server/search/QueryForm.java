package org.cycat.server.search;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.cycat.catalog.column.Column;
import org.cycat.catalog.column.Columns;
import org.cycat.catalog.query.Query;
import org.cycat.catalog.query.QueryParser;
import org.cycat.server.page.Url;
import org.cycat.web.SearchView.Field;
import org.jspecify.annotations.Nullable;

/**
 * A query as a form with a field for each column, and back.
 *
 * @param rest the conditions that no field can hold, such as alternatives
 */
record QueryForm(Map<String, String> values, String rest) {
    private static final String PREFIX = "f.";

    static QueryForm of(Query query) {
        Map<String, String> values = new LinkedHashMap<>();
        List<Query> rest = new ArrayList<>();
        for (Query term : query.terms()) {
            if (!(term instanceof Query.Condition condition)
                    || values.putIfAbsent(condition.field(), condition.values()) != null) {
                rest.add(term);
            }
        }
        return new QueryForm(values, new Query.And(rest).toString());
    }

    public static QueryForm submitted(Columns columns, Function<String, @Nullable String> parameter) {
        Map<String, String> values = new LinkedHashMap<>();
        for (Field field : new QueryForm(Map.of(), "").fields(columns)) {
            String value = parameter.apply(PREFIX + field.name());
            if (value != null) {
                values.put(field.name(), value);
            }
        }
        return new QueryForm(values, Objects.requireNonNullElse(parameter.apply("rest"), ""));
    }

    /** Each field is read on its own, so that none can change the meaning of another. */
    public Query query(Columns columns) {
        Query query = Query.everything();
        for (Map.Entry<String, String> field : values.entrySet()) {
            query = query.and(QueryParser.parse(columns, field.getKey() + ":" + field.getValue()));
        }
        return query.and(QueryParser.parse(columns, rest));
    }

    List<Field> fields(Columns columns) {
        List<Field> fields = new ArrayList<>();
        for (Column column : columns.all()) {
            if (column.isNumeric() || column.isWord()) {
                String placeholder = column.type() == Column.Type.BOOLEAN ? "true or false" : "";
                fields.add(field(column.name(), column.symbol(), placeholder, Url.definition(column, columns)));
            }
        }
        if (columns.hasWeights()) {
            fields.add(
                    field(QueryParser.ANY_WEIGHT, "Any weight", "", Url.definition(columns.get("weights"), columns)));
        }
        return fields;
    }

    private Field field(String name, String symbol, String placeholder, String definition) {
        return new Field(name, symbol, values.getOrDefault(name, ""), placeholder, definition);
    }
}
