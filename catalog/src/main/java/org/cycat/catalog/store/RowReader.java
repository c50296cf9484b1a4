package org.cycat.catalog.store;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.BufferedInputStream;
import java.io.Closeable;
import java.io.DataInputStream;
import java.io.EOFException;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.Collections;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;
import org.cycat.compute.BadInputException;
import org.cycat.compute.LimitExceededException;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Handles;
import org.jdbi.v3.core.JdbiException;
import org.jdbi.v3.core.statement.UnableToExecuteStatementException;
import org.jspecify.annotations.Nullable;

/** Reads the file of a {@link RowArchive}, which may be a stranger's. Its values only ever become bound parameters. */
public final class RowReader implements Closeable {
    private static final Pattern HEADER = Pattern.compile(RowArchive.MAGIC + "([1-9]\\d{0,8})\n");
    private static final int LONGEST_HEADER = 40;
    private static final long BYTES_PER_COMMIT = 8 << 20;

    /** The classes of SQLSTATE that blame a value: a data exception, and a violated constraint. */
    private static final List<String> BAD_VALUE = List.of("22", "23");

    private final Path file;
    private final long limit;
    private final int format;
    private final DataInputStream in;
    private long unpacked;

    /** Opens a file that may unpack to so many bytes at most. */
    public RowReader(Path file, long limit) throws IOException {
        this.file = file;
        this.limit = limit;
        InputStream bytes;
        try {
            bytes = new BufferedInputStream(Files.newInputStream(file), RowArchive.BUFFER);
        } catch (IOException e) {
            throw DataFolder.unreadable(file, e);
        }
        try {
            format = header(bytes);
            in = new DataInputStream(
                    new BufferedInputStream(new Counted(new GZIPInputStream(bytes, RowArchive.BUFFER))));
        } catch (IOException e) {
            bytes.close();
            throw damaged(e);
        } catch (RuntimeException e) {
            bytes.close();
            throw e;
        }
    }

    private int header(InputStream bytes) throws IOException {
        bytes.mark(LONGEST_HEADER);
        Matcher header =
                HEADER.matcher(Files.isDirectory(file) ? "" : new String(bytes.readNBytes(LONGEST_HEADER), US_ASCII));
        if (!header.lookingAt()) {
            throw new BadInputException("%s is not a file that 'cycat backup' wrote.".formatted(file));
        }
        bytes.reset();
        bytes.skipNBytes(header.end());
        int stated = Integer.parseInt(header.group(1));
        FormatMarker.requireReadable("The backup " + file, stated);
        return stated;
    }

    /** Reads every row and keeps none, which shows that the file is whole. */
    public void skim() {
        int tables = Tables.of(format).size();
        while (tables > 0) {
            tables -= nextRow().length == 0 ? 1 : 0;
        }
        requireEnd();
    }

    /** Makes a database of the file's format in an empty folder. */
    public void load(DataFolder folder) {
        try (Database database = Database.create(folder, format);
                Handle handle = database.connect()) {
            // So that closing it after a fault does not complain of the open transaction.
            handle.getConfig(Handles.class).setForceEndTransactions(false);
            for (String table : Tables.of(format)) {
                load(handle, table);
            }
            if (Tables.of(format).contains("DELETION")) {
                continueNumbers(handle, "basis", "(SELECT id FROM basis UNION ALL SELECT basis_id FROM deletion)");
            }
            requireEnd();
            if (handle.select("SELECT COUNT(*) FROM catalog_state")
                            .mapTo(Integer.class)
                            .one()
                    != 1) {
                throw damaged(new IOException("it is not of exactly one catalog"));
            }
            handle.execute("CHECKPOINT SYNC");
        } catch (JdbiException e) {
            throw Database.failure(folder, e);
        }
    }

    private void load(Handle handle, String table) {
        List<Boolean> identity = handle.select(
                        "SELECT is_identity = 'YES' FROM information_schema.columns WHERE table_schema = 'PUBLIC' AND table_name = ?",
                        table)
                .mapTo(Boolean.class)
                .list();
        // The migrations put in a few rows of their own.
        handle.begin().execute("DELETE FROM " + table);
        String marks = String.join(", ", Collections.nCopies(identity.size(), "?"));
        try (PreparedStatement insert = handle.getConnection()
                .prepareStatement("INSERT INTO " + table + " OVERRIDING SYSTEM VALUE VALUES (" + marks + ")")) {
            long committed = unpacked;
            for (@Nullable Object[] row = nextRow(); row.length > 0; row = nextRow()) {
                if (row.length != identity.size()) {
                    throw damaged(new IOException("a row of " + table + " has " + row.length + " values"));
                }
                for (int k = 0; k < row.length; k++) {
                    insert.setObject(k + 1, row[k]);
                }
                insert.executeUpdate();
                if (unpacked - committed > BYTES_PER_COMMIT) {
                    handle.commit().begin();
                    committed = unpacked;
                }
            }
        } catch (SQLException e) {
            throw BAD_VALUE.stream().anyMatch(String.valueOf(e.getSQLState())::startsWith)
                    ? damaged(new IOException("a row does not fit the table " + table, e))
                    : new UnableToExecuteStatementException(e, null);
        }
        handle.commit();
        if (identity.contains(true)) {
            continueNumbers(handle, table, table);
        }
    }

    private static void continueNumbers(Handle handle, String table, String used) {
        handle.execute("ALTER TABLE " + table + " ALTER COLUMN id RESTART WITH (SELECT COALESCE(MAX(id), 0) + 1 FROM "
                + used + ")");
    }

    /** Empty at the end of a table. */
    private @Nullable Object[] nextRow() {
        try {
            @Nullable Object[] row = new Object[in.readUnsignedByte()];
            for (int k = 0; k < row.length; k++) {
                row[k] = Cells.read(in);
            }
            return row;
        } catch (IOException e) {
            throw damaged(e);
        }
    }

    /** Gzip compares its checksum only on reaching the end. */
    private void requireEnd() {
        try {
            if (in.read() >= 0) {
                throw new IOException("it goes on after its last table");
            }
        } catch (IOException e) {
            throw damaged(e);
        }
    }

    private StorageException damaged(IOException e) {
        return new StorageException(
                "The backup %s is damaged: %s."
                        .formatted(file, e instanceof EOFException ? "it is cut short" : e.getMessage()),
                e);
    }

    @Override
    public void close() throws IOException {
        in.close();
    }

    /** Its one reader is a buffer, which asks only for blocks. */
    private final class Counted extends FilterInputStream {
        Counted(InputStream bytes) {
            super(bytes);
        }

        @Override
        public int read(byte[] block, int offset, int length) throws IOException {
            int count = super.read(block, offset, length);
            unpacked += Math.max(0, count);
            if (unpacked > limit) {
                throw new LimitExceededException(
                        "The backup %s unpacks to more than the limit of %d MB. Raise it with --max-megabytes."
                                .formatted(file, limit >> 20));
            }
            return count;
        }
    }
}
