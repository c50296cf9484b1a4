/**
 * Symbolic regression over + − × ÷ with fitted constants. Start at {@link
 * org.cycat.compute.regression.symbolic.FormulaSearch}.
 */
@NullMarked
package org.cycat.compute.regression.symbolic;

import org.jspecify.annotations.NullMarked;
