package org.cycat.compute.metric.archive;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;
import org.cycat.compute.BadInputException;

/** The entries of a zip archive, by name. */
final class Zip {
    private static final int MAX_ENTRIES = 100;

    private final String what;
    private final Map<String, byte[]> entries = new HashMap<>();

    /** The errors call the archive {@code what}. The limit is on its unpacked size. */
    Zip(byte[] file, String what, int limit) {
        this.what = what;
        int left = limit;
        try (ZipInputStream zip = new ZipInputStream(new ByteArrayInputStream(file))) {
            for (int count = 0; ; count++) {
                ZipEntry entry = zip.getNextEntry();
                if (entry == null) {
                    return;
                }
                byte[] bytes = zip.readNBytes(left + 1);
                left -= bytes.length;
                if (left < 0 || count == MAX_ENTRIES) {
                    throw new BadInputException("The %s unpacks to more than the limit of %d MB or %d files."
                            .formatted(what, limit >> 20, MAX_ENTRIES));
                }
                // Unpacking an archive and packing it again often adds a folder.
                entries.put(entry.getName().substring(entry.getName().lastIndexOf('/') + 1), bytes);
            }
        } catch (IOException | IllegalArgumentException e) {
            throw new BadInputException("The %s is damaged or cut short: %s.".formatted(what, e.getMessage()));
        }
    }

    byte[] get(String name) {
        byte[] bytes = entries.get(name);
        if (bytes == null) {
            throw new BadInputException("This is not a %s: that is a zip archive that holds %s.".formatted(what, name));
        }
        return bytes;
    }

    NumpyArray array(String name) {
        return NumpyArray.decode(get(name + ".npy"), name);
    }

    static byte[] pack(Map<String, byte[]> entries) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            zip.setLevel(Deflater.BEST_SPEED);
            for (Map.Entry<String, byte[]> entry : new TreeMap<>(entries).entrySet()) {
                zip.putNextEntry(new ZipEntry(entry.getKey()));
                zip.write(entry.getValue());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }
}
