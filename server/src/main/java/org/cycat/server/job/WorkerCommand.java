package org.cycat.server.job;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.List;
import org.cycat.catalog.Catalog;
import org.cycat.compute.BadInputException;
import org.cycat.fill.run.job.JobRunner;
import org.cycat.fill.run.job.Jobs;
import org.cycat.fill.run.job.Program;
import org.cycat.server.cli.Subcommand;
import org.cycat.server.cli.ThreadsOption;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(hidden = true, description = "Do one job, until standard input ends. A server starts this.")
public final class WorkerCommand extends Subcommand {
    public static final String NAME = "worker";

    @Parameters(paramLabel = "NUMBER", description = "The job.")
    private String id = "";

    @Mixin
    private ThreadsOption threads;

    /** The command line of this same program, with the same JVM and options, to do one job. */
    public static JobRunner.Launcher launcher(Class<?> main, Catalog catalog, int threads) {
        return (job, jvmOptions) -> Program.running(main)
                .command(
                        jvmOptions,
                        List.of(
                                NAME,
                                Long.toString(job.id()),
                                "--threads=" + threads,
                                "--data=" + catalog.folder().root()));
    }

    @Override
    public Integer call() {
        endWithStandardInput();
        try (Catalog catalog = openCatalog()) {
            Jobs.perform(registry(), catalog, Jobs.find(catalog, id, BadInputException::new), threads.newPool());
        }
        return 0;
    }

    /** The pipe closes when the server dies, however it does, and the next server must find the job free. */
    private static void endWithStandardInput() {
        Thread watcher = new Thread(() -> {
            try {
                System.in.transferTo(OutputStream.nullOutputStream());
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            } finally {
                Runtime.getRuntime().halt(FAILED);
            }
        });
        watcher.setDaemon(true);
        watcher.start();
    }
}
