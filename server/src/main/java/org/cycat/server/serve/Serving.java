package org.cycat.server.serve;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ForkJoinPool;
import org.cycat.catalog.Catalog;
import org.cycat.fill.computation.Stage;
import org.cycat.fill.run.job.Failures;
import org.cycat.fill.run.job.JobRunner;
import org.cycat.server.cli.Session;
import org.cycat.server.entry.EntryRoutes;
import org.cycat.server.formula.FormulaRoutes;
import org.cycat.server.groebner.BasesLook;
import org.cycat.server.groebner.GroebnerRoutes;
import org.cycat.server.http.Address;
import org.cycat.server.http.Services;
import org.cycat.server.http.Site;
import org.cycat.server.imports.ImportLook;
import org.cycat.server.job.JobLook;
import org.cycat.server.job.JobRoutes;
import org.cycat.server.job.WorkerCommand;
import org.cycat.server.metric.MetricRoutes;
import org.cycat.server.metric.TrainingJobs;
import org.cycat.server.prediction.PredictionRoutes;
import org.cycat.server.prediction.Predictions;
import org.cycat.server.search.SearchRoutes;

/**
 * A server with all its parts: the site, the filling in the background, and the jobs.
 *
 * @param stages those that it fills
 */
public record Serving(
        Session session, List<Stage> stages, Address address, JobRunner.Limits limits, ForkJoinPool pool) {
    /** What the caller does while the server runs, such as waiting for a signal. */
    public interface Meanwhile {
        void run(Site site, Failures failures) throws IOException, InterruptedException;
    }

    /** Stops in good order when the caller is done. */
    public void serve(Catalog catalog, Meanwhile meanwhile) throws IOException, InterruptedException {
        Failures failures = new Failures();
        try (BackgroundFill fill = new BackgroundFill(catalog, stages, pool, session.console(), failures);
                JobRunner jobs = new JobRunner(
                        catalog,
                        limits,
                        WorkerCommand.launcher(session.main(), catalog, pool.getParallelism()),
                        failures)) {
            fill.prepare();
            try (Site site = Site.start(
                    session.registry(),
                    catalog,
                    address,
                    pool.getParallelism(),
                    services -> features(services, fill, jobs, failures))) {
                fill.start();
                jobs.start();
                meanwhile.run(site, failures);
            }
        }
    }

    /** All that the site has. */
    private static Site.Features features(Services site, BackgroundFill fill, JobRunner jobs, Failures failures) {
        Predictions predictions = new Predictions(site);
        StatusApi status = new StatusApi(site, fill, failures);
        Map<String, JobLook> looks = Map.of(
                "import",
                new ImportLook(),
                "bases",
                new BasesLook(),
                "formula",
                FormulaRoutes.JOB,
                TrainingJobs.NAME,
                new TrainingJobs(site));
        return new Site.Features(
                List.of(
                        new SearchRoutes(site),
                        new EntryRoutes(site, predictions),
                        new GroebnerRoutes(site),
                        new PredictionRoutes(site, predictions),
                        new FormulaRoutes(site),
                        new MetricRoutes(site),
                        new JobRoutes(site, jobs, looks),
                        status,
                        new AboutRoutes(site)),
                status::visit);
    }
}
