package org.cycat.server.job;

import java.io.IOException;
import org.cycat.catalog.Catalog;
import org.cycat.catalog.export.Json;
import org.cycat.catalog.store.Job;
import org.cycat.compute.BadInputException;
import org.cycat.fill.run.job.Jobs;
import org.cycat.server.cli.Subcommand;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "List the jobs that the site has accepted, or show or cancel one.")
public final class JobsCommand extends Subcommand {
    @Parameters(arity = "0..1", paramLabel = "NUMBER", description = "One job.")
    private @Nullable String id;

    @Option(names = "--cancel", description = "Stop that job. What it has stored stays.")
    private boolean cancel;

    @Override
    public Integer call() throws IOException {
        if (id == null && cancel) {
            throw new BadInputException("Give the number of the job.");
        }
        try (Catalog catalog = openCatalog()) {
            if (id == null) {
                console.printObjects(
                        catalog.jobs().list().stream().map(JobReply.Summary::of).toList(),
                        json,
                        "There are no jobs. The site’s page Jobs starts them.");
                return 0;
            }
            Job job = Jobs.find(catalog, id, BadInputException::new);
            if (cancel) {
                catalog.jobs().cancel(job.id());
                job = Jobs.find(catalog, id, BadInputException::new);
            }
            console.println(
                    json
                            ? Json.text(JobReply.of(job))
                            : "%s: %s. %s".formatted(job.title(), job.state(), job.message()));
        }
        return 0;
    }
}
