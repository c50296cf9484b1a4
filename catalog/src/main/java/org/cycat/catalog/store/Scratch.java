package org.cycat.catalog.store;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import org.apache.lucene.util.IOUtils;
import org.cycat.compute.BadInputException;

/** A data folder inside another, where a backup is unpacked. It has one user at a time, who clears what a kill left. */
public final class Scratch implements Closeable {
    private final DataFolder owner;
    private final Path root;
    private final Closeable lock;

    public Scratch(DataFolder owner) throws IOException {
        this.owner = owner;
        root = owner.root().resolve("cycat-scratch");
        Wait wait = new Wait();
        lock = owner.lock("scratch", () -> wait.mention("another process, which is unpacking a backup"));
        try {
            IOUtils.rm(root);
        } catch (IOException e) {
            lock.close();
            throw e;
        }
    }

    public DataFolder folder() {
        return DataFolder.open(root);
    }

    /** Makes the database here, which must be closed, that of the outer folder, in one rename. */
    public void promote() throws IOException {
        DataFolder made = folder();
        IOUtils.fsync(made.databaseFile(), false);
        requireNoCatalog(owner);
        // An index that was left behind may be of a later state of the same catalog.
        IOUtils.rm(owner.indexes());
        Files.deleteIfExists(FormatMarker.file(owner));
        Files.deleteIfExists(Acknowledged.file(owner));
        OwnerNote.remove(owner);
        // This fails if another process has begun a catalog meanwhile.
        Files.deleteIfExists(owner.database());
        Files.move(made.database(), owner.database(), StandardCopyOption.ATOMIC_MOVE);
        IOUtils.fsync(owner.root(), true);
    }

    public static void requireNoCatalog(DataFolder folder) {
        if (folder.hasCatalog()) {
            throw new BadInputException(
                    "There is a catalog in %s already. Restore to another folder with --data, or use 'cycat merge'."
                            .formatted(folder.root()));
        }
    }

    @Override
    public void close() throws IOException {
        try (lock) {
            IOUtils.rm(root);
        }
    }
}
