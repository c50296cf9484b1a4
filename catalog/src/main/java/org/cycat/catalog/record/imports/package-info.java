/** The files that have been imported, and where they disagree with the catalog: {@link ImportStore}. */
@NullMarked
package org.cycat.catalog.record.imports;

import org.jspecify.annotations.NullMarked;
