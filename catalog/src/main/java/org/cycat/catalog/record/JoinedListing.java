package org.cycat.catalog.record;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.cycat.catalog.column.Entry;
import org.cycat.catalog.family.Family;
import org.cycat.catalog.family.Listing;
import org.cycat.catalog.store.Database;

/** The entries of a family, with the records attached that give them columns. */
public final class JoinedListing implements Listing {
    private final Database database;
    private final Family family;
    private final Listing entries;
    private final List<RecordKind> kinds;

    public JoinedListing(Database database, Family family, List<RecordKind> kinds) {
        this.database = database;
        this.family = family;
        entries = family.listing(database);
        this.kinds =
                kinds.stream().filter(kind -> !kind.columns(family).isEmpty()).toList();
    }

    @Override
    public long readAfter(long id, Consumer<List<? extends Entry>> pages) {
        return entries.readAfter(id, pages);
    }

    @Override
    public List<Entry> entries(List<String> labels) {
        List<Entry> found = new ArrayList<>(entries.entries(labels));
        for (RecordKind kind : kinds) {
            Map<String, ?> parts = kind.parts(database, family, labels);
            found.replaceAll(entry -> entry.with(parts.get(entry.label())));
        }
        return found;
    }

    @Override
    public Set<String> changedSince(long revision) {
        Set<String> labels = new LinkedHashSet<>(entries.changedSince(revision));
        kinds.forEach(kind -> labels.addAll(kind.changedSince(database, family, revision)));
        labels.addAll(database.read(handle -> handle.select("SELECT label FROM deletion WHERE revision > ?", revision)
                .mapTo(String.class)
                .list()));
        return labels;
    }

    @Override
    public boolean isEmpty() {
        return entries.isEmpty();
    }

    @Override
    public boolean isComplete() {
        return entries.isComplete();
    }
}
