package org.cycat.fill.backup;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Function;
import org.cycat.catalog.Catalog;
import org.cycat.catalog.store.DataFolder;
import org.cycat.catalog.store.RowReader;
import org.cycat.catalog.store.Scratch;

/** Reads another catalog without changing it. A backup is read through a copy. */
public final class OtherCatalog {
    private OtherCatalog() {}

    /**
     * Runs work on a frozen view of a data folder or a backup file.
     *
     * @param ours has the room for a copy
     * @param limit on the bytes that a backup unpacks to
     */
    public static <T> T read(Path other, Catalog ours, long limit, Function<Catalog, T> work) throws IOException {
        if (Files.isDirectory(other)) {
            return Catalog.readFrozen(DataFolder.openToRead(other), ours.schema(), work);
        }
        try (Scratch scratch = new Scratch(ours.folder())) {
            try (RowReader rows = new RowReader(other, limit)) {
                rows.load(scratch.folder());
            }
            return Catalog.readFrozen(scratch.folder(), ours.schema(), work);
        }
    }
}
