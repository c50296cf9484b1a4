package org.cycat.server.entry;

import static io.javalin.http.HandlerType.GET;
import static org.cycat.server.http.Endpoint.Access.CATALOG;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.NotFoundResponse;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.cycat.catalog.column.Column;
import org.cycat.catalog.column.Entry;
import org.cycat.catalog.export.EntryValues;
import org.cycat.catalog.family.Family;
import org.cycat.catalog.family.cicy.CicyFamily;
import org.cycat.catalog.family.weighted.LinkEntry;
import org.cycat.catalog.family.weighted.WeightedFamily;
import org.cycat.catalog.index.Snapshot;
import org.cycat.catalog.record.basis.BasisSummary;
import org.cycat.compute.BadInputException;
import org.cycat.compute.link.Link;
import org.cycat.server.http.Endpoint;
import org.cycat.server.http.Endpoint.Body;
import org.cycat.server.http.Fields;
import org.cycat.server.http.Replies;
import org.cycat.server.http.Routes;
import org.cycat.server.http.Services;
import org.cycat.server.link.LinkFinder;
import org.cycat.server.link.LinkReport;
import org.cycat.server.page.Url;
import org.cycat.server.page.Values;
import org.cycat.server.prediction.Predictions;
import org.cycat.web.Anchor;
import org.cycat.web.FactsView;
import org.cycat.web.plot.Plot;

/** The addresses of single entries, and of links that are in no family. Searches must be added before these. */
public record EntryRoutes(Services site, Predictions predictions) implements Routes {
    @Override
    public List<Endpoint> endpoints() {
        List<Endpoint> endpoints = new ArrayList<>();
        for (Family family : site.schema().families()) {
            endpoints.add(Endpoint.json(
                    GET,
                    "/" + family + "/{label}",
                    "One entry, with every column and its provenance. A link without a basis has predictions for one.",
                    List.of(Endpoint.label(family)),
                    new Body<>(
                            family + "Entry",
                            EntryReply.class,
                            site.schema().columns(family).all()),
                    CATALOG,
                    (context, given) -> reply(family, context)));
        }
        endpoints.add(Endpoint.json(
                GET,
                "/link",
                "The exact invariants of any weight system.",
                LinkReport.PARAMETERS,
                new Body<>("Link", EntryValues.class, LinkReport.possibleColumns()),
                CATALOG,
                (context, given) -> links().link(given).values()));
        return endpoints;
    }

    @Override
    public void addPages(RoutesConfig routes) {
        routes.get("/link", this::computedLink);
        routes.get("/link/hilbert.svg", context -> linkPlot(context, "hilbert", LinkPage::hilbertPlot));
        routes.get("/link/basis.svg", context -> linkPlot(context, "basis", LinkPage::basisPlot));
        site.schema()
                .families()
                .forEach(family -> routes.get("/" + family + "/{label}", context -> page(family, context)));
    }

    private LinkFinder links() {
        return new LinkFinder(site);
    }

    private Entry entry(Family family, Context context) {
        if (family instanceof WeightedFamily weighted) {
            return links().entry(weighted, context);
        }
        String label = family.label(context.pathParam("label"));
        return site.catalog()
                .entry(family, label)
                .orElseThrow(() -> new NotFoundResponse("This catalog has no %s. The list comes from: %s"
                        .formatted(BadInputException.quote(family.nameOf(label)), family.filledBy())));
    }

    private EntryReply reply(Family family, Context context) {
        Entry entry = entry(family, context);
        return EntryReply.of(
                site.catalog(),
                family,
                entry,
                family instanceof WeightedFamily weighted && entry.part(BasisSummary.class) == null
                        ? Optional.of(predictions
                                .forecaster(weighted)
                                .forecast(entry.as(LinkEntry.class).link().weights()))
                        : Optional.empty());
    }

    /** A family without a page of its own gets one from its columns. */
    private void page(Family family, Context context) throws InterruptedException {
        if (family instanceof WeightedFamily weighted) {
            String address = Url.link(LinkFinder.weights(context));
            if (context.path().equals(address)) {
                show(context, links().link(weighted, context));
            } else {
                context.redirect(address);
            }
            return;
        }
        Entry entry = entry(family, context);
        Snapshot snapshot = site.catalog().index(family).snapshot();
        String origin = site.gate().origin(context);
        Replies.page(
                context,
                family.equals(CicyFamily.CICY)
                        ? new CicyPage(site.catalog(), entry)
                                .view(snapshot, origin, site.gate().isKeeper(context))
                        : facts(snapshot, entry, origin));
    }

    private FactsView facts(Snapshot snapshot, Entry entry, String origin) {
        Family family = snapshot.family();
        String name = family.nameOf(entry.label());
        String address = Url.entry(family, entry.label());
        return new FactsView(
                Values.frame(name, snapshot),
                new Anchor(
                        family.presentation().heading(), Url.search(family, "").toString()),
                Values.facts(snapshot.columns(), column -> !Column.Section.NONE.has(column), entry, family),
                Stream.concat(
                                family
                                        .provenance(site.catalog().database(), entry.label())
                                        .map(listed -> "It was listed by " + Origins.byWhom(listed) + ".")
                                        .stream(),
                                Origins.further(site.catalog(), family, entry.label()).stream())
                        .toList(),
                Origins.citation(family + "-" + entry.label(), name, origin + address),
                Url.API + address);
    }

    private void computedLink(Context context) throws InterruptedException {
        Link link = links().link(new Fields(context)).link();
        if (WeightedFamily.containing(link.weights()).isPresent()) {
            context.redirect(Url.link(link.weights()));
        } else {
            show(context, link);
        }
    }

    private void show(Context context, Link link) {
        Replies.page(
                context,
                new LinkPage(site.catalog(), link)
                        .view(
                                site.catalog()
                                        .index(WeightedFamily.containing(link.weights())
                                                .orElse(WeightedFamily.CY3))
                                        .snapshot(),
                                site.gate().origin(context),
                                site.gate().isKeeper(context),
                                predictions::forecaster));
    }

    private void linkPlot(Context context, String name, Function<LinkPage, Optional<Plot>> plot)
            throws InterruptedException {
        Link link = links().link(new Fields(context)).link();
        Replies.svg(
                context,
                link.weights().label() + "-" + name,
                plot.apply(new LinkPage(site.catalog(), link))
                        .orElseThrow(() -> new NotFoundResponse("These weights have no such plot.")));
    }
}
