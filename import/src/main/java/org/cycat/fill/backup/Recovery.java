package org.cycat.fill.backup;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import org.cycat.catalog.Catalog;
import org.cycat.catalog.store.DamagedDatabase;
import org.cycat.catalog.store.DataFolder;
import org.cycat.catalog.store.RowArchive;
import org.cycat.catalog.store.RowReader;
import org.cycat.catalog.store.Scratch;
import org.cycat.catalog.store.StorageException;
import org.cycat.fill.verify.Verifier;

/** Writes what is left of a damaged database into a new one, which takes its place only if it passes the checks. */
public final class Recovery {
    private static final String BEYOND_IT =
            "Nothing was changed. Restore a backup to a new folder with 'cycat restore'.";

    private Recovery() {}

    /** Returns the folder where the damaged file is kept, or nothing if there was no damage. */
    public static Optional<Path> run(Path path, Verifier verifier) throws IOException {
        if (isSound(path, verifier)) {
            return Optional.empty();
        }
        DataFolder folder = DataFolder.openToWrite(path);
        try (Scratch scratch = new Scratch(folder);
                DamagedDatabase damaged = new DamagedDatabase(folder)) {
            DataFolder kept = damaged.keep();
            DataFolder made = scratch.folder();
            Path rows = made.root().resolve("rows");
            try {
                try (Catalog left = Catalog.open(kept, verifier.registry().schema());
                        Catalog frozen = left.frozen()) {
                    new RowArchive(frozen.database()).write(rows);
                }
                try (RowReader reader = new RowReader(rows, Long.MAX_VALUE)) {
                    reader.load(made);
                }
            } catch (StorageException unreadable) {
                throw new StorageException(
                        "What is left of the catalog in %s cannot be read. %s".formatted(folder.root(), BEYOND_IT),
                        unreadable);
            }
            DamagedDatabase.beginAnotherHistory(made);
            verifier.records(made).requireClean("What is left of the catalog has wrong records.", BEYOND_IT);
            damaged.replaceWith(made);
            return Optional.of(kept.root());
        }
    }

    private static boolean isSound(Path path, Verifier verifier) {
        try {
            return verifier.records(DataFolder.openExisting(path)).isClean();
        } catch (StorageException.Damaged refused) {
            return false;
        }
    }
}
