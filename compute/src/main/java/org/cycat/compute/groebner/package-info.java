/**
 * Reduced Gröbner bases of Jacobian ideals. Call {@link Groebner}. To read the algorithm, start at {@link
 * MilnorAlgebra}, which drives the {@link Staircase} of standard monomials, their {@link NormalForms} and one {@link
 * Echelon} for each degree; {@link RationalLifting} repeats it for many primes.
 */
@NullMarked
package org.cycat.compute.groebner;

import org.jspecify.annotations.NullMarked;
