/**
 * Files for other programs: {@link TableFormat} for rows, {@link Json} for records, {@link Archives} for many files.
 */
@NullMarked
package org.cycat.catalog.export;

import org.jspecify.annotations.NullMarked;
