package org.cycat.server.serve;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import org.cycat.catalog.Catalog;
import org.cycat.catalog.export.JsonObject;
import org.cycat.fill.computation.Stage;
import org.cycat.fill.parameter.Numbers;
import org.cycat.fill.run.job.JobRunner;
import org.cycat.server.build.Stages;
import org.cycat.server.cli.Subcommand;
import org.cycat.server.cli.Syntax;
import org.cycat.server.cli.ThreadsOption;
import org.cycat.server.http.Address;
import org.cycat.server.http.Site;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(description = "Serve the site and its API, and fill in what the catalog lacks meanwhile.")
public final class ServeCommand extends Subcommand {
    private static final int MAX_PORT = 65_535;
    private static final int MIN_JOB_MEGABYTES = 64;

    @Mixin
    private ThreadsOption threads;

    @Option(names = "--host", description = "The address to listen on. Default: ${DEFAULT-VALUE}, this machine only.")
    private String host = "127.0.0.1";

    @Option(names = "--port", description = "The port, or 0 for any free one. Default: ${DEFAULT-VALUE}.")
    private String port = "7555";

    @Option(
            names = "--public-url",
            paramLabel = "URL",
            description = "The address of a proxy in front, for links and citations.")
    private @Nullable String publicUrl;

    @Option(
            names = "--trust-forwarded-for",
            description = "Count visitors by the last address in X-Forwarded-For. Your proxy must set it.")
    private boolean trustForwardedFor;

    @Option(
            names = "--job-seconds",
            paramLabel = "S",
            description = "The time that one job may take. Default: ${DEFAULT-VALUE}.")
    private String jobSeconds = "7200";

    @Option(
            names = "--job-memory",
            paramLabel = "MB",
            description = "The heap of one job. Default: ${DEFAULT-VALUE}, which follows the server's.")
    private String jobMemory = Long.toString(usualJobMegabytes());

    /** A quarter of this heap and 1024 at least, but on a small machine no more than this heap. */
    private static long usualJobMegabytes() {
        long heap = Runtime.getRuntime().maxMemory() >> 20;
        return Math.max(MIN_JOB_MEGABYTES, Math.max(Math.min(heap, 1024), heap / 4));
    }

    @Override
    protected Syntax syntax() {
        return Syntax.of().with(Stages.only(registry()));
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        Address address =
                Address.of(host, (int) Numbers.parse("port", port, 0, MAX_PORT), publicUrl, trustForwardedFor);
        List<Stage> stages = arguments().get(Stages.only(registry()), registry().stages());
        Site.requireFree(address);
        JobRunner.Limits limits = new JobRunner.Limits(
                Duration.ofSeconds(Numbers.parse("time limit of a job", jobSeconds, 1, Integer.MAX_VALUE)),
                Numbers.parse("memory limit of a job", jobMemory, MIN_JOB_MEGABYTES, Integer.MAX_VALUE));
        try (Catalog catalog = openCatalogToWrite()) {
            new Serving(session, stages, address, limits, threads.newPool()).serve(catalog, (site, failures) -> {
                CountDownLatch asked = Signals.stopRequest();
                // The threads of libraries and pools.
                Thread.setDefaultUncaughtExceptionHandler(
                        (thread, thrown) -> failures.add("A background thread", thrown));
                announce(catalog, site);
                asked.await();
                console.note("Stopping. Unfinished work resumes at the next start.");
            });
        }
        return 0;
    }

    private void announce(Catalog catalog, Site site) throws IOException {
        if (json) {
            console.printJson(new JsonObject()
                    .put("url", site.url())
                    .put("sign_in_url", site.signInUrl())
                    .put("data", catalog.folder().root().toString()));
        } else {
            console.println("Serving " + catalog.folder().root() + " at " + site.url());
            console.println(
                    "To save, import and train, sign in with this link, and keep it to yourself: " + site.signInUrl());
        }
    }
}
