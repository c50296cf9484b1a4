/**
 * How records are checked. Each kind has an {@link Auditor}, which takes part in a {@link Verification}, and in the
 * {@link Audit} and {@link Transfer} of a merge.
 */
@NullMarked
package org.cycat.fill.audit;

import org.jspecify.annotations.NullMarked;
