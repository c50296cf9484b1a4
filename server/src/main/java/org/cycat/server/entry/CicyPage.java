package org.cycat.server.entry;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.cycat.catalog.Catalog;
import org.cycat.catalog.column.Column.Section;
import org.cycat.catalog.column.Entry;
import org.cycat.catalog.family.cicy.CicyEntry;
import org.cycat.catalog.family.cicy.CicyFamily;
import org.cycat.catalog.index.Snapshot;
import org.cycat.catalog.query.Query;
import org.cycat.compute.cicy.Configuration;
import org.cycat.server.metric.MetricPages;
import org.cycat.server.page.Url;
import org.cycat.server.page.Values;
import org.cycat.web.CicyView;

/** The page of a complete intersection. */
record CicyPage(Catalog catalog, Entry withRecords) {
    /** The citation needs the {@code origin}: the scheme and host. */
    public CicyView view(Snapshot snapshot, String origin, boolean mayTrain) {
        CicyEntry entry = withRecords.as(CicyEntry.class);
        Configuration configuration = entry.configuration();
        CicyEntry.Hodge hodge = entry.hodge();
        String address = Url.entry(CicyFamily.CICY, entry.label());
        List<String> provenance = new ArrayList<>(
                List.of(
                        "The configuration%s imported%s."
                                .formatted(
                                        hodge == null ? " was" : " and its Hodge numbers were",
                                        catalog.cicys()
                                                .source(entry.number())
                                                .map(" from "::concat)
                                                .orElse("")),
                        "The Euler number, the second Chern class and the intersection numbers were computed from the configuration, in exact arithmetic."));
        provenance.addAll(Origins.further(catalog, CicyFamily.CICY, entry.label()));
        return new CicyView(
                Values.frame("CICY " + entry.label(), snapshot),
                "A complete intersection of %d %s in %s."
                        .formatted(
                                configuration.polynomials(),
                                configuration.polynomials() == 1 ? "polynomial" : "polynomials",
                                Values.ambient(configuration.ambient())),
                IntStream.range(0, configuration.factors())
                        .mapToObj(r -> new CicyView.Factor(
                                configuration.dimensions().get(r),
                                configuration.degrees().get(r)))
                        .toList(),
                Values.facts(snapshot.columns(), Section.MANIFOLD::has, withRecords, CicyFamily.CICY),
                entry.topology().intersections().stream()
                        .map(d -> new CicyView.Intersection(
                                "d_{%d,%d,%d}".formatted(d.a() + 1, d.b() + 1, d.c() + 1), d.number()))
                        .toList(),
                new MetricPages(catalog).ofEntry(entry, mayTrain),
                hodge == null
                        ? List.of()
                        : List.of(Relatives.matching(
                                snapshot,
                                "The same Hodge numbers",
                                "Other configurations, some of which may give the same manifold.",
                                Relatives.with(snapshot, Map.of("h11", hodge.h11(), "h21", hodge.h21()))
                                        .and(new Query.Not(
                                                Relatives.with(snapshot, Map.of("label", (long) entry.number())))))),
                provenance,
                Origins.citation(
                        "cicy-" + entry.label(), "Complete intersection number " + entry.label(), origin + address),
                Url.API + address);
    }
}
