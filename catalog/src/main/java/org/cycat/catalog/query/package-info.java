/** The query language. {@link QueryParser} reads a {@link Query}, and {@link SortOrder} an order of results. */
@NullMarked
package org.cycat.catalog.query;

import org.jspecify.annotations.NullMarked;
