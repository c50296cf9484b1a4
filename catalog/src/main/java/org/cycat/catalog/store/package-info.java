/**
 * The H2 database, which is the truth. {@link Database} opens and migrates it; {@link LinkStore} and {@link
 * BasisStore} read and write it.
 */
@NullMarked
package org.cycat.catalog.store;

import org.jspecify.annotations.NullMarked;
