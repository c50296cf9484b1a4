package org.cycat.fill.imports;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.cycat.catalog.column.Column;
import org.cycat.catalog.column.Columns;
import org.cycat.catalog.column.Entry;
import org.cycat.catalog.column.Table;
import org.cycat.catalog.family.Family;
import org.cycat.catalog.record.basis.BasisKind;
import org.cycat.catalog.record.imports.Disagreement;
import org.cycat.compute.BadInputException;
import org.cycat.compute.groebner.MonomialOrder;
import org.cycat.compute.link.FiniteGroups;
import org.cycat.fill.reader.Claim;
import org.cycat.fill.reader.Place;
import org.cycat.fill.reader.Subject;
import org.jspecify.annotations.Nullable;

/** What the values of one record come to beside the catalog's. */
final class Comparison {
    private static final Pattern WHOLE = Pattern.compile("-?\\d{1,18}");
    private static final int LONGEST_SHOWN = 200;

    final List<Disagreement> disagreements = new ArrayList<>();
    /** Its columns that cycat cannot compute. */
    final List<String> unchecked = new ArrayList<>();

    int agreeing;

    /** Why its weights admit no link, if they do not and the record does not say that they do. */
    @Nullable
    String withoutLink;

    private final Claim claim;
    private final @Nullable String family;
    private final String label;

    Comparison(Claim claim, @Nullable Family family, String label) {
        this.claim = claim;
        this.family = family == null ? null : family.toString();
        this.label = label;
    }

    /** The columns of which the record states a value. */
    Stream<Column> claimed(Columns columns) {
        return claim.values().entrySet().stream().flatMap(value -> columns.find(value.getKey()).stream());
    }

    /** The record's whole number for a column. */
    Optional<Long> number(Columns columns, String name) {
        return claim.values().entrySet().stream()
                .filter(value -> columns.find(value.getKey()).map(Column::name).equals(Optional.of(name)))
                .map(value -> whole(value.getKey(), value.getValue()))
                .findFirst();
    }

    void compare(Columns columns, Entry entry, Predicate<Column> checkable) {
        claim.values().entrySet().forEach(value -> {
            Column column = columns.find(value.getKey()).filter(checkable).orElse(null);
            Object ours = column == null ? null : column.read(entry);
            if (column == null || ours == null) {
                unchecked.add(value.getKey());
            } else if (agree(column, value.getValue(), ours)
                    // That a file knows no proof does not contradict one.
                    || (columns.isQualifier(column) && ours.equals(true))) {
                agreeing++;
            } else {
                disagree(name(column), value.getValue(), Table.text(ours));
            }
        });
    }

    /** With the order of a basis, where that is not the catalog's. */
    private String name(Column column) {
        return column.source().equals(BasisKind.SOURCE)
                        && claim.subject() instanceof Subject.Weights subject
                        && subject.order() != MonomialOrder.LEXICOGRAPHIC
                ? column.name() + " in the order " + subject.order()
                : column.name();
    }

    private boolean agree(Column column, String text, Object ours) {
        return switch (column.type()) {
            case INTEGER -> ours.equals(whole(column.name(), text));
            case INTEGERS ->
                ours.equals(Stream.of(text.split("[\\s,;]+"))
                        .map(part -> whole(column.name(), part))
                        .toList());
            case BOOLEAN -> ours.equals(truth(column, text));
            case GROUP -> ours.equals(FiniteGroups.canonical(text));
            default -> Table.text(ours).replace(" ", "").equalsIgnoreCase(text.replace(" ", ""));
        };
    }

    private static long whole(String name, String text) {
        if (!WHOLE.matcher(text).matches()) {
            throw new BadInputException(
                    "The value %s of %s is not a whole number with all its digits and no separators."
                            .formatted(BadInputException.quote(text), name));
        }
        return Long.parseLong(text);
    }

    private static boolean truth(Column column, String text) {
        if (!text.matches("(?i)true|false|yes|no|0|1")) {
            throw new BadInputException(
                    "The value %s of %s is neither true nor false.".formatted(BadInputException.quote(text), column));
        }
        return text.matches("(?i)[ty1].*");
    }

    void disagree(String column, String claimed, String computed) {
        disagreements.add(
                new Disagreement(claim.place().toString(), family, label, column, brief(claimed), brief(computed)));
    }

    Place place() {
        return claim.place();
    }

    /** The record is well formed, but its subject cannot be in the catalog. */
    void leaveOut(String reason) {
        disagreements.add(new Disagreement(claim.place().toString(), family, label, "", "", reason));
    }

    /** Text from a file, as it is kept and shown. */
    static String brief(String text) {
        return StringUtils.abbreviate(text.replaceAll("\\p{Cc}", " "), "…", LONGEST_SHOWN);
    }
}
