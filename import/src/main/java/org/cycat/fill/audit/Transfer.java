package org.cycat.fill.audit;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.cycat.catalog.store.Provenance;
import org.cycat.catalog.store.Transaction;

/** The writing half of a merge. Other writers wait for its transaction, so what is read of our catalog stays true. */
public final class Transfer {
    private final String name;
    private final Transaction transaction;
    private final Map<Provenance, Transaction> revisions = new HashMap<>();
    private final Map<String, Long> taken = new LinkedHashMap<>();
    private final List<Conflict> conflicts = new ArrayList<>();

    /** A record, such as "basis cy3 1-1-1-1-1", and what each catalog has for it. */
    public record Conflict(String row, String ours, String theirs) {
        @Override
        public String toString() {
            return "%s: kept %s; the other has %s".formatted(row, ours, theirs);
        }
    }

    /** The name is that of the other catalog. */
    public Transfer(String name, Transaction transaction) {
        this.name = name;
        this.transaction = transaction;
    }

    /**
     * Counts records, and returns the transaction to write them in. Rows that were written together there share a
     * revision here, which ties a CICY to the file it came from.
     */
    public Transaction take(String tally, long count, Provenance provenance) {
        taken.merge(tally, count, Long::sum);
        return revisions.computeIfAbsent(provenance, origin -> transaction.withProvenance(origin.takenFrom(name)));
    }

    /** The catalogs differ, and ours is kept. */
    public void conflict(String row, String ours, String theirs) {
        conflicts.add(new Conflict(row, ours, theirs));
    }

    public Map<String, Long> taken() {
        return taken;
    }

    public List<Conflict> conflicts() {
        return conflicts;
    }
}
