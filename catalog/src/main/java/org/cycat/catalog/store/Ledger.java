package org.cycat.catalog.store;

import java.util.function.BiConsumer;
import org.jdbi.v3.core.Handle;

/**
 * An account of what has been stored. Whatever writes a record enters it in the same transaction, so a record that
 * differs from its entry, has none, or is gone, was not left so by cycat.
 */
public interface Ledger {
    String DELETED = "was stored, but is gone";

    /** For a catalog from before there were ledgers. */
    void enterAll(Handle handle);

    /**
     * Compares every record with the ledger. The database should be {@linkplain Database#frozen frozen}.
     *
     * @param faults takes the name of a record and what is wrong with it
     * @param step is run after each record that has a checksum
     */
    void check(Database database, BiConsumer<String, String> faults, Runnable step);
}
