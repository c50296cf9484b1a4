package org.cycat.catalog.column;

import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One column.
 *
 * @param symbol its heading, with {@code ^{…}} and {@code _{…}} for raised and lowered parts
 * @param aliases other names that queries accept
 * @param qualifier a truth value that says for each entry whether this column is proved, if it is not always
 * @param reader gives null where the value has not been computed
 */
public record Column(
        String name,
        Type type,
        String symbol,
        String definition,
        Source source,
        Prominence prominence,
        Section section,
        List<String> aliases,
        @Nullable Column qualifier,
        Function<Entry, @Nullable Object> reader) {
    /** What stands beside a value that its qualifier says is not proved. */
    public static final String CONJECTURAL = "conjectural";

    public enum Type {
        /** A {@link Long}. */
        INTEGER,
        /** A {@link Double}. The index and queries hold it as the long that sorts alike. */
        REAL,
        BOOLEAN,
        /** A {@link org.cycat.compute.weights.WeightSystem}. */
        WEIGHTS,
        /** A list of {@link Long}s, which is only shown. */
        INTEGERS,
        /** A short string that can be searched for. */
        TEXT,
        /** A finite abelian group as text, which can be searched for in any spelling. */
        GROUP,
        /** A string that is only shown. */
        FORMULA
    }

    /**
     * How a value is found, and so how far it can be trusted.
     *
     * @param isStored whether the value is only known once the catalog has computed or imported it
     * @param mark what stands beside the name of a column that is not the result of an exact computation here
     * @param awaited the records that give it, such as "bases", if every entry is to have one in the end
     */
    public record Source(String reliability, boolean isStored, Optional<String> mark, Optional<String> awaited) {
        /** An entry has the value from the start. */
        public static Source derived(String reliability) {
            return new Source(reliability, false, Optional.empty(), Optional.empty());
        }

        /** It is exact, and comes with a record of this kind. */
        public static Source computed(String records, String reliability) {
            return new Source(reliability, true, Optional.empty(), Optional.of(records));
        }

        /** It is not exact or not computed here, and some entries never have it. */
        public static Source marked(String mark, String reliability) {
            return new Source(reliability, true, Optional.of(mark), Optional.empty());
        }
    }

    /** Where a column appears unasked. Each level includes those before it. */
    public enum Prominence {
        TABLE,
        EXPORT,
        ON_REQUEST
    }

    /** The list of facts on an entry's page that a column stands in. */
    public enum Section {
        MANIFOLD,
        LINK,
        BASIS,
        /** The page shows it in another way, or not at all. */
        NONE;

        public boolean has(Column column) {
            return column.section == this;
        }
    }

    /** A column that is read from one {@linkplain Entry#part part} of an entry, and has no value without it. */
    public static <T> Column of(
            Class<T> part,
            String name,
            Type type,
            String symbol,
            String definition,
            Source source,
            Prominence prominence,
            Section section,
            Function<T, @Nullable Object> value,
            String... aliases) {
        List<String> others =
                Stream.of(aliases).filter(alias -> !alias.equals(name)).toList();
        return new Column(name, type, symbol, definition, source, prominence, section, others, null, entry -> {
            T found = entry.part(part);
            return found == null ? null : value.apply(found);
        });
    }

    public Column qualifiedBy(Column proved) {
        return new Column(name, type, symbol, definition, source, prominence, section, aliases, proved, reader);
    }

    /** Whether it is searched for as a word. */
    public boolean isWord() {
        return type == Type.TEXT || type == Type.GROUP;
    }

    public @Nullable Object read(Entry entry) {
        return reader.apply(entry);
    }

    public boolean isConjectural(Entry entry) {
        return qualifier != null && !Boolean.TRUE.equals(qualifier.read(entry));
    }

    /** A sentence for each {@linkplain Source#mark marked} source of these columns. */
    public static List<String> notes(List<Column> columns) {
        Map<Source, Set<String>> names = new LinkedHashMap<>();
        for (Column column : columns) {
            if (column.source.mark().isPresent()) {
                names.computeIfAbsent(column.source, unused -> new LinkedHashSet<>())
                        .add(column.name);
            }
        }
        return names.entrySet().stream()
                .map(group -> String.join(", ", group.getValue()) + ": "
                        + group.getKey().reliability())
                .toList();
    }

    /** Whether it can be searched and sorted by. */
    public boolean isSearchable() {
        return type != Type.FORMULA && type != Type.INTEGERS;
    }

    /** Whether it is kept as a number, as booleans are too. */
    public boolean isNumeric() {
        return type == Type.INTEGER || type == Type.REAL || type == Type.BOOLEAN;
    }

    @Override
    public String toString() {
        return name;
    }
}
