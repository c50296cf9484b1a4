/**
 * Invariants of links and of their Calabi–Yau bases. {@link Link#of} gives all that the weights determine, and {@link
 * CatalogPolynomial} chooses the polynomial that stands for them.
 */
@NullMarked
package org.cycat.compute.link;

import org.jspecify.annotations.NullMarked;
