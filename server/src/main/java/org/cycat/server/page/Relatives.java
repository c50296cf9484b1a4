package org.cycat.server.page;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.cycat.catalog.Catalog;
import org.cycat.catalog.entry.Family;
import org.cycat.catalog.index.Matches;
import org.cycat.catalog.index.Snapshot;
import org.cycat.catalog.query.Query;
import org.cycat.catalog.query.QueryParser;
import org.cycat.catalog.query.SortOrder;
import org.cycat.compute.link.HodgeDiamond;
import org.cycat.compute.link.Link;
import org.cycat.web.Anchor;
import org.cycat.web.EntryView.Related;

/** The records that an entry's page points to. */
record Relatives(Catalog catalog, Snapshot snapshot, Link link) {
    private static final int SHOWN = 8;

    List<Related> all() {
        List<Related> all = new ArrayList<>();
        HodgeDiamond hodge = link.hodge();
        if (hodge != null && Family.containing(link.weights()).equals(Optional.of(Family.CY3))) {
            all.add(matching(
                    "Mirror candidates",
                    "Entries with the two Hodge numbers exchanged. A mirror must have them, but that does not make it one.",
                    "h11:%d h21:%d".formatted(hodge.h(2, 1), hodge.h(1, 1))));
            all.add(matching(
                    "Links with the same invariants",
                    "Other entries whose link has the same ν, homology and Sasakian Hodge numbers.",
                    "b3:%d nu:%d torsion:\"%s\" NOT label:%s"
                            .formatted(
                                    link.graded().betti(),
                                    link.nu(),
                                    link.torsion().group(),
                                    link.weights().label())));
        }
        List<Anchor> saved = catalog.bases().saved(link.weights()).stream()
                .map(basis -> new Anchor(
                        "Number " + basis.id(),
                        "/saved/" + basis.id(),
                        "order %s, field %s, %d elements"
                                .formatted(
                                        basis.summary().order(),
                                        basis.summary().field(),
                                        basis.summary().length())))
                .toList();
        if (!saved.isEmpty()) {
            all.add(new Related(
                    "Saved polynomials", "Other polynomials of these weights, with their bases.", saved, null));
        }
        return all;
    }

    private Related matching(String title, String explanation, String text) {
        Query query = QueryParser.parse(snapshot.columns(), text);
        Matches matches = snapshot.search(query, SortOrder.NATURAL);
        return new Related(
                title,
                explanation,
                IntStream.range(0, Math.min(SHOWN, matches.size()))
                        .mapToObj(matches::weights)
                        .map(weights -> new Anchor(Values.name(weights), Url.link(weights)))
                        .toList(),
                matches.size() > SHOWN
                        ? new Anchor(
                                "All " + matches.size(),
                                Url.search(Family.CY3, query).toString())
                        : null);
    }
}
