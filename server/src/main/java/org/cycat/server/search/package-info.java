/**
 * Searching, exporting and plotting a family. {@link Search} and {@link Download} serve the commands and the routes
 * alike.
 */
@NullMarked
package org.cycat.server.search;

import org.jspecify.annotations.NullMarked;
