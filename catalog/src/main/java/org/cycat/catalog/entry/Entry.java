package org.cycat.catalog.entry;

import org.cycat.compute.link.Link;
import org.jspecify.annotations.Nullable;

/** A link, with the basis of its catalog polynomial once that has been computed, and the σ of its best metric. */
public record Entry(
        Link link, @Nullable BasisSummary basis, @Nullable Double bestSigma) {
    public Entry(Link link, @Nullable BasisSummary basis) {
        this(link, basis, null);
    }
}
