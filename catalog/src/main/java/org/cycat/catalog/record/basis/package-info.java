/**
 * Gröbner bases. {@link BasisKind} describes them, {@link BasisStore} keeps them, and {@link BasisFormat} writes one.
 */
@NullMarked
package org.cycat.catalog.record.basis;

import org.jspecify.annotations.NullMarked;
