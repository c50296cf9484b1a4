package org.cycat.catalog.store;

import java.nio.file.Files;
import java.util.List;
import javax.sql.DataSource;
import org.flywaydb.core.Flyway;
import org.jdbi.v3.core.Handle;

/**
 * Brings the schema to the version of this program. A released migration is never edited; a change is a new one.
 *
 * <p>H2 cannot roll back a change of schema, so a kill or a full disk leaves a script half done. The next start clears
 * away what it left and runs it again. Scripts avoid {@code ALTER TABLE}, which H2 does by copying, dropping and renaming.
 */
record Migrations(Handle handle, DataSource source, DataFolder folder) {
    /** The files in {@code migrations}. Each makes the next format. */
    static final List<String> SCRIPTS =
            List.of("V1__links_and_bases", "V2__models", "V3__metrics", "V4__families_imports_and_jobs", "V5__shelves");

    static final int SCHEMA_VERSION = SCRIPTS.size();

    private static final int FIRST_TO_ACKNOWLEDGE = 4;
    static final String HISTORY = "flyway_schema_history";

    static boolean isUpToDate(Handle handle) {
        return version(handle) == SCHEMA_VERSION && !hasRows(handle, "PENDING_UPGRADE");
    }

    void bringUpToDate(List<Ledger> ledgers) {
        migrateTo(SCHEMA_VERSION);
        if (!isUpToDate(handle)) {
            handle.useTransaction(transaction -> {
                ledgers.forEach(ledger -> ledger.enterAll(transaction));
                transaction.execute("DELETE FROM pending_upgrade");
            });
            handle.execute("CHECKPOINT SYNC");
        }
        if (!folder.isReadOnly()) {
            Acknowledged.catchUp(handle, folder);
        }
    }

    /** Flyway takes most of a second to start, so it runs only when needed. */
    void migrateTo(int target) {
        int found = version(handle);
        FormatMarker.requireReadable("The catalog in " + folder.root(), found);
        // Scripts that ran again over what has been stored since would spoil it.
        if (found < FIRST_TO_ACKNOWLEDGE && Files.exists(Acknowledged.file(folder))) {
            throw new StorageException.Damaged(folder, "its database has lost the record of its own format", null);
        }
        // Before the schema changes, so that an older cycat keeps away from a half-migrated catalog too.
        FormatMarker.write(folder, target);
        if (found < target) {
            clearFailedAttempt(found);
            Flyway.configure()
                    .dataSource(source)
                    .locations("classpath:org/cycat/catalog/store/migrations")
                    .failOnMissingLocations(true)
                    .target(Integer.toString(target))
                    .load()
                    .migrate();
        }
    }

    private void clearFailedAttempt(int found) {
        if (found == 0) {
            if (!hasRows(handle, "PROVENANCE")) {
                handle.execute("DROP ALL OBJECTS");
            }
            return;
        }
        handle.execute("DELETE FROM \"" + HISTORY + "\" WHERE NOT \"success\"");
        List<String> older = Tables.of(found);
        for (String table : Tables.of(found + 1)) {
            // Even under IF NOT EXISTS: one that was cut off may lack its constraints.
            if (!older.contains(table) && !hasRows(handle, table)) {
                handle.execute("DROP TABLE IF EXISTS " + table + " CASCADE");
            }
        }
    }

    private static boolean hasRows(Handle handle, String table) {
        return hasTable(handle, table)
                && handle.createQuery("SELECT EXISTS (SELECT 1 FROM " + table + ")")
                        .mapTo(Boolean.class)
                        .one();
    }

    private static boolean hasTable(Handle handle, String name) {
        return handle.select("SELECT COUNT(*) > 0 FROM information_schema.tables WHERE table_name = ?", name)
                .mapTo(Boolean.class)
                .one();
    }

    static int version(Handle handle) {
        return !hasTable(handle, HISTORY)
                ? 0
                : handle.createQuery("""
                                SELECT COALESCE(MAX(CAST("version" AS INTEGER)), 0)
                                FROM "flyway_schema_history" WHERE "success"
                                """).mapTo(Integer.class).one();
    }
}
