package org.cycat.server.metric;

import static io.javalin.http.HandlerType.GET;
import static org.cycat.server.http.Endpoint.Access.LIVE;

import com.fasterxml.jackson.annotation.JsonPropertyDescription;
import io.javalin.http.Context;
import io.javalin.http.NotFoundResponse;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.cycat.catalog.record.metric.StoredMetric;
import org.cycat.catalog.store.Job;
import org.cycat.compute.BadInputException;
import org.cycat.compute.metric.training.Epoch;
import org.cycat.fill.computation.metric.GeometryNames;
import org.cycat.fill.computation.metric.MetricTraining;
import org.cycat.fill.computation.metric.TrainingSettings;
import org.cycat.fill.parameter.Arguments;
import org.cycat.fill.run.job.Jobs;
import org.cycat.server.http.Endpoint;
import org.cycat.server.http.Endpoint.Body;
import org.cycat.server.http.Fields;
import org.cycat.server.http.Services;
import org.cycat.server.job.JobLook;
import org.cycat.server.page.Forms;
import org.cycat.web.Anchor;
import org.cycat.web.Field;
import org.cycat.web.plot.Plot;
import org.jspecify.annotations.Nullable;

/** The trainings that run as jobs: how one looks on its page, and the latest for programs. */
public record TrainingJobs(Services site) implements JobLook {
    public static final String NAME = new MetricTraining().toString();

    record Training(
            @JsonPropertyDescription("The number of the job.")
            long job,

            @JsonPropertyDescription("The name of its geometry.")
            String geometry,

            @JsonPropertyDescription("What it trains.") String recipe,

            @JsonPropertyDescription("Whether it is queued or running.")
            boolean running,

            @JsonPropertyDescription("The epochs up to its last checkpoint.")
            List<EpochReply> history,

            @JsonPropertyDescription("Of its checkpoint, once it is done.") @Nullable
            String id,

            @JsonPropertyDescription("Why it ended without being done.") @Nullable
            String failure) {}

    /** The fields of a short form that starts one. Without a geometry of its own, it asks for that and the recipe. */
    public static List<Field> fields(boolean withGeometry, Arguments typed) {
        return Forms.fields(
                withGeometry
                        ? List.of(GeometryNames.GEOMETRY, TrainingSettings.RECIPE, TrainingSettings.SECONDS)
                        : List.of(TrainingSettings.SECONDS),
                typed);
    }

    Endpoint endpoint() {
        return Endpoint.json(
                GET,
                "/metrics/training",
                "The latest training job, with the id of its checkpoint once it is done.",
                List.of(),
                Body.of("Training", Training.class),
                LIVE,
                this::training);
    }

    Optional<Job> latest() {
        return site.catalog().jobs().latest(NAME);
    }

    /** The one that it has stored last, if it is still there. */
    private Optional<StoredMetric> checkpoint(Job job) {
        return Jobs.result(job).get("id") instanceof String id
                ? site.catalog().metrics().find(id)
                : Optional.empty();
    }

    private List<Epoch> history(Job job) {
        try {
            return checkpoint(job)
                    .map(stored -> site.catalog().metrics().read(stored).history())
                    .orElse(List.of());
        } catch (BadInputException replacedMeanwhile) {
            return List.of();
        }
    }

    @Override
    public Optional<Anchor> next(Job job) {
        return checkpoint(job).map(stored -> new Anchor("See the metric", "/metrics/" + stored.id()));
    }

    @Override
    public List<Plot> curves(Job job) {
        return Curves.all(Map.of("", history(job)), null);
    }

    private Training training(Context context, Fields unused) {
        Job job = latest().orElseThrow(() -> new NotFoundResponse("No training has been started here."));
        Map<String, String> request = Jobs.request(job);
        Arguments given = Arguments.of(request);
        return new Training(
                job.id(),
                request.getOrDefault(Jobs.SUBJECT, given.get(GeometryNames.GEOMETRY)),
                given.get(TrainingSettings.RECIPE).toString(),
                job.state().isOpen(),
                EpochReply.all(history(job)),
                job.state() == Job.State.DONE ? (String) Jobs.result(job).get("id") : null,
                switch (job.state()) {
                    case QUEUED, RUNNING, DONE -> null;
                    case CANCELLED -> "It was cancelled.";
                    // The message of a job may name private paths.
                    case FAILED -> site.gate().isKeeper(context) ? job.message() : "It failed.";
                });
    }
}
