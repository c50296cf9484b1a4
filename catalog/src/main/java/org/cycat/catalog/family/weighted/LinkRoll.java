package org.cycat.catalog.family.weighted;

import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.cycat.catalog.store.Database;
import org.cycat.catalog.store.Ledger;
import org.jdbi.v3.core.Handle;

/** A link's values follow from its weights, so its ledger needs only a record that it was stored. */
final class LinkRoll implements Ledger {
    /** Returns how many there are. */
    static int enterAfter(Handle handle, long id) {
        return handle.execute("INSERT INTO link_roll SELECT id, family, label, revision FROM link WHERE id > ?", id);
    }

    @Override
    public void enterAll(Handle handle) {
        enterAfter(handle, 0);
    }

    @Override
    public void check(Database database, BiConsumer<String, String> faults, Runnable step) {
        unmatched(database, "link_roll", "link", name -> faults.accept(name, DELETED));
        unmatched(
                database,
                "link",
                "link_roll",
                name -> faults.accept(name, "is not on the roll of links, so cycat did not store it"));
    }

    private static void unmatched(Database database, String table, String other, Consumer<String> names) {
        database.read(handle -> handle.select("SELECT 'link ' || a.family || ' ' || a.label FROM " + table
                        + " a LEFT JOIN " + other + " b USE INDEX () ON b._ROWID_ = a.id"
                        + " WHERE (a.family, a.label, a.revision) IS DISTINCT FROM (b.family, b.label, b.revision)")
                .mapTo(String.class)
                .forEachWithCount(names));
    }
}
