package org.cycat.catalog.store;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A result was computed by this version of cycat, at this time.
 *
 * @param mergedFrom the catalog that it was taken from; absent if it was computed here
 */
public record Provenance(
        String version, Instant computed, @Nullable String mergedFrom) {
    /** The version that is running. */
    public static final String VERSION = Resources.text("version.txt");

    /** The same result, once it has been taken from the catalog of this name. */
    public Provenance takenFrom(String catalog) {
        return new Provenance(
                version, computed, mergedFrom == null ? catalog : catalog + ", which had it from " + mergedFrom);
    }
}
