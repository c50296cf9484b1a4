package org.cycat.catalog.record.basis;

import org.cycat.catalog.store.Provenance;
import org.jspecify.annotations.Nullable;

/**
 * A basis in the catalog.
 *
 * @param seed from which the coefficients of a catalog polynomial were drawn, if they were
 */
public record StoredBasis(
        long id, BasisSummary summary, @Nullable Long seed, Provenance provenance) {}
