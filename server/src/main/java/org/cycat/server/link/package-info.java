/** The link of any weight system, in a catalog or not. Start at {@link LinkReport}. */
@NullMarked
package org.cycat.server.link;

import org.jspecify.annotations.NullMarked;
