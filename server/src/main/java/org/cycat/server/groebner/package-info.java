/** Gröbner bases of users’ polynomials and of entries. Start at {@link GroebnerRequest}. */
@NullMarked
package org.cycat.server.groebner;

import org.jspecify.annotations.NullMarked;
