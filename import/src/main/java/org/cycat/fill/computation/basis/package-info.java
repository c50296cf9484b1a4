/** The Gröbner bases of the entries. Start at {@link Bases}. */
@NullMarked
package org.cycat.fill.computation.basis;

import org.jspecify.annotations.NullMarked;
