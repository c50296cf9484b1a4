package org.cycat.fill.backup;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import org.cycat.catalog.Catalog;
import org.cycat.catalog.store.DataFolder;
import org.cycat.catalog.store.PartFile;
import org.cycat.catalog.store.RowArchive;
import org.cycat.catalog.store.RowReader;
import org.cycat.catalog.store.Scratch;
import org.cycat.catalog.store.StorageException;
import org.cycat.compute.BadInputException;
import org.cycat.fill.audit.Status;
import org.cycat.fill.verify.Verifier;

/** Writes and restores backups. Each is checked before it gets its name, so a kill leaves all of it or none. */
public final class Backups {
    /** What a backup may unpack to unless the user allows more: many times every fourfold and threefold basis. */
    public static final long USUAL_LIMIT = 32L << 30;

    private Backups() {}

    /** Writes the catalog as it is at this moment, while others may go on writing. Returns the checks that it passed. */
    public static Status write(Catalog catalog, Path file, boolean replace, Verifier verifier) throws IOException {
        if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
            if (!Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)) {
                throw new BadInputException("%s is not a plain file. Name a file to write.".formatted(file));
            }
            if (!replace) {
                throw new BadInputException("%s exists already. Choose another name, or add --force.".formatted(file));
            }
        }
        try (PartFile part = new PartFile(file)) {
            // Now, so that a mistyped folder is reported before the work.
            Files.write(part.path(), new byte[0]);
            Status status;
            try (Catalog frozen = catalog.frozen()) {
                status = verifier.records(frozen);
                status.requireClean(
                        "The catalog is damaged, so a backup of it could not be restored.", StorageException.RECOVERY);
                new RowArchive(frozen.database()).write(part.path());
            }
            try (RowReader written = new RowReader(part.path(), Long.MAX_VALUE)) {
                written.skim();
            }
            part.publish(replace);
            return status;
        } catch (IOException e) {
            throw new IOException(file + ": " + DataFolder.reason(e), e);
        }
    }

    /**
     * Makes a catalog in a folder that has none. Returns the checks that it passed.
     *
     * @param limit on the bytes that the file unpacks to
     */
    public static Status restore(Path file, Path target, long limit, Verifier verifier) throws IOException {
        try (RowReader rows = new RowReader(file, limit)) {
            DataFolder folder = DataFolder.openToWrite(target);
            Scratch.requireNoCatalog(folder);
            try (Scratch scratch = new Scratch(folder)) {
                rows.load(scratch.folder());
                Status status = verifier.records(scratch.folder());
                status.requireClean("The backup %s is damaged, so nothing was restored.".formatted(file));
                scratch.promote();
                return status;
            }
        }
    }
}
