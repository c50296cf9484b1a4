/**
 * A catalog as one file. {@link Backups} writes and restores it, {@link OtherCatalog} reads it for a merge, and {@link
 * Recovery} saves what is left of a damaged database.
 */
@NullMarked
package org.cycat.fill.backup;

import org.jspecify.annotations.NullMarked;
