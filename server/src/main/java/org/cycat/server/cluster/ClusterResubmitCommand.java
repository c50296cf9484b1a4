package org.cycat.server.cluster;

import java.io.IOException;
import java.util.List;
import org.cycat.fill.run.slurm.Cluster;
import org.cycat.fill.run.slurm.JobArray;
import picocli.CommandLine.Command;

@Command(
        description = {
            "Submit again the tasks that failed, vanished or were cancelled, with twice the memory or time if they ran out of it.",
            "Options for sbatch, if any are given, replace the earlier ones."
        })
final class ClusterResubmitCommand extends ClusterArrayCommand {
    @Override
    void run(Cluster cluster) throws IOException {
        List<JobArray> arrays = cluster.resubmit(settings(), dryRun);
        if (arrays.isEmpty()) {
            console.note("Nothing to resubmit: every task is done, running or queued.");
        } else {
            print(cluster, cluster.folder().plan(), arrays);
        }
    }
}
