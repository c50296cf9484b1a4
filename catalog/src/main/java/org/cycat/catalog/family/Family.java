package org.cycat.catalog.family;

import java.util.List;
import java.util.Optional;
import org.cycat.catalog.column.Column;
import org.cycat.catalog.column.Columns;
import org.cycat.catalog.column.Entry;
import org.cycat.catalog.store.Database;
import org.cycat.catalog.store.Provenance;

/** A list of Calabi–Yau manifolds: what its entries are, where they are kept, and how it presents itself. */
public abstract class Family {
    private final String name;
    private final Presentation presentation;

    /** The name is that of addresses, folders and stored rows, so it never changes. */
    protected Family(String name, Presentation presentation) {
        this.name = name;
        this.presentation = presentation;
    }

    /** The record that an entry is. */
    public abstract Class<? extends Entry> entryType();

    /** Its own columns, with those that kinds of record add to it. */
    public abstract Columns columns(List<Column> added);

    public abstract Listing listing(Database database);

    /** Where an entry came from, if the catalog has it. */
    public abstract Optional<Provenance> provenance(Database database, String label);

    /** The label of what a user typed as the name of an entry. */
    public String label(String typed) {
        return typed.strip();
    }

    /** What a page calls the entry of this label. */
    public String nameOf(String label) {
        return label;
    }

    /** Whether a build fills it without being told to, as the first search does. */
    public boolean isUsual() {
        return true;
    }

    /** Whether it has a million entries or so, so that loading or scanning it takes a noticeable time. */
    public boolean isLarge() {
        return false;
    }

    /** The command that gives a catalog this family. */
    public String filledBy() {
        return "cycat build --family " + name;
    }

    public final Presentation presentation() {
        return presentation;
    }

    @Override
    public final String toString() {
        return name;
    }
}
