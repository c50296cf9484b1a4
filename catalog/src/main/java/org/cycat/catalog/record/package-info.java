/**
 * What a {@link RecordKind} says of itself. Each package below keeps one kind, or in {@code shelf} any simple one.
 */
@NullMarked
package org.cycat.catalog.record;

import org.jspecify.annotations.NullMarked;
