/**
 * Checks a catalog: {@link Verifier} looks at the database, its checksums and its indexes, and asks the auditor of
 * each kind of record.
 */
@NullMarked
package org.cycat.fill.verify;

import org.jspecify.annotations.NullMarked;
