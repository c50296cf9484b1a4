/**
 * What a {@link Computation} says of itself, and what it is run with. Each package below has one, with the auditor of
 * its records. {@code shelved} has the two from which a simple family and a simple result are made.
 */
@NullMarked
package org.cycat.fill.computation;

import org.jspecify.annotations.NullMarked;
