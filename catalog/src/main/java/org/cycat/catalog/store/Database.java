package org.cycat.catalog.store;

import java.io.Closeable;
import java.io.IOException;
import java.sql.BatchUpdateException;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Consumer;
import java.util.function.Function;
import org.h2.api.ErrorCode;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.JdbiException;
import org.jspecify.annotations.Nullable;

/**
 * The H2 database of a data folder.
 *
 * <p>The first process to open it serves it to the others. If that process ends, another takes over, and work that was
 * cut off is done again, so all work must be safe to repeat. Never interrupt a thread that is using it: that closes the
 * file.
 */
public final class Database implements AutoCloseable {
    /** Joins a table that has a revision to what {@link #provenance} reads. */
    public static final String PROVENANCE =
            " JOIN provenance USING (revision) LEFT JOIN merged ON merged_revision = provenance.revision ";

    private static final String ISOLATION = "SET SESSION CHARACTERISTICS AS TRANSACTION ISOLATION LEVEL ";

    private final DataFolder folder;
    private final Handover handover;
    private final @Nullable Frozen frozen;

    /** Threads queue here, so that only processes wait on the lock file. */
    private final Lock writer = new ReentrantLock(true);

    /** Which catalog this is, and how many writes it has had. */
    public record State(String id, long revision) {}

    private record Frozen(Access access, Handle handle) {}

    private Database(DataFolder folder, Handover handover, @Nullable Frozen frozen) {
        this.folder = folder;
        this.handover = handover;
        this.frozen = frozen;
    }

    /** Opens the database, and creates or migrates it if need be. */
    public static Database open(DataFolder folder, List<Ledger> ledgers) {
        Database database =
                new Database(folder, new Handover(folder, migrations -> migrations.bringUpToDate(ledgers)), null);
        try {
            // Only its owner migrates it.
            if (!database.read(Migrations::isUpToDate)) {
                throw new StorageException.Unavailable(
                        "Another version of cycat has the catalog in %s open. Stop it first.".formatted(folder.root()),
                        null);
            }
            return database;
        } catch (RuntimeException e) {
            database.close();
            throw e;
        }
    }

    /** Makes an empty database of a format that may be an old one. */
    static Database create(DataFolder folder, int format) {
        return new Database(folder, new Handover(folder, migrations -> migrations.migrateTo(format)), null);
    }

    /** The database as it is now, whatever is written later. It is only read, and must be closed before this one. */
    public Database frozen() {
        return handover.attempt((access, handle) -> {
            try {
                handle.execute(ISOLATION + "SNAPSHOT");
                // H2 takes the snapshot of every table at the first query.
                handle.begin()
                        .select("SELECT COUNT(*) FROM catalog_state")
                        .mapTo(Long.class)
                        .one();
                return new Database(folder, handover, new Frozen(access, handle));
            } catch (RuntimeException e) {
                handle.close();
                throw e;
            }
        });
    }

    /** Takes a {@linkplain DataFolder#lock lock} of the folder, and says so if that takes long. */
    public Closeable lock(String name, String activity) {
        Wait wait = new Wait();
        return folder.lock(name, () -> {
            handover.access().requireAnswer();
            wait.mention("another process, which is " + activity);
        });
    }

    /** For work that cannot be done again, and so gets no second attempt. */
    Handle connect() {
        return handover.attempt((access, handle) -> handle);
    }

    public State state() {
        return read(handle -> handle.createQuery("SELECT id, revision FROM catalog_state")
                .map((row, context) -> new State(row.getString("id"), row.getLong("revision")))
                .one());
    }

    public <T> T read(Function<Handle, T> work) {
        if (frozen == null) {
            return handover.attempt((access, handle) -> {
                try (handle) {
                    return work.apply(handle);
                }
            });
        }
        synchronized (frozen.handle) {
            try {
                return work.apply(frozen.handle);
            } catch (RuntimeException e) {
                // Another connection would see another moment, so there is no second attempt.
                throw frozen.access.wasCutOff() ? handover.cutOff(e) : failure(folder, e);
            }
        }
    }

    /** One transaction. It is on the disk when this returns. It is done again if the owner ends meanwhile. */
    public <T> T write(Function<Transaction, T> work) {
        requireWritable();
        writer.lock();
        try {
            // H2 would make writers take turns too, but in silence, and for an hour behind one that is suspended.
            try (Closeable turn = lock("write", "writing to the catalog")) {
                Provenance now = new Provenance(Provenance.VERSION, Instant.now(), null);
                return commit(handle -> work.apply(Transaction.begin(handle, now)), Acknowledged::recordRevision);
            }
        } catch (IOException e) {
            throw folder.cannotWrite(e);
        } finally {
            writer.unlock();
        }
    }

