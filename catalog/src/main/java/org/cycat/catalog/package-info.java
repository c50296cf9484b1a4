/** Keeping and finding records. Start at {@link Catalog}. */
@NullMarked
package org.cycat.catalog;

import org.jspecify.annotations.NullMarked;
