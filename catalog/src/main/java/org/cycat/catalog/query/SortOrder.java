package org.cycat.catalog.query;

import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.cycat.catalog.column.Column;
import org.cycat.catalog.column.Columns;
import org.cycat.compute.BadInputException;
import org.cycat.compute.weights.WeightParser;

/** An order of results. Ties go by degree and then by weights, or else by the label, and values not yet computed come last. */
public record SortOrder(List<Key> keys) {
    public static final SortOrder NATURAL = new SortOrder(List.of());

    private static final Pattern COMMA = Pattern.compile(",");
    private static final Pattern DIRECTION = Pattern.compile("^[+-]|[:\\s]+(?:asc|desc)$");

    public record Key(Column column, boolean descending) {
        @Override
        public String toString() {
            return (descending ? "-" : "") + column.name();
        }
    }

    /** Reads a list like {@code h11,-euler}. A minus sign, or {@code :desc} after the name, reverses a column. */
    public static SortOrder parse(Columns columns, String text) {
        Set<Column> seen = new HashSet<>();
        return new SortOrder(COMMA.splitAsStream(WeightParser.plain(text).toLowerCase(Locale.ROOT))
                .map(String::strip)
                .filter(key -> !key.isEmpty())
                .map(key -> key(columns, key))
                // A column that comes again has no ties left to break.
                .filter(key -> seen.add(key.column()))
                .toList());
    }

    private static Key key(Columns columns, String text) {
        Column column = columns.get(DIRECTION.matcher(text).replaceAll(""));
        if (!column.isSearchable()) {
            throw new BadInputException("Results cannot be sorted by " + column + ".");
        }
        return new Key(column, text.startsWith("-") || text.endsWith("desc"));
    }

    @Override
    public String toString() {
        return keys.stream().map(Key::toString).collect(Collectors.joining(","));
    }
}
