package org.cycat.fill.reader;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import org.cycat.catalog.store.DataFolder;
import org.cycat.compute.BadInputException;

/** A file to read, and what messages call it. A zip archive is opened twice, and anything else once. */
public record Source(String name, Opener opener) {
    @FunctionalInterface
    public interface Opener {
        InputStream open() throws IOException;
    }

    public static Source of(Path file) {
        return new Source(
                String.valueOf(Objects.requireNonNullElse(file.getFileName(), file)), () -> Files.newInputStream(file));
    }

    public static Source of(String name, byte[] content) {
        return new Source(name, () -> new ByteArrayInputStream(content));
    }

    /** All of it, unless it has more than so many. */
    public byte[] bytes(int limit) {
        try (InputStream stream = opener.open()) {
            byte[] bytes = stream.readNBytes(limit + 1);
            if (bytes.length > limit) {
                throw new BadInputException(
                        "The file %s is larger than the limit of %d MB.".formatted(name, limit >> 20));
            }
            return bytes;
        } catch (IOException e) {
            throw DataFolder.unreadable(name, e);
        }
    }
}
