package org.cycat.server.cluster;

import java.io.IOException;
import java.nio.file.Path;
import org.cycat.fill.run.slurm.Cluster;
import org.cycat.fill.run.slurm.RunFolder;
import org.cycat.fill.run.slurm.Slurm;
import org.cycat.fill.run.slurm.SlurmException;
import org.cycat.server.cli.Subcommand;
import picocli.CommandLine.Option;

/** A command on the run in one folder. */
abstract class ClusterRunCommand extends Subcommand {
    @Option(
            names = "--dir",
            paramLabel = "DIR",
            required = true,
            description = "The run's folder, on a file system that the nodes share.")
    private Path dir;

    abstract void run(Cluster cluster) throws IOException;

    @Override
    public final Integer call() throws IOException {
        try {
            run(new Cluster(new RunFolder(dir), new Slurm()));
            return 0;
        } catch (SlurmException failed) {
            console.note("cycat: " + failed.getMessage());
            return FAILED;
        }
    }
}
