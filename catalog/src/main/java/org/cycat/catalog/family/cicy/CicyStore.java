package org.cycat.catalog.family.cicy;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.LongStream;
import org.cycat.catalog.column.Entry;
import org.cycat.catalog.family.Listing;
import org.cycat.catalog.record.RecordKind;
import org.cycat.catalog.record.imports.ImportRecord;
import org.cycat.catalog.store.Checksummed;
import org.cycat.catalog.store.Chunks;
import org.cycat.catalog.store.Database;
import org.cycat.catalog.store.Provenance;
import org.cycat.catalog.store.Transaction;
import org.cycat.compute.cicy.CicyTopology;
import org.cycat.compute.cicy.Configuration;
import org.jdbi.v3.core.Handle;

/** The complete intersections that have been imported. A number keeps its first configuration for good. */
public final class CicyStore implements Listing {
    private static final Checksummed CHECKSUMS = new Checksummed(
            "CICY",
            "cicy",
            "number",
            "'cicy ' || number",
            "id, number, configuration, euler, c2, intersections, h11, h21, revision");
    public static final RecordKind KIND = new RecordKind("cicys", List.of("CICY"), List.of(CHECKSUMS));

    private static final int NUMBERS_PER_INTERSECTION = 4;

    private final Database database;

    public CicyStore(Database database) {
        this.database = database;
    }

    /** Returns whether it was new, or gave an entry the Hodge numbers that it lacked. */
    public static boolean add(Transaction transaction, CicyEntry entry) {
        Handle handle = transaction.handle;
        CicyEntry.Hodge hodge = entry.hodge();
        Long h11 = hodge == null ? null : hodge.h11();
        Long h21 = hodge == null ? null : hodge.h21();
        List<CicyEntry> stored = firstHand(handle, "number = ?", entry.number());
        if (!stored.isEmpty()) {
            if (!entry.addsHodgeNumbersTo(stored.get(0))) {
                return false;
            }
            CHECKSUMS.requireIntact(handle, entry.number());
            handle.execute(
                    "UPDATE cicy SET h11 = ?, h21 = ?, revision = ? WHERE number = ?",
                    h11,
                    h21,
                    transaction.revision,
                    entry.number());
            CHECKSUMS.enter(handle, entry.number());
            return true;
        }
        CicyTopology topology = entry.topology();
        handle.execute(
                "INSERT INTO cicy (number, configuration, euler, c2, intersections, h11, h21, revision) VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                entry.number(),
                entry.configuration().toString(),
                topology.euler(),
                topology.c2().stream().mapToLong(Long::longValue).toArray(),
                topology.intersections().stream()
                        .flatMapToLong(d -> LongStream.of(d.a(), d.b(), d.c(), d.number()))
                        .toArray(),
                h11,
                h21,
                transaction.revision);
        CHECKSUMS.enter(handle, entry.number());
        return true;
    }

    public Optional<CicyEntry> find(int number) {
        return database.read(handle -> select(handle, "number = ?", number)).stream()
                .findFirst();
    }

    public List<CicyEntry> all() {
        return database.read(handle -> select(handle, "TRUE"));
    }

    /** The same without the Hodge numbers that a merge took on trust, which give way to those of an import. */
    public List<CicyEntry> firstHand() {
        return database.read(handle -> firstHand(handle, "TRUE"));
    }

    private static List<CicyEntry> firstHand(Handle handle, String condition, Object... arguments) {
        return handle.select("""
                        SELECT number, configuration, euler, c2, intersections, h21,
                               CASE WHEN merged_revision IS NULL THEN h11 END AS h11
                        FROM cicy LEFT JOIN merged ON merged_revision = revision WHERE\s""" + condition, arguments)
                .map((row, context) -> entry(row))
                .list();
    }

    /** Of an entry that is there. */
    public Provenance provenance(int number) {
        return database.provenance("cicy", "number", number);
    }

    /** The file that an entry came from, and its Hodge numbers with it. */
    public Optional<String> source(int number) {
        return database.read(handle -> handle.select(
                        "SELECT name, sha256 FROM cicy JOIN import_file ON import_file.revision = cicy.revision WHERE number = ?",
                        number)
                .map((row, context) -> ImportRecord.source(row.getString("name"), row.getString("sha256")))
                .findFirst());
    }

    @Override
    public long readAfter(long id, Consumer<List<? extends Entry>> pages) {
        long last = database.read(handle -> handle.select("SELECT COALESCE(MAX(id), 0) FROM cicy")
                .mapTo(Long.class)
                .one());
        if (last > id) {
            pages.accept(database.read(handle -> select(handle, "id > ? AND id <= ?", id, last)));
        }
        return Math.max(id, last);
    }

    @Override
    public List<CicyEntry> entries(List<String> labels) {
        Object numbers = labels.stream()
                .filter(label -> label.matches("\\d{1,9}"))
                .map(Integer::valueOf)
                .toArray(Integer[]::new);
        return database.read(handle -> select(handle, "number = ANY(?)", numbers));
    }

    @Override
    public List<String> changedSince(long revision) {
        return database.read(handle -> handle.select("SELECT number FROM cicy WHERE revision > ?", revision)
                .mapTo(String.class)
                .list());
    }

    /** cycat does not enumerate configurations, so the list is whatever has been imported. */
    @Override
    public boolean isComplete() {
        return !isEmpty();
    }

    @Override
    public boolean isEmpty() {
        return database.read(handle -> handle.select("SELECT NOT EXISTS (SELECT 1 FROM cicy)")
                .mapTo(Boolean.class)
                .one());
    }

    private static List<CicyEntry> select(Handle handle, String condition, Object... arguments) {
        return handle.select("SELECT * FROM cicy WHERE " + condition + " ORDER BY number", arguments)
                .map((row, context) -> entry(row))
                .list();
    }

    private static CicyEntry entry(ResultSet row) throws SQLException {
        return new CicyEntry(
                row.getInt("number"),
                Configuration.parse(row.getString("configuration")),
                new CicyTopology(
                        row.getLong("euler"),
                        Database.list(row, "c2", Long.class),
                        Chunks.of(Database.list(row, "intersections", Long.class), NUMBERS_PER_INTERSECTION).stream()
                                .map(d -> new CicyTopology.Intersection(
                                        d.get(0).intValue(),
                                        d.get(1).intValue(),
                                        d.get(2).intValue(),
                                        d.get(3)))
                                .toList()),
                row.getObject("h11") == null ? null : new CicyEntry.Hodge(row.getLong("h11"), row.getLong("h21")));
    }
}
