/** The models that predict what a basis costs. Start at {@link Models}. */
@NullMarked
package org.cycat.fill.computation.model;

import org.jspecify.annotations.NullMarked;
