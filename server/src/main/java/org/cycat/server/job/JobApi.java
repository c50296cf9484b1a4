package org.cycat.server.job;

import static io.javalin.http.HandlerType.GET;
import static io.javalin.http.HandlerType.POST;
import static org.cycat.server.http.Endpoint.Access.KEEPERS;
import static org.cycat.server.http.Endpoint.Access.OWN_SITE;

import com.fasterxml.jackson.annotation.JsonPropertyDescription;
import io.javalin.http.Context;
import io.javalin.http.NotFoundResponse;
import io.javalin.http.TooManyRequestsResponse;
import java.util.ArrayList;
import java.util.List;
import org.cycat.catalog.store.Job;
import org.cycat.catalog.store.JobStore;
import org.cycat.compute.BadInputException;
import org.cycat.fill.computation.Computation;
import org.cycat.fill.computation.Task;
import org.cycat.fill.parameter.Parameter;
import org.cycat.fill.run.job.JobRunner;
import org.cycat.fill.run.job.Jobs;
import org.cycat.server.http.Endpoint;
import org.cycat.server.http.Endpoint.Body;
import org.cycat.server.http.Fields;
import org.cycat.server.http.Services;

/** The endpoints of every computation and of its jobs, and what their pages share with them. */
record JobApi(Services site, JobRunner runner) {
    private static final Parameter<Long> ID =
            Parameter.whole("id", "number of a job", "The number of a job.", 1, Long.MAX_VALUE);

    record JobList(
            @JsonPropertyDescription("The newest first.") List<JobReply.Summary> results) {}

    List<Endpoint> endpoints() {
        List<Computation<?>> computations = site.registry().computations();
        Body<JobReply> job = new Body<>(
                "Job",
                JobReply.class,
                List.of(),
                computations.stream()
                        .<Class<?>>map(Computation::replyType)
                        .distinct()
                        .toList());
        List<Endpoint> endpoints = new ArrayList<>();
        endpoints.add(Endpoint.json(
                GET,
                "/jobs",
                "The jobs, the newest first.",
                List.of(),
                Body.of("Jobs", JobList.class),
                KEEPERS,
                (context, given) -> new JobList(site.catalog().jobs().list().stream()
                        .map(JobReply.Summary::of)
                        .toList())));
        for (Computation<?> computation : computations) {
            endpoints.add(Endpoint.json(
                    POST,
                    "/jobs/" + computation,
                    computation.summary() + " " + runner.limits(),
                    computation.parameters(site.schema()),
                    job,
                    KEEPERS,
                    (context, given) -> JobReply.of(submit(computation, given))));
            if (!computation.stores()) {
                endpoints.add(atOnce(computation, computation.replyType()));
            }
        }
        endpoints.add(Endpoint.json(
                GET,
                "/jobs/{id}",
                "A job’s progress, and its result once it is done.",
                List.of(ID),
                job,
                KEEPERS,
                (context, given) -> JobReply.of(job(context))));
        endpoints.add(Endpoint.json(
                POST,
                "/jobs/{id}/cancel",
                "Stop a job. What it has stored stays.",
                List.of(ID),
                job,
                KEEPERS,
                (context, given) -> JobReply.of(cancel(context))));
        return endpoints;
    }

    private <R extends Record> Endpoint atOnce(Computation<?> computation, Class<R> reply) {
        return Endpoint.json(
                GET,
                "/" + computation,
                computation.summary() + " " + site.admission().limits(),
                computation.parameters(site.schema()),
                Body.of(reply.getSimpleName(), reply),
                OWN_SITE,
                (context, given) -> reply.cast(site.compute(computation, given).reply()));
    }

    Job job(Context context) {
        return Jobs.find(site.catalog(), context.pathParam("id"), NotFoundResponse::new);
    }

    Job cancel(Context context) {
        site.catalog().jobs().cancel(job(context).id());
        runner.wake();
        return job(context);
    }

    Job submit(Computation<?> computation, Fields given) throws InterruptedException {
        if (!given.files().isEmpty()
                && computation.parameters(site.schema()).stream()
                        .noneMatch(parameter -> parameter.type() == Parameter.Type.FILE)) {
            throw new BadInputException("This job takes no file.");
        }
        Task<?> task = site.admission().run(given.context(), budget -> computation.plan(site.catalog(), given, budget));
        Job job = Jobs.submit(site.catalog(), computation, given, task)
                .orElseThrow(() -> new TooManyRequestsResponse(
                        "%d jobs are waiting already, which is the limit.".formatted(JobStore.MAX_OPEN)));
        runner.wake();
        return job;
    }
}
