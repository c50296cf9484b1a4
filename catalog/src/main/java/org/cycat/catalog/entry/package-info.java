/** What the catalog holds: each {@link Entry} of a {@link Family}, with the {@link Provenance} of its parts. */
@NullMarked
package org.cycat.catalog.entry;

import org.jspecify.annotations.NullMarked;
