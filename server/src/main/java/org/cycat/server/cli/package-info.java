/** What all commands share. Start at {@link Subcommand}. */
@NullMarked
package org.cycat.server.cli;

import org.jspecify.annotations.NullMarked;
