package org.cycat.catalog.family;

import java.util.Collection;
import java.util.List;
import java.util.function.Consumer;
import org.cycat.catalog.column.Entry;
import org.cycat.catalog.store.Chunks;

/** The entries of one family, as the index and the checks read them. Entries are added, and never removed. */
public interface Listing {
    /**
     * Hands over the entries that were added after the one of this id, a page at a time. They have no records attached. Returns the id of the last, or the given one if there is none.
     */
    long readAfter(long id, Consumer<List<? extends Entry>> pages);

    /** Those of a few thousand labels that the family has. */
    List<? extends Entry> entries(List<String> labels);

    /** The labels of the entries that gained or lost a stored value after this revision. */
    default Collection<String> changedSince(long revision) {
        return List.of();
    }

    boolean isEmpty();

    /** Whether no entry is missing. */
    boolean isComplete();

    /** Hands over the entries of any number of labels, a page at a time. */
    default void read(Collection<String> labels, Consumer<List<? extends Entry>> pages) {
        Chunks.of(List.copyOf(labels), 10_000).forEach(page -> pages.accept(entries(page)));
    }
}
