package org.cycat.catalog.entry;

import org.jspecify.annotations.Nullable;

/**
 * A basis in the catalog.
 *
 * @param seed from which the coefficients of a catalog polynomial were drawn, if they were
 */
public record StoredBasis(
        long id, BasisSummary summary, @Nullable Long seed, Provenance provenance) {}
