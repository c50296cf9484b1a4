package org.cycat.server.search;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.cycat.catalog.Schema;
import org.cycat.catalog.column.Column;
import org.cycat.catalog.family.Family;
import org.cycat.catalog.index.Matches;
import org.cycat.catalog.index.Snapshot;
import org.cycat.catalog.query.Query;
import org.cycat.catalog.query.SortOrder;
import org.cycat.compute.link.Link;
import org.cycat.fill.parameter.Arguments;
import org.cycat.fill.parameter.Parameter;
import org.cycat.fill.parameter.Scope;
import org.jspecify.annotations.Nullable;

/**
 * A search, checked but not yet run.
 *
 * @param chosenColumns null if the user left them to the format
 */
public record Search(Scope scope, SortOrder sort, @Nullable List<Column> chosenColumns) {
    static final Parameter<String> SORT = Parameter.text(
                    "sort", "order", "Columns to sort by, separated by commas. A minus sign reverses one.")
            .like("-h11");
    static final Parameter<String> COLUMNS =
            Parameter.text("columns", "columns", "Column names, separated by commas, or all.");

    private static final Pattern THOUSANDS = Pattern.compile(":-?\\d{1,3}(?:,\\d{3})++(?![\\d,])");

    static Search parse(Schema schema, Family family, Arguments given) {
        Scope scope = Scope.of(schema, family, given);
        return new Search(
                scope,
                given.has(SORT) ? SortOrder.parse(scope.columns(), given.get(SORT)) : SortOrder.NATURAL,
                given.has(COLUMNS) ? scope.columns().list(given.get(COLUMNS)) : null);
    }

    public Family family() {
        return scope.family();
    }

    public Query query() {
        return scope.query();
    }

    public List<Column> columns(Column.Prominence byDefault) {
        return chosenColumns != null ? chosenColumns : usualColumns(byDefault);
    }

    /** With any that the query reads and that may be conjectural, so that the rows which rest on it can be told. */
    public List<Column> usualColumns(Column.Prominence prominence) {
        return Stream.concat(
                        scope.columns().upTo(prominence).stream(),
                        query().columns().stream().filter(column -> column.qualifier() != null))
                .distinct()
                .toList();
    }

    /** For a search that finds nothing: how it was read, where that is not plain from what was typed. */
    public Optional<String> reading(String typed) {
        if (query() instanceof Query.HasWeights only) {
            return Optional.of(Link.whyNone(only.weights())
                    .orElse("Read as the weight system %s, which the family %s does not have."
                            .formatted(only.weights(), family())));
        }
        String read = query().toString();
        if (THOUSANDS.matcher(read).find()) {
            return Optional.of(
                    "Read as: %s. A comma separates values, so write thousands without one.".formatted(read));
        }
        return read.equals(typed.strip()) ? Optional.empty() : Optional.of("Read as: " + read);
    }

    public Matches run(Snapshot snapshot) {
        return snapshot.search(query(), sort);
    }
}
