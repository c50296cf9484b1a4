package org.cycat.server.cluster;

import java.io.IOException;
import org.cycat.catalog.export.JsonObject;
import org.cycat.fill.run.slurm.Cluster;
import picocli.CommandLine.Command;

@Command(description = "Cancel the tasks that are queued or running. Results stay, and resubmit goes on from them.")
final class ClusterCancelCommand extends ClusterRunCommand {
    @Override
    void run(Cluster cluster) throws IOException {
        int cancelled = cluster.cancel();
        if (json) {
            console.printJson(new JsonObject().put("cancelled", cancelled));
        } else {
            console.println("Tasks cancelled: " + cancelled);
        }
    }
}
