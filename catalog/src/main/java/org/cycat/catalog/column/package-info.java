/**
 * The one description of every column, in {@link Columns}. The index, queries, pages, exports and the API description
 * all read it.
 */
@NullMarked
package org.cycat.catalog.column;

import org.jspecify.annotations.NullMarked;
