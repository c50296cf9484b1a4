package org.cycat.server.groebner;

import static io.javalin.http.HandlerType.GET;
import static io.javalin.http.HandlerType.POST;
import static org.cycat.server.http.Endpoint.Access.CATALOG;
import static org.cycat.server.http.Endpoint.Access.OWN_SITE;

import com.fasterxml.jackson.annotation.JsonPropertyDescription;
import io.javalin.http.Context;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.cycat.catalog.export.Content;
import org.cycat.catalog.family.weighted.WeightedFamily;
import org.cycat.catalog.record.basis.BasisFormat;
import org.cycat.catalog.record.basis.BasisReply;
import org.cycat.catalog.record.basis.BasisStore;
import org.cycat.compute.groebner.Basis;
import org.cycat.fill.parameter.Parameter;
import org.cycat.server.http.Endpoint;
import org.cycat.server.http.Endpoint.Body;
import org.cycat.server.http.Fields;
import org.cycat.server.http.Replies;
import org.cycat.server.http.Services;
import org.cycat.server.link.LinkReport;

/** The endpoints that compute a basis, or give a stored one. */
record GroebnerApi(Services site, BasisCache bases) {
    static final Parameter<BasisFormat> FORMAT = Parameter.choice("format", "format", "", List.of(BasisFormat.values()))
            .orElse(BasisFormat.JSON);

    private static final Parameter<Long> ID =
            Parameter.whole("id", "number of a saved basis", "The number of a saved basis.", 1, Long.MAX_VALUE);
    private static final Body<BasisReply> BASIS = Body.of("Basis", BasisReply.class);
    private static final Body<GroebnerReply> GROEBNER = Body.of("Groebner", GroebnerReply.class);

    record SavedBases(
            @JsonPropertyDescription("The saved polynomials.")
            List<SavedReply> results) {}

    List<Endpoint> endpoints() {
        String computes = "Compute the Gröbner basis of a Jacobian ideal. "
                + site.admission().limits();
        List<Parameter<?>> parameters = Parameter.join(GroebnerRequest.PARAMETERS, GroebnerRequest.FORMAT);
        List<Endpoint> endpoints = new ArrayList<>(List.of(
                Endpoint.json(GET, "/groebner", computes, parameters, GROEBNER, OWN_SITE, this::groebner)
                        .withFile(BASIS),
                Endpoint.json(
                                POST,
                                "/groebner",
                                computes + " Saving needs the token.",
                                Parameter.join(parameters, GroebnerRequest.SAVE),
                                GROEBNER,
                                OWN_SITE,
                                this::groebner)
                        .withFile(BASIS),
                Endpoint.json(
                        GET,
                        "/saved",
                        "The polynomials that users saved: all, or those of one weight system.",
                        List.of(LinkReport.WEIGHTS.otherwise("all"), LinkReport.DEGREE),
                        Body.of("SavedBases", SavedBases.class),
                        OWN_SITE,
                        this::saved),
                Endpoint.file(
                                "/saved/{id}/basis",
                                "A saved basis, whole.",
                                List.of(ID, FORMAT),
                                OWN_SITE,
                                (context, given) ->
                                        send(context, given.get(FORMAT), bases.basis(bases.saved(context), context)))
                        .withFile(BASIS)));
        for (WeightedFamily family : WeightedFamily.ALL) {
            endpoints.add(Endpoint.file(
                            "/" + family + "/{label}/basis",
                            "An entry’s whole Gröbner basis.",
                            List.of(Endpoint.label(family), FORMAT),
                            CATALOG,
                            (context, given) -> send(context, given.get(FORMAT), bases.basis(family, context)))
                    .withFile(BASIS));
        }
        return endpoints;
    }

    static void send(Context context, BasisFormat format, Basis basis) {
        // The bare lists have no place to say so.
        context.header(
                "X-Basis-Status",
                basis.characteristic() == 0
                        ? "checked with further primes, not proved"
                        : "proved modulo " + basis.characteristic());
        Replies.file(
                context,
                basis.ideal().weights().label() + "." + format.extension(),
                format.mediaType(),
                out -> Content.writeText(out, text -> format.write(basis, text)));
    }

    private void groebner(Context context, Fields given, Consumer<GroebnerReply> reply) throws InterruptedException {
        GroebnerRequest request = GroebnerRequest.of(given);
        BasisFormat format = request.basisFormat(given);
        boolean save = given.get(GroebnerRequest.SAVE);
        if (save) {
            site.gate().requireKeeper(context);
        }
        GroebnerReport report = site.admission().run(context, request::run);
        Long id = save ? site.catalog().bases().save(report.requireBasis()).id() : null;
        if (format != null) {
            send(context, format, report.requireBasis());
        } else {
            reply.accept(GroebnerReply.of(report, id));
        }
    }

    private SavedBases saved(Context context, Fields given) {
        BasisStore store = site.catalog().bases();
        return new SavedBases((given.has(LinkReport.WEIGHTS) ? store.saved(LinkReport.weights(given)) : store.saved())
                .stream().map(SavedReply::of).toList());
    }
}
