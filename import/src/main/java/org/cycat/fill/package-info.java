/**
 * Everything that fills or checks the catalog. Start at {@link Registry}. The module is called import, which Java does
 * not allow as the name of a package.
 */
@NullMarked
package org.cycat.fill;

import org.jspecify.annotations.NullMarked;
