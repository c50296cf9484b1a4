/** The command and the form that import a file. */
@NullMarked
package org.cycat.server.imports;

import org.jspecify.annotations.NullMarked;
