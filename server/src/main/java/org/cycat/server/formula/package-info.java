/** The command and the page that look for formulas. */
@NullMarked
package org.cycat.server.formula;

import org.jspecify.annotations.NullMarked;
