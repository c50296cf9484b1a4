package org.cycat.server.metric;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.cycat.catalog.record.metric.StoredMetric;
import org.cycat.compute.metric.training.Checkpoint;
import org.cycat.fill.parameter.Arguments;
import org.cycat.fill.parameter.Parameter;
import org.cycat.server.http.Endpoint;
import org.cycat.server.http.Fields;
import org.cycat.server.http.Replies;
import org.cycat.server.http.Routes;
import org.cycat.server.http.Services;
import org.cycat.server.page.Forms;
import org.cycat.web.Anchor;
import org.cycat.web.MetricsView;

/** The addresses of metrics. */
public final class MetricRoutes implements Routes {
    private static final int CACHED = 200;

    private final Services site;
    private final MetricApi api;
    private final MetricPages pages;
    private final TrainingJobs trainings;
    private final Cache<String, MetricPages.Pictures> pictures =
            Caffeine.newBuilder().maximumSize(CACHED).build();

    public MetricRoutes(Services site) {
        this.site = site;
        api = new MetricApi(site);
        pages = new MetricPages(site.catalog());
        trainings = new TrainingJobs(site);
    }

    @Override
    public List<Endpoint> endpoints() {
        // First, since an id would match its address.
        return Stream.concat(Stream.of(trainings.endpoint()), api.endpoints().stream())
                .toList();
    }

    @Override
    public void addPages(RoutesConfig routes) {
        routes.get("/metrics", this::list);
        routes.get("/metrics/plot.svg", this::plot);
        routes.get("/metrics/{id}", this::show);
    }

    private void list(Context context) {
        Fields given = new Fields(context);
        Anchor running = trainings
                .latest()
                .filter(job -> job.state().isOpen() && site.gate().isKeeper(context))
                .map(job -> new Anchor(job.title() + ": " + job.state() + ".", "/jobs/" + job.id()))
                .orElse(null);
        Replies.page(
                context,
                new MetricsView(
                        site.frame("Metrics"),
                        Forms.fields(MetricSearch.PARAMETERS, given),
                        site.gate().isKeeper(context)
                                ? TrainingJobs.fields(true, Arguments.of(given.texts(List.of(MetricSearch.GEOMETRY))))
                                : List.of(),
                        running,
                        pages.groups(api.search(given))));
    }

    private void show(Context context) throws InterruptedException {
        StoredMetric stored = api.stored(context.pathParam("id"));
        Checkpoint checkpoint = api.checkpoint(stored);
        MetricPages.Pictures drawn = pictures.getIfPresent(stored.id());
        if (drawn == null) {
            drawn = site.admission().run(context, budget -> MetricPages.Pictures.of(checkpoint));
            pictures.put(stored.id(), drawn);
        }
        Replies.page(context, pages.view(site.frame("Metric " + stored.id()), stored, checkpoint, drawn));
    }

    private void plot(Context context) {
        Fields given = new Fields(context);
        Curves curve = given.get(Parameter.choice("curve", "curve", "", List.of(Curves.values())));
        List<StoredMetric> metrics = Pattern.compile(",")
                .splitAsStream(given.get(Parameter.text("ids", "ids", "")))
                .map(api::stored)
                .toList();
        Replies.svg(context, "metric-" + curve, curve.plot(pages.histories(metrics), ""));
    }
}
