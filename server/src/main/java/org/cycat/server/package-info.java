/**
 * The command line and HTTP. {@link Cycat} lists the commands, and {@code serve.Serving} the routes. Each feature
 * has a package with its commands, routes and pages; {@code cli}, {@code http} and {@code page} are what they share.
 */
@NullMarked
package org.cycat.server;

import org.jspecify.annotations.NullMarked;
