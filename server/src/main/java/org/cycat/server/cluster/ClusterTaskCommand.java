package org.cycat.server.cluster;

import java.io.IOException;
import java.nio.file.Path;
import org.cycat.fill.run.slurm.Cluster;
import org.cycat.fill.run.slurm.TaskRunner;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(hidden = true, description = "Do one task of a run. The run's task.sh calls this.")
final class ClusterTaskCommand extends ClusterRunCommand {
    @Option(names = "--array", paramLabel = "N", required = true, description = "The number of the run's array.")
    private int array;

    @Option(names = "--index", paramLabel = "N", required = true, description = "The index in that array.")
    private int index;

    @Option(names = "--scratch", paramLabel = "DIR", required = true, description = "A folder on the node's own disk.")
    private Path scratch;

    @Override
    void run(Cluster cluster) throws IOException {
        new TaskRunner(registry(), cluster.folder(), cluster.folder().task(array, index), console::note).run(scratch);
        ProcessHandle.current()
                .info()
                .totalCpuDuration()
                .ifPresent(time ->
                        console.note("Done, in %.1f s of processor time.".formatted((double) time.toMillis() / 1000)));
    }
}
