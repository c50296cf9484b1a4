package org.cycat.server.prediction;

import io.javalin.http.Context;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.cycat.catalog.family.Family;
import org.cycat.catalog.family.weighted.WeightedFamily;
import org.cycat.catalog.store.Database;
import org.cycat.compute.regression.Forecaster;
import org.cycat.compute.regression.Trial;
import org.cycat.fill.parameter.Parameter;
import org.cycat.server.http.Fields;
import org.cycat.server.http.Services;
import org.cycat.server.link.LinkReport;

/** Answers requests for predictions, for the pages and the API alike. */
public final class Predictions {
    static final Parameter<String> WEIGHTS = Parameter.text(
                    "weights",
                    "weights, in the order of the variables",
                    "Of the variables, in their order, on which a basis depends.")
            .required()
            .like("42, 28, 12, 1, 1");
    static final List<Parameter<?>> PARAMETERS = List.of(WEIGHTS, LinkReport.DEGREE);

    private final Services site;
    private final Map<Family, Loaded> forecasters = new ConcurrentHashMap<>();

    private record Loaded(Database.State state, Forecaster forecaster) {}

    public Predictions(Services site) {
        this.site = site;
    }

    /** Read again only after the catalog has been written to. */
    public Forecaster forecaster(WeightedFamily family) {
        Database.State state = site.snapshot().state();
        return forecasters
                .compute(
                        family,
                        (unused, loaded) -> loaded != null && loaded.state().equals(state)
                                ? loaded
                                : new Loaded(state, site.catalog().models().forecaster(family)))
                .forecaster();
    }

    Prediction predict(Fields given) throws InterruptedException {
        return site.admission()
                .run(given.context(), budget -> Prediction.of(LinkReport.weights(given), budget, this::forecaster));
    }

    Trial truth(Context context, Prediction prediction) throws InterruptedException {
        return site.admission().run(context, budget -> Trial.run(prediction.weights(), budget));
    }
}
