package org.cycat.catalog.record.shelf;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.cycat.catalog.column.Column;
import org.cycat.catalog.family.Family;
import org.cycat.catalog.record.RecordKind;
import org.cycat.catalog.store.Checksummed;
import org.cycat.catalog.store.Database;
import org.cycat.catalog.store.Provenance;
import org.cycat.catalog.store.Transaction;
import org.jdbi.v3.core.Handle;

/**
 * A kind of record that needs no table of its own: one Java record for each entry, kept as JSON. Its components are a
 * stored format. Checksums and backups cover all shelves, also those that the running program does not know.
 */
public class Shelf<R extends Record> extends RecordKind {
    public static final String TABLE = "SHELVED";
    public static final Checksummed CHECKSUMS = new Checksummed(
            TABLE, TABLE, "id", "CONCAT_WS(' ', kind, family, label)", "id, kind, family, label, body, revision");

    private static final int PAGE = 10_000;
    private static final String ROWS = " FROM shelved WHERE kind = ? AND family = ?";

    private final Class<R> type;
    private final Predicate<Family> families;
    private final List<Column> columns;

    /** A record as it is stored. */
    public record Shelved<R>(long id, String label, R value, Provenance provenance) {}

    /** The columns are added to these families, and read a part of this type. */
    public Shelf(String name, Class<R> type, Predicate<Family> families, List<Column> columns) {
        super(name, List.of(TABLE), List.of(CHECKSUMS));
        this.type = type;
        this.families = families;
        this.columns = columns;
    }

    /** The kinds that the catalog has records of, each with their family. */
    public static List<Map.Entry<String, String>> inUse(Database database) {
        return database.read(handle -> handle.select("SELECT DISTINCT kind, family FROM shelved")
                .map((row, context) -> Map.entry(row.getString(1), row.getString(2)))
                .list());
    }

    public final boolean appliesTo(Family family) {
        return families.test(family);
    }

    /** Does nothing if the entry has such a record. */
    public final void add(Transaction transaction, Family family, String label, R value) {
        Handle handle = transaction.handle;
        if (id(handle, family.toString(), label).isEmpty()) {
            handle.execute(
                    "INSERT INTO shelved (kind, family, label, body, revision) VALUES (?, ?, ?, ?, ?)",
                    toString(),
                    family.toString(),
                    label,
                    RecordJson.write(value),
                    transaction.revision);
            CHECKSUMS.enter(handle, id(handle, family.toString(), label).orElseThrow());
        }
    }

    public final int count(Database database, Family family) {
        return database.read(handle -> handle.select("SELECT COUNT(*)" + ROWS, toString(), family.toString())
                .mapTo(Integer.class)
                .one());
    }

    private Optional<Long> id(Handle handle, String family, String label) {
        return handle.select("SELECT id" + ROWS + " AND label = ?", toString(), family, label)
                .mapTo(Long.class)
                .findOne();
    }

    /** Hands over the records after the one of this id, a page at a time. Returns the id of the last. */
    public final long readAfter(Database database, Family family, long id, Consumer<List<Shelved<R>>> pages) {
        for (long last = id; ; ) {
            List<Shelved<R>> page = select(database, family, "id > ? ORDER BY kind, family, id LIMIT " + PAGE, last);
            if (page.isEmpty()) {
                return last;
            }
            last = database.nextPageAfter(last, page.get(page.size() - 1).id());
            pages.accept(page);
        }
    }

    /** The records of those of a few thousand labels that have one. */
    public final List<Shelved<R>> find(Database database, Family family, List<String> labels) {
        return select(database, family, "label = ANY(?)", labels.toArray(String[]::new));
    }

    private List<Shelved<R>> select(Database database, Family family, String condition, Object argument) {
        return database.read(handle -> handle.select(
                        "SELECT * FROM shelved" + Database.PROVENANCE + "WHERE kind = ? AND family = ? AND "
                                + condition,
                        toString(),
                        family.toString(),
                        argument)
                .map((row, context) -> new Shelved<>(
                        row.getLong("id"),
                        row.getString("label"),
                        RecordJson.read(row.getString("body"), type),
                        Database.provenance(row)))
                .list());
    }

    @Override
    public final List<Column> columns(Family family) {
        return appliesTo(family) ? columns : List.of();
    }

    @Override
    public final Map<String, R> parts(Database database, Family family, List<String> labels) {
        return find(database, family, labels).stream().collect(Collectors.toMap(Shelved::label, Shelved::value));
    }

    @Override
    public final List<String> changedSince(Database database, Family family, long revision) {
        return database.read(handle -> handle.select(
                        "SELECT label" + ROWS + " AND revision > ?", toString(), family.toString(), revision)
                .mapTo(String.class)
                .list());
    }

    /** Such as cy3/1-1-1-1-1. */
    @Override
    public List<String> keys(Database database) {
        return database.read(handle -> handle.select(
                        "SELECT family || '/' || label FROM shelved WHERE kind = ? ORDER BY id", toString())
                .mapTo(String.class)
                .list());
    }

    @Override
    public void delete(Transaction transaction, String key) {
        String[] place = key.split("/", 2);
        id(transaction.handle, place[0], place[1]).ifPresent(id -> {
            transaction.handle.execute("DELETE FROM shelved WHERE id = ?", id);
            CHECKSUMS.forget(transaction.handle, id);
            transaction.noteDeletion(place[1]);
        });
    }
}
