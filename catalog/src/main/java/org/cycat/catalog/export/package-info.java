/**
 * Files for other programs: {@link TableFormat} for rows, {@link BasisFormat} for one basis, {@link Archives} for many
 * files.
 */
@NullMarked
package org.cycat.catalog.export;

import org.jspecify.annotations.NullMarked;
