package org.cycat.server.cluster;

import org.cycat.server.cli.CommandGroup;

/** The commands under {@code cycat cluster}. */
public final class ClusterCommands {
    private ClusterCommands() {}

    public static CommandGroup group() {
        return new CommandGroup("Compute bases or metrics on a Slurm cluster.")
                .with("submit", new ClusterSubmitCommand())
                .with("status", new ClusterStatusCommand())
                .with("resubmit", new ClusterResubmitCommand())
                .with("merge", new ClusterMergeCommand())
                .with("cancel", new ClusterCancelCommand())
                .with("task", new ClusterTaskCommand());
    }
}
