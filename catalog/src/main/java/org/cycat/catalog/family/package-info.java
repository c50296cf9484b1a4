/** What a {@link Family} says of itself. Each package below has families of one type of entry. */
@NullMarked
package org.cycat.catalog.family;

import org.jspecify.annotations.NullMarked;
