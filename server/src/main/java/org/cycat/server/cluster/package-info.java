/** The commands that send a computation to Slurm: {@link ClusterCommands}. */
@NullMarked
package org.cycat.server.cluster;

import org.jspecify.annotations.NullMarked;
