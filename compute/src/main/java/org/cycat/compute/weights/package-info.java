/**
 * Weight systems. {@link WeightParser} reads one, {@link IsolatedSingularityCriterion} says whether it has a link,
 * {@link WeightEnumeration} lists those that do, and {@link HilbertSeries} gives the dimensions of the Milnor algebra.
 */
@NullMarked
package org.cycat.compute.weights;

import org.jspecify.annotations.NullMarked;
