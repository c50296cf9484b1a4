/**
 * Keeping and finding records. It computes nothing. Start at {@link Catalog}, and at {@link Schema} for what it holds.
 */
@NullMarked
package org.cycat.catalog;

import org.jspecify.annotations.NullMarked;
