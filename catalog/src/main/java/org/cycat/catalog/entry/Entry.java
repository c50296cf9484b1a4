package org.cycat.catalog.entry;

import org.cycat.compute.link.Link;
import org.jspecify.annotations.Nullable;

/** A link, with the basis of its catalog polynomial once that has been computed. */
public record Entry(Link link, @Nullable BasisSummary basis) {}
