package org.cycat.fill.audit;

import java.util.List;
import java.util.function.Consumer;
import org.cycat.catalog.Catalog;
import org.cycat.catalog.record.RecordKind;

/** Knows whether the records of one kind are true: our own in a verification, and another catalog's in a merge. */
public interface Auditor {
    RecordKind kind();

    /** What is quick to check, beyond the checksums. Backups and merges rest on this. */
    default void verify(Verification verification) {}

    /** Computes every record again. One that is wrong is corrected in the live catalog. */
    default void verifyDeeply(Verification verification, Catalog live) {}

    /** What a merge counts of them. */
    default List<String> tallies() {
        return List.of(kind().toString());
    }

    /**
     * Checks what the other catalog has and ours lacks, while no writer has to wait.
     *
     * @return the step that then stores what was confirmed
     */
    Consumer<Transfer> audit(Audit audit);
}
