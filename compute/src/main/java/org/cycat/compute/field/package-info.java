/**
 * Dense rows over a {@link PrimeField}. {@link Combination} adds them up, on vector instructions where it can, and
 * {@link ChineseRemainders} lifts them to Q.
 */
@NullMarked
package org.cycat.compute.field;

import org.jspecify.annotations.NullMarked;
