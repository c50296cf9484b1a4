/** The command line. Start at {@link Cycat}; each command is one class. */
@NullMarked
package org.cycat.server.cli;

import org.jspecify.annotations.NullMarked;
