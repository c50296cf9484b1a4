/**
 * A {@link Column} is described once, by its family or its kind of record. The index, queries, pages, exports and the
 * API description all read it through {@link Columns}.
 */
@NullMarked
package org.cycat.catalog.column;

import org.jspecify.annotations.NullMarked;
