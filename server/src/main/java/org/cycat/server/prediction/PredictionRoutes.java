package org.cycat.server.prediction;

import static io.javalin.http.HandlerType.GET;
import static org.cycat.server.http.Endpoint.Access.CATALOG;

import com.fasterxml.jackson.annotation.JsonPropertyDescription;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.NotFoundResponse;
import io.javalin.http.TooManyRequestsResponse;
import java.util.List;
import org.cycat.catalog.family.Family;
import org.cycat.catalog.family.weighted.WeightedFamily;
import org.cycat.compute.BadInputException;
import org.cycat.compute.LimitExceededException;
import org.cycat.compute.regression.Experiment;
import org.cycat.compute.regression.Method;
import org.cycat.compute.regression.Ordering;
import org.cycat.compute.regression.Target;
import org.cycat.fill.parameter.Parameter;
import org.cycat.fill.parameter.Scope;
import org.cycat.server.http.Endpoint;
import org.cycat.server.http.Endpoint.Body;
import org.cycat.server.http.Fields;
import org.cycat.server.http.Problems;
import org.cycat.server.http.Replies;
import org.cycat.server.http.Routes;
import org.cycat.server.http.Services;
import org.cycat.server.link.LinkReport;
import org.cycat.server.page.Forms;
import org.cycat.web.PredictView;

/** The addresses of predictions and models. An address fills a form in; only a button starts long work. */
public record PredictionRoutes(Services site, Predictions predictions) implements Routes {
    record Models(
            @JsonPropertyDescription("Empty until they are trained.")
            List<ModelReply> results) {}

    @Override
    public List<Endpoint> endpoints() {
        Parameter<Family> family = Scope.family(site.schema());
        return List.of(
                Endpoint.json(
                        GET,
                        "/predict",
                        "The exact invariants of a weight system, and predictions with intervals for its basis.",
                        Predictions.PARAMETERS,
                        new Body<>("Prediction", PredictionReply.class, LinkReport.possibleColumns()),
                        CATALOG,
                        (context, given) -> PredictionReply.of(predictions.predict(given))),
                Endpoint.json(
                        GET,
                        "/models",
                        "The stored models, with their cross-validated scores.",
                        List.of(family),
                        Body.of("Models", Models.class),
                        CATALOG,
                        (context, given) -> new Models(ModelReport.all(site.catalog(), given.get(family)).stream()
                                .map(ModelReply::of)
                                .toList())));
    }

    @Override
    public void addPages(RoutesConfig routes) {
        routes.get("/predict", context -> predict(context, false));
        routes.post("/predict", context -> predict(context, true));
        routes.get(
                "/models",
                context -> Replies.page(
                        context, modelsPage(new Fields(context), "").view(site.frame("Models"))));
        routes.get("/models/plot.svg", this::plot);
    }

    private void predict(Context context, boolean withTruth) throws InterruptedException {
        if (withTruth) {
            site.gate().requireOwnSite(context);
        }
        Fields given = new Fields(context);
        PredictView.Answer answer = null;
        String mistake = null;
        try {
            if (given.has(Predictions.WEIGHTS)) {
                Prediction prediction = predictions.predict(given);
                // The predictions stay on the page even if the truth is past the limits.
                answer = PredictPage.answer(prediction, null);
                if (withTruth) {
                    answer = PredictPage.answer(prediction, predictions.truth(context, prediction));
                }
            }
        } catch (BadInputException | LimitExceededException | TooManyRequestsResponse refused) {
            context.status(Problems.status(refused));
            mistake = refused.getMessage();
        }
        Replies.page(
                context,
                new PredictView(
                        site.frame("Predictions"),
                        Forms.fields(Predictions.PARAMETERS, given),
                        given.texts(Predictions.PARAMETERS),
                        site.admission().limits(context),
                        mistake,
                        answer));
    }

    private ModelsPage modelsPage(Fields given, String origin) {
        Family family = given.get(Scope.family(site.schema()));
        if (!(family instanceof WeightedFamily weighted)) {
            throw new NotFoundResponse("The family " + family + " has no bases, and so no models of them.");
        }
        return new ModelsPage(site.catalog(), weighted, origin);
    }

    private void plot(Context context) {
        Fields given = new Fields(context);
        Experiment experiment = new Experiment(
                given.get(Parameter.choice("target", "target", "", List.of(Target.values()))),
                given.get(Parameter.choice("model", "model", "", List.of(Method.values()))),
                given.get(Parameter.choice("ordering", "ordering", "", List.of(Ordering.values()))));
        Replies.svg(
                context,
                experiment.target() + "-" + experiment.method(),
                modelsPage(given, site.gate().origin(context))
                        .plot(experiment)
                        .orElseThrow(() -> new NotFoundResponse("No such model has been trained.")));
    }
}
