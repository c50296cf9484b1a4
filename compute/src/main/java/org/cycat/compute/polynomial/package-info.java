/**
 * Polynomials over Q. {@link PolynomialParser} reads what users type, {@link Grading} finds the weights, and {@link
 * Polynomial#complete} writes down every monomial of a weight system.
 */
@NullMarked
package org.cycat.compute.polynomial;

import org.jspecify.annotations.NullMarked;
