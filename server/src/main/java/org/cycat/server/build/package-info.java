/**
 * The commands that fill a catalog: {@link BuildCommand} for its stages, and {@link RunCommand} for one computation.
 */
@NullMarked
package org.cycat.server.build;

import org.jspecify.annotations.NullMarked;
