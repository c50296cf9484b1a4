/** Hypersurfaces in weighted projective spaces, with their links. Start at {@link WeightedFamily}. */
@NullMarked
package org.cycat.catalog.family.weighted;

import org.jspecify.annotations.NullMarked;
