/**
 * Computations that outlive a request and a restart. {@link Jobs} submits and does one, and {@link JobRunner} takes
 * them from the catalog’s queue.
 */
@NullMarked
package org.cycat.fill.run.job;

import org.jspecify.annotations.NullMarked;
