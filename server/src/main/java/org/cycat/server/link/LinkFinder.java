package org.cycat.server.link;

import io.javalin.http.Context;
import io.javalin.http.NotFoundResponse;
import java.util.Optional;
import org.cycat.catalog.column.Entry;
import org.cycat.catalog.family.weighted.LinkEntry;
import org.cycat.catalog.family.weighted.WeightedFamily;
import org.cycat.compute.link.Link;
import org.cycat.compute.weights.WeightParser;
import org.cycat.compute.weights.WeightSystem;
import org.cycat.server.http.Fields;
import org.cycat.server.http.Services;

/** Finds the link that a request names, for the pages and the API alike. */
public record LinkFinder(Services site) {
    /** Those of the label in the address. */
    public static WeightSystem weights(Context context) {
        return WeightParser.parse(context.pathParam("label")).normalized();
    }

    /** The entry, with its records. */
    public Entry entry(WeightedFamily family, Context context) {
        WeightSystem weights = member(family, context);
        return site.catalog()
                .entry(family, weights.label())
                .orElseThrow(() -> new NotFoundResponse(Link.whyNone(weights)
                        .orElse("This catalog does not have that entry yet. It comes from: " + family.filledBy())));
    }

    /** The link of a member of the family, which is computed if the catalog does not have it yet. */
    public Link link(WeightedFamily family, Context context) throws InterruptedException {
        WeightSystem weights = member(family, context);
        Optional<LinkEntry> stored = site.catalog().links().find(family, weights.label());
        return stored.isPresent()
                ? stored.get().link()
                : site.admission().run(context, budget -> {
                    Link.whyNone(weights).ifPresent(reason -> {
                        throw new NotFoundResponse(reason);
                    });
                    return Link.of(weights, budget);
                });
    }

    public LinkReport link(Fields given) throws InterruptedException {
        return site.admission().run(given.context(), budget -> LinkReport.of(LinkReport.weights(given), budget));
    }

    private static WeightSystem member(WeightedFamily family, Context context) {
        WeightSystem weights = weights(context);
        // A label leaves out the degree, so it would find the Calabi–Yau entry of the same weights.
        if (!weights.isCalabiYau()) {
            throw new NotFoundResponse("The weights " + weights + " are not Calabi–Yau, so no family has them.");
        }
        if (weights.size() != family.variables()) {
            throw new NotFoundResponse(
                    "The family %s has %d weights, not %d.".formatted(family, family.variables(), weights.size()));
        }
        return weights;
    }
}
