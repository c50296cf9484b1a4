/**
 * The Lucene index, which is derived from the database. {@link SearchIndex} keeps it current and hands out a {@link
 * Snapshot} to search.
 */
@NullMarked
package org.cycat.catalog.index;

import org.jspecify.annotations.NullMarked;
