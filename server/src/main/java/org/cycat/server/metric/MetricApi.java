package org.cycat.server.metric;

import static io.javalin.http.HandlerType.GET;
import static io.javalin.http.HandlerType.POST;
import static org.cycat.server.http.Endpoint.Access.OWN_SITE;

import com.fasterxml.jackson.annotation.JsonPropertyDescription;
import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.javalin.http.Context;
import io.javalin.http.NotFoundResponse;
import java.util.List;
import java.util.function.Consumer;
import org.cycat.catalog.export.Content;
import org.cycat.catalog.export.TableFormat;
import org.cycat.catalog.record.metric.StoredMetric;
import org.cycat.compute.metric.training.Checkpoint;
import org.cycat.fill.computation.metric.MetricSummary;
import org.cycat.fill.parameter.Parameter;
import org.cycat.server.http.Endpoint;
import org.cycat.server.http.Endpoint.Body;
import org.cycat.server.http.Fields;
import org.cycat.server.http.Replies;
import org.cycat.server.http.Services;

/** The API of metrics. */
final class MetricApi {

    private static final int MAX_POINTS = 20_000;
    private static final int VISITORS_POINTS = 1000;
    private static final int CACHED = 16;
    private static final Parameter<String> ID = Parameter.text("id", "id", "Of a checkpoint.");
    private static final Parameter<String> POINTS = Parameter.text(
                    "points",
                    "points",
                    "CSV, or an array of rows: the real parts of the coordinates, then the imaginary parts.")
            .required()
            .like("1,-1,0,0,0,0,0,0,0,0");
    private static final Parameter<TableFormat> FORMAT = Parameter.choice(
                    "format", "format", "", List.of(TableFormat.JSON, TableFormat.CSV))
            .orElse(TableFormat.JSON);

    private final Services site;
    private final Cache<String, Checkpoint> checkpoints =
            Caffeine.newBuilder().maximumSize(CACHED).build();

    record Metrics(
            @JsonPropertyDescription("By geometry, the best first.")
            List<MetricSummary> results) {}

    record Evaluated(
            @JsonPropertyDescription("The checkpoint that was evaluated.")
            String id,

            @JsonPropertyDescription("Whether its run has converged.")
            String status,

            @JsonPropertyDescription("Whether its manifold has a known singular point.")
            boolean singular,

            @JsonPropertyDescription("One for each point, in their order.")
            List<Evaluation.Point> results) {}

    MetricApi(Services site) {
        this.site = site;
    }

    List<Endpoint> endpoints() {
        return List.of(
                Endpoint.json(
                        GET,
                        "/metrics",
                        "The checkpoints by geometry, the best first.",
                        MetricSearch.PARAMETERS,
                        Body.of("Metrics", Metrics.class),
                        OWN_SITE,
                        (context, given) -> new Metrics(
                                search(given).stream().map(MetricSummary::of).toList())),
                Endpoint.json(
                        GET,
                        "/metrics/{id}",
                        "A checkpoint’s recipe, measures and history.",
                        List.of(ID),
                        Body.of("Metric", MetricReply.class),
                        OWN_SITE,
                        (context, given) -> {
                            StoredMetric stored = stored(context.pathParam("id"));
                            return MetricReply.of(new MetricReport(checkpoint(stored), stored), true);
                        }),
                Endpoint.file(
                        "/metrics/{id}/checkpoint", "The checkpoint file.", List.of(ID), OWN_SITE, (context, given) -> {
                            StoredMetric stored = stored(context.pathParam("id"));
                            byte[] file = site.catalog().metrics().file(stored);
                            Replies.file(context, stored.id() + ".zip", "application/zip", out -> out.write(file));
                        }),
                Endpoint.json(
                                POST,
                                "/metrics/{id}/evaluate",
                                "φ and the metric at up to " + MAX_POINTS + " points, or without the token "
                                        + VISITORS_POINTS + ".",
                                List.of(ID, POINTS, Evaluation.QUANTITY, FORMAT),
                                Body.of("Evaluation", Evaluated.class),
                                OWN_SITE,
                                this::evaluate)
                        .withFile());
    }

    List<StoredMetric> search(Fields given) {
        return MetricSearch.parse(given).run(site.catalog());
    }

    StoredMetric stored(String id) {
        return MetricSearch.find(site.catalog(), id, NotFoundResponse::new);
    }

    Checkpoint checkpoint(StoredMetric stored) {
        return checkpoints.get(stored.id(), unused -> site.catalog().metrics().read(stored));
    }

    private void evaluate(Context context, Fields given, Consumer<Evaluated> reply) throws InterruptedException {
        StoredMetric stored = stored(context.pathParam("id"));
        Evaluation.Quantity quantity = given.get(Evaluation.QUANTITY);
        TableFormat format = given.get(FORMAT);
        Evaluation evaluation = site.admission()
                .run(
                        context,
                        budget -> Evaluation.of(
                                checkpoint(stored),
                                given.get(POINTS),
                                quantity,
                                site.gate().isKeeper(context) ? MAX_POINTS : VISITORS_POINTS,
                                budget));
        context.header("X-Metric-Status", stored.status());
        if (format == TableFormat.CSV) {
            Replies.file(
                    context, stored.id() + ".csv", "text/csv", out -> Content.writeText(out, evaluation::writeCsv));
        } else {
            reply.accept(new Evaluated(stored.id(), stored.status(), stored.singular(), evaluation.rows()));
        }
    }
}
