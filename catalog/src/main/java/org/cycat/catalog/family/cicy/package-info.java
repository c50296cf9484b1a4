/** Complete intersections in products of projective spaces. Start at {@link CicyFamily}. */
@NullMarked
package org.cycat.catalog.family.cicy;

import org.jspecify.annotations.NullMarked;
