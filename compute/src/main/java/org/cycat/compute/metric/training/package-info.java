/**
 * Fitting φ, by the paper's Adam epochs or by Gauss–Newton. Begin with {@link
 * org.cycat.compute.metric.training.Training}.
 */
@NullMarked
package org.cycat.compute.metric.training;

import org.jspecify.annotations.NullMarked;
