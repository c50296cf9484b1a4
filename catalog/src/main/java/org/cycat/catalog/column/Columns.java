package org.cycat.catalog.column;

import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.text.similarity.LevenshteinDistance;
import org.cycat.catalog.column.Column.Prominence;
import org.cycat.compute.BadInputException;
import org.cycat.compute.weights.WeightParser;

/** The columns of one kind of entry, and their lookup by the names that users type. */
public final class Columns {

    private static final Pattern SEPARATOR = Pattern.compile("[\\s,;]+");
    private static final int MOST_TYPOS = 3;

    private final String family;
    private final List<Column> all;
    private final Map<String, Column> byName = new HashMap<>();
    private final Map<Prominence, List<Column>> byProminence = new EnumMap<>(Prominence.class);
    private final List<Column> singleWeights;

    /** One of them is called label. With a column of weights come w1, w2 and so on. The family is empty for none. */
    public Columns(String family, List<Column> all) {
        this.family = family;
        this.all = List.copyOf(all);
        for (Column column : all) {
            if (byName.put(column.name(), column) != null) {
                throw new IllegalArgumentException("Two columns of %s are called %s.".formatted(family, column));
            }
            if (column.source().isStored() && column.isSearchable() && !column.isNumeric()) {
                // Lucene can add nothing but doc values to a document, and those are searched only as numbers.
                throw new IllegalArgumentException(
                        "The stored column %s can only be shown, as a FORMULA.".formatted(column));
            }
            column.aliases().forEach(alias -> byName.put(alias, column));
        }
        for (Prominence prominence : Prominence.values()) {
            byProminence.put(
                    prominence,
                    all.stream()
                            .filter(column -> column.prominence().compareTo(prominence) <= 0)
                            .toList());
        }
        singleWeights = Stream.iterate(1, i -> byName.containsKey("weights") && byName.containsKey("w" + i), i -> i + 1)
                .map(i -> get("w" + i))
                .toList();
    }

    /** The name of the family that has them. */
    public String family() {
        return family;
    }

    public List<Column> all() {
        return all;
    }

    /** Those that are at least this prominent. */
    public List<Column> upTo(Prominence prominence) {
        return Objects.requireNonNull(byProminence.get(prominence));
    }

    /** Whether this column says of another that it is proved. */
    public boolean isQualifier(Column column) {
        return all.stream().anyMatch(other -> column.equals(other.qualifier()));
    }

    public boolean hasWeights() {
        return !singleWeights.isEmpty();
    }

    /** Those that put entries in their usual order, and leave no ties. */
    public List<Column> naturalOrder() {
        return hasWeights()
                ? Stream.concat(Stream.of(get("degree")), singleWeights().stream())
                        .toList()
                : List.of(get("label"));
    }

    /** w1, w2, and so on. */
    public List<Column> singleWeights() {
        return singleWeights;
    }

    /** By name or alias, in any letter case. */
    public Optional<Column> find(String name) {
        return Optional.ofNullable(byName.get(name)).or(() -> Optional.ofNullable(byName.get(fold(name))));
    }

    public Column get(String name) {
        return find(name).orElseThrow(() -> new BadInputException(unknown(name)));
    }

    /** A list such as {@code label,h11,chi}, or {@code all}. */
    public List<Column> list(String names) {
        if (fold(names).equals("all")) {
            return all;
        }
        List<Column> chosen = SEPARATOR
                .splitAsStream(names)
                .filter(name -> !name.isEmpty())
                .map(this::get)
                .distinct()
                .toList();
        if (chosen.isEmpty()) {
            throw new BadInputException("The list of columns is empty. Write one like label,h11,h21.");
        }
        return chosen;
    }

    /** The message for a name that is no column, with the nearest one if any is near. */
    public String unknown(String name) {
        String typed = fold(name);
        LevenshteinDistance distance = new LevenshteinDistance(Math.min(MOST_TYPOS, typed.length() / 2));
        Optional<Column> nearest = byName.keySet().stream()
                .filter(known -> distance.apply(known, typed) >= 0)
                .min(Comparator.<String>comparingInt(known -> distance.apply(known, typed))
                        .thenComparing(Comparator.naturalOrder()))
                .flatMap(this::find)
                .or(() -> all.stream()
                        .filter(column -> typed.length() > 2 && column.name().contains(typed))
                        .findFirst());
        return "Unknown column " + BadInputException.quote(name) + ". "
                + nearest.map(column -> "Did you mean " + column.name() + "?")
                        .orElseGet(() -> all.stream()
                                .map(Column::name)
                                .collect(Collectors.joining(", ", "The columns are ", ".")));
    }

    private static String fold(String name) {
        return WeightParser.plain(name).strip().toLowerCase(Locale.ROOT);
    }
}
