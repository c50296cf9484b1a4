package org.cycat.fill.parameter;

import java.util.List;
import java.util.function.Predicate;
import org.apache.commons.lang3.StringUtils;
import org.cycat.catalog.Schema;
import org.cycat.catalog.column.Columns;
import org.cycat.catalog.family.Family;
import org.cycat.catalog.query.Query;
import org.cycat.catalog.query.QueryParser;
import org.cycat.compute.BadInputException;
import org.cycat.compute.Choices;

/** The entries that some work is about: a family, and a query in it. */
public record Scope(Family family, Columns columns, Query query) {
    public static final Parameter<String> QUERY = Parameter.text(
                    "q", "query", "Only the entries that match, as in a search.", Parameter.Type.EXPRESSION)
            .otherwise("all")
            .like("euler:-6,6")
            .asOption("--query");

    public static Parameter<Family> family(Schema schema) {
        return Parameter.choice("family", "family", "", schema.families())
                .orElse(schema.families().get(0));
    }

    /** For work that only some families have. Without a name it means the first of those. */
    public static Parameter<Family> family(Schema schema, String work, Predicate<Family> applies) {
        List<Family> fitting = schema.families().stream().filter(applies).toList();
        return Parameter.of("family", "family", "", Parameter.Type.TEXT, text -> {
                    Family named = Choices.parse("family", text, schema.families());
                    if (!fitting.contains(named)) {
                        throw new BadInputException("The family %s has no %s. They are for %s."
                                .formatted(named, work, StringUtils.join(fitting, ", ")));
                    }
                    return named;
                })
                .among(fitting)
                .orElse(fitting.get(0));
    }

    public static Scope of(Schema schema, Family family, Arguments given) {
        Columns columns = schema.columns(family);
        String query = given.find(QUERY);
        return new Scope(family, columns, query == null ? Query.everything() : QueryParser.parse(columns, query));
    }

    public static Scope of(Schema schema, Arguments given) {
        return of(schema, given.get(family(schema)), given);
    }

    @Override
    public String toString() {
        return (family + " " + query).strip();
    }
}
