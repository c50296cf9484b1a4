package org.cycat.server.groebner;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import io.javalin.http.TooManyRequestsResponse;
import java.util.List;
import org.cycat.catalog.family.weighted.WeightedFamily;
import org.cycat.catalog.record.basis.StoredBasis;
import org.cycat.compute.BadInputException;
import org.cycat.compute.LimitExceededException;
import org.cycat.server.http.Endpoint;
import org.cycat.server.http.Fields;
import org.cycat.server.http.Problems;
import org.cycat.server.http.Replies;
import org.cycat.server.http.Routes;
import org.cycat.server.http.Services;
import org.cycat.server.http.SignInRoutes;
import org.cycat.server.link.LinkFinder;
import org.cycat.server.page.Forms;
import org.cycat.server.page.Url;
import org.cycat.web.GroebnerView;
import org.jspecify.annotations.Nullable;

/** The pages that compute a basis and show one. An address fills the form in; only its button starts work. */
public final class GroebnerRoutes implements Routes {
    private final Services site;
    private final BasisCache bases;

    public GroebnerRoutes(Services site) {
        this.site = site;
        bases = new BasisCache(site);
    }

    @Override
    public List<Endpoint> endpoints() {
        return new GroebnerApi(site, bases).endpoints();
    }

    @Override
    public void addPages(RoutesConfig routes) {
        routes.get("/groebner", context -> show(context, new Fields(context), null, null));
        routes.post("/groebner", this::submit);
        routes.get("/saved/{id}", this::savedBasis);
        WeightedFamily.ALL.forEach(
                family -> routes.get("/" + family + "/{label}/basis", context -> basis(context, family)));
    }

    private void basis(Context context, WeightedFamily family) throws InterruptedException {
        String path = Url.link(LinkFinder.weights(context)) + "/basis";
        long page = new Fields(context).page();
        Replies.page(
                context, BasisPage.view(site.snapshot(), bases.basis(family, context), path, Url.API + path, page));
    }

    private void savedBasis(Context context) throws InterruptedException {
        StoredBasis saved = bases.saved(context);
        String path = "/saved/" + saved.id();
        long page = new Fields(context).page();
        Replies.page(
                context,
                BasisPage.view(site.snapshot(), bases.basis(saved, context), path, Url.API + path + "/basis", page));
    }

    private void submit(Context context) throws InterruptedException {
        site.gate().requireOwnSite(context);
        Fields parameters = new Fields(context);
        String action = parameters.text("action", "");
        if (action.equals("save")) {
            site.gate().requireKeeper(context);
        }
        try {
            GroebnerReport report = site.admission().run(context, GroebnerRequest.of(parameters)::run);
            switch (action) {
                case "download" -> GroebnerApi.send(context, parameters.get(GroebnerApi.FORMAT), report.requireBasis());
                case "save" ->
                    context.redirect(
                            "/saved/"
                                    + site.catalog()
                                            .bases()
                                            .save(report.requireBasis())
                                            .id(),
                            HttpStatus.SEE_OTHER);
                default ->
                    show(
                            context,
                            parameters,
                            null,
                            GroebnerPage.answer(report, site.gate().isKeeper(context)));
            }
        } catch (BadInputException | LimitExceededException | TooManyRequestsResponse refused) {
            // Shown beside the form, so that what was typed is not lost.
            show(context.status(Problems.status(refused)), parameters, refused.getMessage(), null);
        }
    }

    private void show(Context context, Fields typed, @Nullable String mistake, GroebnerView.@Nullable Answer answer) {
        Replies.page(
                context,
                new GroebnerView(
                        site.frame("Gröbner bases"),
                        Forms.fields(GroebnerRequest.PARAMETERS, typed),
                        typed.texts(GroebnerRequest.PARAMETERS),
                        site.admission().limits(context),
                        site.gate().isKeeper(context)
                                ? null
                                : SignInRoutes.leadingTo(new Url("/groebner", typed.texts(GroebnerRequest.PARAMETERS))),
                        mistake,
                        answer));
    }
}
