/**
 * The page and the JSON of one entry, which gather what the other features know of it. Start at {@link EntryRoutes}.
 */
@NullMarked
package org.cycat.server.entry;

import org.jspecify.annotations.NullMarked;
