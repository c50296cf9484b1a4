package org.cycat.fill.computation.link;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.cycat.catalog.family.weighted.LinkEntry;
import org.cycat.catalog.family.weighted.LinkStore;
import org.cycat.catalog.family.weighted.WeightedFamily;
import org.cycat.catalog.record.RecordKind;
import org.cycat.catalog.store.Provenance;
import org.cycat.compute.link.Link;
import org.cycat.compute.weights.WeightEnumeration;
import org.cycat.fill.audit.Audit;
import org.cycat.fill.audit.Auditor;
import org.cycat.fill.audit.Check;
import org.cycat.fill.audit.Transfer;
import org.cycat.fill.audit.Verification;

/** A link's values follow from its weights, so even the quick verification computes every one again. */
final class LinkAuditor implements Auditor {
    private static final Check SIZES = new Check("families", "Family sizes");
    private static final String LINKS = "links";
    private static final String COMPLETE = "complete_families";

    @Override
    public RecordKind kind() {
        return LinkStore.KIND;
    }

    @Override
    public void verify(Verification verification) {
        LinkStore links = verification.frozen().links();
        verification.run(
                Check.FORMULAS,
                findings -> findings.expect(
                        WeightedFamily.ALL.stream().mapToLong(links::count).sum()));
        for (WeightedFamily family : WeightedFamily.ALL) {
            verification.checkFormulas(family, "link " + family, entry -> {
                Link link = entry.as(LinkEntry.class).link();
                return WeightedFamily.containing(link.weights()).equals(Optional.of(family))
                        && link.equals(Link.of(link.weights()));
            });
        }
        verification.run(SIZES, findings -> {
            for (WeightedFamily family : WeightedFamily.ALL) {
                int count = links.count(family);
                links.completeSize(family)
                        .filter(size -> size != count)
                        .ifPresent(size -> findings.fault(
                                "family " + family,
                                "has %d links, but had %d when it was completed".formatted(count, size)));
                findings.advance(1);
            }
        });
    }

    @Override
    public List<String> tallies() {
        return List.of(LINKS, COMPLETE);
    }

    @Override
    public Consumer<Transfer> audit(Audit audit) {
        LinkStore ours = audit.ours().links();
        LinkStore theirs = audit.theirs().links();
        List<WeightedFamily> complete = WeightedFamily.ALL.stream()
                .filter(family -> !ours.isComplete(family) && theirs.isComplete(family) && hasAll(audit, family))
                .toList();
        return transfer -> WeightedFamily.ALL.forEach(family -> {
            theirs.forEachRun(family, (provenance, links) -> take(ours, family, provenance, links, transfer));
            if (complete.contains(family) && !ours.isComplete(family)) {
                LinkStore.complete(transfer.take(COMPLETE, 1, theirs.completion(family)), family);
            }
        });
    }

    /** Their links are distinct members of the family, so they are all of it if they are as many. */
    private static boolean hasAll(Audit audit, WeightedFamily family) {
        int claimed = audit.theirs().links().count(family);
        int size = WeightEnumeration.calabiYau(family.variables()).size();
        if (claimed != size) {
            audit.decline("family " + family, "it is called complete, but has %d of %d links".formatted(claimed, size));
        }
        return claimed == size;
    }

    /** Theirs have just been recomputed, so one of ours that differs is damaged. That is still a conflict to report. */
    private static void take(
            LinkStore ours, WeightedFamily family, Provenance provenance, List<Link> links, Transfer transfer) {
        Map<String, Link> present =
                ours
                        .entries(
                                family,
                                links.stream()
                                        .map(link -> link.weights().label())
                                        .toList())
                        .stream()
                        .collect(Collectors.toMap(LinkEntry::label, LinkEntry::link));
        List<Link> lacking = new ArrayList<>();
        for (Link link : links) {
            Link our = present.get(link.weights().label());
            if (our == null) {
                lacking.add(link);
            } else if (!our.equals(link)) {
                transfer.conflict(
                        "link " + family + " " + link.weights().label(),
                        "values that 'cycat verify' will reject",
                        "those of the closed formulas");
            }
        }
        if (!lacking.isEmpty()) {
            LinkStore.add(transfer.take(LINKS, lacking.size(), provenance), family, lacking);
        }
    }
}
