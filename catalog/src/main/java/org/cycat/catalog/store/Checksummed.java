package org.cycat.catalog.store;

import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import java.util.zip.CRC32C;
import java.util.zip.CheckedOutputStream;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.statement.UnableToExecuteStatementException;

/**
 * Records that have a checksum each, and the rows that it covers. The kind, and the columns in their order, are part of
 * the format: a column that is added later needs a checksum of its own.
 */
public final class Checksummed implements Ledger {
    private static final String ALTERED = "does not match its checksum";
    private static final String INSERTED = "has no checksum, so cycat did not store it";

    private final String kind;
    private final String selectKeysAndNames;
    private final String selectName;
    private final List<String> selectParts;

    private record Line(String name, long crc) {}

    /**
     * All but the kind are SQL.
     *
     * @param name what messages call a record
     * @param otherParts select the rest of the record with a key
     */
    public Checksummed(String kind, String table, String key, String name, String columns, String... otherParts) {
        String one = " FROM " + table + " WHERE " + key + " = ?";
        this.kind = kind;
        selectKeysAndNames = "SELECT " + key + ", " + name + " FROM " + table;
        selectName = "SELECT " + name + one;
        selectParts = Stream.concat(Stream.of("SELECT " + columns + one), Stream.of(otherParts))
                .toList();
    }

    /** The number of checksums of all kinds. */
    public static int count(Database database) {
        return database.read(handle -> handle.select("SELECT COUNT(*) FROM checksum")
                .mapTo(Integer.class)
                .one());
    }

    public void enter(Handle handle, Object key) {
        handle.execute(
                "MERGE INTO checksum VALUES (?, ?, (" + selectName + "), ?)",
                kind,
                key.toString(),
                key,
                crc(handle, key));
    }

    public void forget(Handle handle, Object key) {
        handle.execute("DELETE FROM checksum WHERE kind = ? AND row_key = ?", kind, key.toString());
    }

    /** Before a record is changed, since its new checksum would vouch for old damage. */
    public void requireIntact(Handle handle, Object key) {
        long crc = crc(handle, key);
        if (!handle.select("SELECT crc FROM checksum WHERE kind = ? AND row_key = ?", kind, key.toString())
                .mapTo(Long.class)
                .list()
                .contains(crc)) {
            String name = handle.select(selectName, key).mapTo(String.class).one();
            throw new StorageException("The catalog is damaged: %s %s.".formatted(name, ALTERED), null);
        }
    }

    @Override
    public void enterAll(Handle handle) {
        records(handle).forEach(found -> enter(handle, found.getKey()));
    }

    @Override
    public void check(Database database, BiConsumer<String, String> faults, Runnable step) {
        Map<String, Line> ledger = new LinkedHashMap<>();
        database.read(handle -> handle.select("SELECT * FROM checksum WHERE kind = ?", kind)
                .map((row, context) ->
                        Map.entry(row.getString("row_key"), new Line(row.getString("name"), row.getLong("crc"))))
                .forEachWithCount(line -> ledger.put(line.getKey(), line.getValue())));
        for (Map.Entry<Object, String> found : database.read(this::records)) {
            Line line = ledger.remove(found.getKey().toString());
            if (line == null) {
                faults.accept(found.getValue(), INSERTED);
            } else if (line.crc() != database.read(handle -> crc(handle, found.getKey()))) {
                faults.accept(line.name(), ALTERED);
            }
            step.run();
        }
        ledger.values().forEach(line -> faults.accept(line.name(), DELETED));
    }

    private List<Map.Entry<Object, String>> records(Handle handle) {
        return handle.select(selectKeysAndNames)
                .map((row, context) -> Map.entry(row.getObject(1), row.getString(2)))
                .list();
    }

    /** Of the rows as the database gives them back, so that writing and checking cannot disagree. */
    private long crc(Handle handle, Object key) {
        CRC32C crc = new CRC32C();
        DataOutputStream out = new DataOutputStream(new CheckedOutputStream(OutputStream.nullOutputStream(), crc));
        for (String part : selectParts) {
            try (PreparedStatement select = handle.getConnection().prepareStatement(part)) {
                select.setObject(1, key);
                ResultSet rows = select.executeQuery();
                int columns = rows.getMetaData().getColumnCount();
                while (rows.next()) {
                    for (int column = 1; column <= columns; column++) {
                        Cells.write(rows.getObject(column), out);
                    }
                }
            } catch (SQLException e) {
                throw new UnableToExecuteStatementException(e, null);
            } catch (IOException e) {
                throw new UnableToExecuteStatementException(new SQLException(e), null);
            }
        }
        return crc.getValue();
    }
}
