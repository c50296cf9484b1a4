package org.cycat.catalog.record.imports;

import org.jspecify.annotations.Nullable;

/**
 * A value that a file states, and that differs from the catalog's.
 *
 * @param place in the file, such as "line 12"
 * @param family absent for a weight system that belongs to none
 * @param column empty if the whole record was left out; {@code computed} then says why
 */
public record Disagreement(
        String place, @Nullable String family, String label, String column, String claimed, String computed) {
    @Override
    public String toString() {
        return column.isEmpty()
                ? place + ": left out. " + computed
                : "%s, %s: %s is %s in the file, but %s here".formatted(place, label, column, claimed, computed);
    }
}
