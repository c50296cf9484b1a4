package org.cycat.catalog.family.cicy;

import org.cycat.catalog.column.Entry;
import org.cycat.compute.cicy.CicyTopology;
import org.cycat.compute.cicy.Configuration;
import org.jspecify.annotations.Nullable;

/**
 * A complete intersection in a product of projective spaces.
 *
 * @param number its place in the list that it was imported from
 * @param hodge as that list states them; a configuration alone does not give them by a formula
 */
public record CicyEntry(
        int number,
        Configuration configuration,
        CicyTopology topology,
        @Nullable Hodge hodge) implements Entry {
    public record Hodge(long h11, long h21) {}

    @Override
    public String label() {
        return Integer.toString(number);
    }

    /** Whether this is the other's configuration, with the Hodge numbers that the other lacks. */
    public boolean addsHodgeNumbersTo(CicyEntry other) {
        return hodge != null && other.hodge == null && configuration.equals(other.configuration);
    }

    /** What the commands for metrics call it. */
    public String geometryName() {
        return CicyFamily.CICY + "-" + number;
    }
}
