/** The entries of the weighted families. Start at {@link Links}. */
@NullMarked
package org.cycat.fill.computation.link;

import org.jspecify.annotations.NullMarked;