    /** The same, for work without a result. */
    public void transact(Consumer<Transaction> work) {
        write(transaction -> {
            work.accept(transaction);
            return transaction;
        });
    }

    /** A transaction on what is no result, such as a job. It waits for no other, and leaves the revision as it is. */
    public <T> T writeAside(Function<Handle, T> work) {
        requireWritable();
        return commit(work, Acknowledged::recordJob);
    }

    private void requireWritable() {
        folder.requireWritable();
        handover.requireSameFolder();
    }

    private interface Acknowledgement {
        void record(Acknowledged reached, DataFolder folder) throws IOException;
    }

    private <T> T commit(Function<Handle, T> work, Acknowledgement acknowledgement) {
        return read(connection -> {
            T result = patiently(connection, work);
            Acknowledged reached = Acknowledged.in(connection);
            connection.execute("CHECKPOINT SYNC");
            try {
                acknowledgement.record(reached, folder);
            } catch (IOException e) {
                throw folder.cannotWrite(e);
            }
            return result;
        });
    }

    /** A writer may have to wait minutes, while the import of a process that was killed is rolled back. */
    private static <T> T patiently(Handle handle, Function<Handle, T> work) {
        handle.execute("SET LOCK_TIMEOUT 3600000");
        // Unlike a finally block, this cannot hide why the work failed.
        try (Restore usual = () -> handle.execute("SET LOCK_TIMEOUT " + Access.LOCK_MILLIS)) {
            return handle.inTransaction(work::apply);
        }
    }

    private interface Restore extends AutoCloseable {
        @Override
        void close();
    }

    /** The key at which a page ended. Damage can put keys out of order, and paging by them would then never end. */
    public long nextPageAfter(long previous, long key) {
        if (key <= previous) {
            throw new StorageException.Damaged(folder, "its database has rows out of order", null);
        }
        return key;
    }

    /** In words, unless it is a bug in the use of Jdbi or Flyway. */
    static RuntimeException failure(DataFolder folder, RuntimeException e) {
        if (e instanceof StorageException) {
            return e;
        }
        boolean fromDatabase = false;
        boolean corrupt = false;
        Throwable root = e;
        for (Throwable next = cause(e); next != null; next = cause(next)) {
            root = next;
            fromDatabase |= root instanceof SQLException;
            corrupt |= root instanceof SQLException sql && sql.getErrorCode() == ErrorCode.FILE_CORRUPTED_1;
        }
        if (corrupt) {
            return new StorageException.Damaged(folder, "a part of its database file cannot be read", e);
        }
        return fromDatabase
                ? new StorageException("The database in %s failed: %s".formatted(folder.root(), root.getMessage()), e)
                : e;
    }

    /** A failed batch holds its cause as its next exception. */
    private static @Nullable Throwable cause(Throwable e) {
        return e instanceof BatchUpdateException batch ? batch.getNextException() : e.getCause();
    }

    /** Of the one row of a table that has this key. */
    public Provenance provenance(String table, String column, Object key) {
        return read(handle -> handle.select(
                        "SELECT version, computed, merged_from FROM " + table + PROVENANCE + "WHERE " + column + " = ?",
                        key)
                .map((row, context) -> provenance(row))
                .one());
    }

    /** Reads the columns of the table {@code provenance}. */
    public static Provenance provenance(ResultSet row) throws SQLException {
        return new Provenance(
                row.getString("version"),
                row.getObject("computed", OffsetDateTime.class).toInstant(),
                row.getString("merged_from"));
    }

    public static <T> List<T> list(ResultSet row, String column, Class<T> type) throws SQLException {
        return Arrays.stream((Object[]) row.getArray(column).getArray())
                .map(type::cast)
                .toList();
    }

    @Override
    public void close() {
        if (frozen == null) {
            handover.close();
            return;
        }
        try (Handle handle = frozen.handle) {
            handle.rollback().execute(ISOLATION + "READ COMMITTED");
        } catch (JdbiException e) {
            // What was read before the owner left is good.
            if (!frozen.access.wasCutOff()) {
                throw failure(folder, e);
            }
        }
    }
}
