package org.cycat.server.entry;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.cycat.catalog.Catalog;
import org.cycat.catalog.column.Column;
import org.cycat.catalog.family.Family;
import org.cycat.catalog.family.weighted.LinkEntry;
import org.cycat.catalog.family.weighted.WeightedFamily;
import org.cycat.catalog.index.Matches;
import org.cycat.catalog.index.Snapshot;
import org.cycat.catalog.query.Query;
import org.cycat.catalog.query.SortOrder;
import org.cycat.compute.link.HodgeDiamond;
import org.cycat.compute.link.Link;
import org.cycat.server.page.Url;
import org.cycat.web.Anchor;
import org.cycat.web.EntryView.Related;

/** The records that an entry's page points to. */
record Relatives(Catalog catalog, Snapshot snapshot, Link link) {
    private static final int SHOWN = 8;

    List<Related> all() {
        List<Related> all = new ArrayList<>();
        HodgeDiamond hodge = link.hodge();
        if (hodge != null
                && WeightedFamily.containing(link.weights()).equals(Optional.of(snapshot.family()))
                && snapshot.isComplete()) {
            int n = hodge.dimension();
            if (n > 2) {
                Map<String, Long> mirrored = new TreeMap<>();
                IntStream.range(1, n).forEach(p -> mirrored.put("h" + p + 1, hodge.h(n - p, 1)));
                all.add(matching(
                        snapshot,
                        "Mirror candidates",
                        "Entries with the mirror image of this Hodge diamond. A mirror must have it, but that does not make it one.",
                        with(snapshot, mirrored)));
            }
            all.add(matching(
                    snapshot,
                    "Links with the same invariants",
                    "Other entries whose link has the same " + (link.nu() == null ? "" : "ν, ")
                            + "homology and Sasakian Hodge numbers."
                            + (link.torsion().proved() ? "" : " This link’s own torsion is conjectural."),
                    sameInvariants()));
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

    private Query sameInvariants() {
        LinkEntry entry = new LinkEntry(link);
        Map<String, Long> numbers = new TreeMap<>();
        for (Column column : snapshot.columns().all()) {
            if (column.name().matches("sasaki_h\\d[1-9]|nu") && column.read(entry) instanceof Long value) {
                numbers.put(column.name(), value);
            }
        }
        return with(snapshot, numbers)
                .and(new Query.HasText(
                        snapshot.columns().get("torsion"),
                        List.of(link.torsion().group())))
                .and(new Query.Not(new Query.HasWeights(link.weights())));
    }

    /** The entries that have these values in these columns. */
    static Query with(Snapshot snapshot, Map<String, Long> values) {
        return new Query.And(new TreeMap<>(values)
                .entrySet().stream()
                        .map(value -> Query.between(
                                snapshot.columns().get(value.getKey()), value.getValue(), value.getValue()))
                        .toList());
    }

    static Related matching(Snapshot snapshot, String title, String explanation, Query query) {
        Family family = snapshot.family();
        Matches matches = snapshot.search(query, SortOrder.NATURAL);
        return new Related(
                title,
                explanation
                        + matches.conjectural()
                                .map(part -> " " + part.sentence())
                                .orElse(""),
                IntStream.range(0, Math.min(SHOWN, matches.size()))
                        .mapToObj(row -> new Anchor(
                                family.nameOf(matches.label(row)),
                                Url.entry(family, matches.label(row)),
                                query.columns().stream()
                                        .filter(column -> matches.isConjectural(column, row))
                                        .map(column -> column + " " + Column.CONJECTURAL)
                                        .collect(Collectors.joining(", "))))
                        .toList(),
                matches.size() > SHOWN
                        ? new Anchor(
                                "All " + matches.size(),
                                Url.search(family, query).toString())
                        : null);
    }
}
