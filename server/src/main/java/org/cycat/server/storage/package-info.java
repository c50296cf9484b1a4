/** The commands that verify, back up, restore, recover and merge a catalog, and delete its records. */
@NullMarked
package org.cycat.server.storage;

import org.jspecify.annotations.NullMarked;
