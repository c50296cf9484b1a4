/** The HTTP server. {@link Site} starts it and lists its parts. */
@NullMarked
package org.cycat.server.http;

import org.jspecify.annotations.NullMarked;
