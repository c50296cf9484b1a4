package org.cycat.server.job;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.util.List;
import java.util.Map;
import org.cycat.compute.BadInputException;
import org.cycat.fill.computation.Computation;
import org.cycat.fill.run.job.JobRunner;
import org.cycat.server.http.Endpoint;
import org.cycat.server.http.Fields;
import org.cycat.server.http.Replies;
import org.cycat.server.http.Routes;
import org.cycat.server.http.Services;
import org.cycat.web.JobsView;
import org.jspecify.annotations.Nullable;

/** The pages of jobs, which are for the catalog's keepers. */
public final class JobRoutes implements Routes {
    private static final String JOBS = "/jobs";

    private final Services site;
    private final JobApi api;
    private final JobPages pages;

    /** The looks are by the name of their computation. */
    public JobRoutes(Services site, JobRunner runner, Map<String, JobLook> looks) {
        this.site = site;
        api = new JobApi(site, runner);
        pages = new JobPages(site, looks);
    }

    @Override
    public List<Endpoint> endpoints() {
        return api.endpoints();
    }

    @Override
    public void addPages(RoutesConfig routes) {
        routes.get(JOBS, context -> list(context, new Fields(context), null, null));
        for (Computation<?> computation : site.registry().computations()) {
            routes.post(JOBS + "/" + computation, context -> submit(context, computation));
        }
        routes.get(JOBS + "/{id}", context -> {
            site.gate().requireKeeper(context);
            Replies.page(context, pages.view(api.job(context)));
        });
        routes.post(JOBS + "/{id}/cancel", context -> {
            site.gate().requireOwnSite(context);
            site.gate().requireKeeper(context);
            context.redirect(JOBS + "/" + api.cancel(context).id(), HttpStatus.SEE_OTHER);
        });
    }

    private void list(Context context, Fields typed, @Nullable Computation<?> refused, @Nullable String mistake) {
        Replies.page(
                context,
                new JobsView(
                        site.frame("Jobs and imports"),
                        mistake,
                        site.gate().isKeeper(context)
                                ? pages.desk(api.runner().limits().toString(), typed, refused)
                                : null));
    }

    private void submit(Context context, Computation<?> computation) throws InterruptedException {
        site.gate().requireOwnSite(context);
        site.gate().requireKeeper(context);
        Fields given = new Fields(context);
        try {
            context.redirect(JOBS + "/" + api.submit(computation, given).id(), HttpStatus.SEE_OTHER);
        } catch (BadInputException refused) {
            // Beside its form, so that what was typed is not lost.
            list(context.status(HttpStatus.BAD_REQUEST), given, computation, refused.getMessage());
        }
    }
}
