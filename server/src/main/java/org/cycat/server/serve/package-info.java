/**
 * The running server: {@link Serving} puts the features together, and {@link BackgroundFill} fills the catalog
 * meanwhile.
 */
@NullMarked
package org.cycat.server.serve;

import org.jspecify.annotations.NullMarked;
