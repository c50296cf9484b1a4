package org.cycat.fill.imports;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.cycat.catalog.column.Columns;
import org.cycat.catalog.family.cicy.CicyColumns;
import org.cycat.catalog.family.cicy.CicyEntry;
import org.cycat.catalog.family.cicy.CicyFamily;
import org.cycat.compute.cicy.CicyTopology;
import org.cycat.fill.reader.Claim;
import org.cycat.fill.reader.Subject;
import org.jspecify.annotations.Nullable;

/** Compares records about complete intersections, one after the other, and gathers those that are new. */
final class CicyCheck {
    private final Columns columns;

    private final Map<Integer, CicyEntry> known = new HashMap<>();
    private final Map<Integer, CicyEntry> added = new TreeMap<>();

    CicyCheck(Columns columns, List<CicyEntry> stored) {
        this.columns = columns;
        stored.forEach(entry -> known.put(entry.number(), entry));
    }

    Comparison check(Claim claim, Subject.Cicy subject, CicyTopology topology) {
        Comparison comparison = new Comparison(claim, CicyFamily.CICY, Integer.toString(subject.number()));
        CicyEntry entry = known.get(subject.number());
        if (entry != null && !entry.configuration().equals(subject.configuration())) {
            comparison.disagree(
                    "configuration",
                    subject.configuration().toString(),
                    entry.configuration().toString());
            return comparison;
        }

        boolean hadHodge = entry != null && entry.hodge() != null;
        if (entry == null || entry.hodge() == null) {
            CicyEntry next =
                    new CicyEntry(subject.number(), subject.configuration(), topology, hodge(comparison, topology));
            if (!next.equals(entry)) {
                known.put(next.number(), next);
                added.put(next.number(), next);
            }
            entry = next;
        }
        // Hodge numbers that were just taken from this record would only agree with themselves.
        comparison.compare(
                columns, entry, column -> hadHodge || !column.source().equals(CicyColumns.IMPORTED));
        return comparison;
    }

    /** The record's Hodge numbers, if they fit the Euler number. */
    private CicyEntry.@Nullable Hodge hodge(Comparison comparison, CicyTopology topology) {
        Long h11 = comparison.number(columns, "h11").orElse(null);
        Long h21 = comparison.number(columns, "h21").orElse(null);
        if (h11 == null || h21 == null) {
            return null;
        }
        if (h11 < 1 || h21 < 0 || Math.max(h11, h21) > Short.MAX_VALUE || 2 * (h11 - h21) != topology.euler()) {
            comparison.disagree(
                    "(h11, h21)", "(" + h11 + ", " + h21 + ")", "a pair with the Euler number " + topology.euler());
            return null;
        }
        return new CicyEntry.Hodge(h11, h21);
    }

    List<CicyEntry> added() {
        return List.copyOf(added.values());
    }
}
