/**
 * Sends a computation to Slurm. Start at {@link Cluster}. On the way there, {@link Balancer} deals the entries to
 * tasks, and {@link Request} sizes them. On a node, {@link TaskRunner} does one task. The two sides share only the
 * files of a {@link RunFolder}, which docs/cluster.md describes.
 */
@NullMarked
package org.cycat.fill.run.slurm;

import org.jspecify.annotations.NullMarked;
