package org.cycat.catalog.store;

import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/** Writes that reach the catalog together or not at all. The store of each kind of record makes them. */
public final class Transaction {
    public static final Checksummed REVISIONS = new Checksummed(
            "REVISION",
            "provenance",
            "revision",
            "'revision ' || revision",
            "revision, version, computed",
            "SELECT merged_from FROM merged WHERE merged_revision = ?");

    public final Handle handle;
    /** What its rows are stamped with. */
    public final long revision;

    private Transaction(Handle handle, long revision) {
        this.handle = handle;
        this.revision = revision;
    }

    /** Raises the revision, which also makes other writers wait until the commit. */
    static Transaction begin(Handle handle, Provenance provenance) {
        handle.execute("UPDATE catalog_state SET revision = revision + 1");
        long revision = handle.createQuery("SELECT revision FROM catalog_state")
                .mapTo(Long.class)
                .one();
        handle.execute(
                "INSERT INTO provenance VALUES (?, ?, ?)", revision, provenance.version(), provenance.computed());
        if (provenance.mergedFrom() != null) {
            handle.execute("INSERT INTO merged VALUES (?, ?)", revision, provenance.mergedFrom());
        }
        REVISIONS.enter(handle, revision);
        return new Transaction(handle, revision);
    }

    /** A part of this transaction, for results that were computed elsewhere. */
    public Transaction withProvenance(Provenance provenance) {
        return begin(handle, provenance);
    }

    /** Tells the index that the entry of this label has lost a record. */
    public void noteDeletion(String label) {
        noteDeletion(label, null);
    }

    /** The number of a basis is never given to another, as links may name it. */
    public void noteDeletion(String label, @Nullable Long basis) {
        handle.execute("INSERT INTO deletion VALUES (?, ?, ?)", revision, label, basis);
    }
}
