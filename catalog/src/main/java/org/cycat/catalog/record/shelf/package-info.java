/** Kinds of record that are described in Java alone. Start at {@link Shelf}. */
@NullMarked
package org.cycat.catalog.record.shelf;

import org.jspecify.annotations.NullMarked;
