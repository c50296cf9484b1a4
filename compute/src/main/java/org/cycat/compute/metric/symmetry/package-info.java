/**
 * What a network sees of a point: the {@link org.cycat.compute.metric.symmetry.Inputs}. They are the paper's
 * canonicalization layers ({@link org.cycat.compute.metric.symmetry.LayerStack}), or smooth invariants derived from
 * the polynomials ({@link org.cycat.compute.metric.symmetry.InvariantFeatures}).
 */
@NullMarked
package org.cycat.compute.metric.symmetry;

import org.jspecify.annotations.NullMarked;
