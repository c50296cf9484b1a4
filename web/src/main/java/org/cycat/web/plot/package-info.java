/** A {@link Plot} in the coordinates of its SVG, and the {@link Axis} that puts values there. */
@NullMarked
package org.cycat.web.plot;

import org.jspecify.annotations.NullMarked;
