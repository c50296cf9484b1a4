/**
 * Fitting φ, as a network or as an algebraic potential. Begin with {@link
 * org.cycat.compute.metric.training.Training}.
 */
@NullMarked
package org.cycat.compute.metric.training;

import org.jspecify.annotations.NullMarked;
