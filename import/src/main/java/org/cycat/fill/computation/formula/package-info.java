/** Formulas that give one column from others. Start at {@link FormulaFinding}. */
@NullMarked
package org.cycat.fill.computation.formula;

import org.jspecify.annotations.NullMarked;
