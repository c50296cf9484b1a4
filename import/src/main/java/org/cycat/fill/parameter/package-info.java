/**
 * What users give to commands, requests and jobs. A {@link Parameter} is declared once, and read from {@link
 * Arguments}.
 */
@NullMarked
package org.cycat.fill.parameter;

import org.jspecify.annotations.NullMarked;
