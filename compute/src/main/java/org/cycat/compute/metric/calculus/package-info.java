/**
 * Complex numbers, small Hermitian matrices, and the {@link org.cycat.compute.metric.calculus.Jet}s that carry ∂ and ∂∂̄
 * through a formula.
 */
@NullMarked
package org.cycat.compute.metric.calculus;

import org.jspecify.annotations.NullMarked;
