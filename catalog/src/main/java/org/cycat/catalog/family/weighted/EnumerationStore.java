package org.cycat.catalog.family.weighted;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.cycat.catalog.store.Database;
import org.cycat.compute.weights.WeightSystem;

/** The finished parts of an enumeration, kept until its family is complete so that a build can resume. */
public final class EnumerationStore {
    private final Database database;
    private final WeightedFamily family;
    private final String scheme;

    /** The systems that one part of the search found. */
    public record Part(int number, List<WeightSystem> systems) {}

    /** Parts that were stored under another scheme are not seen. */
    public EnumerationStore(Database database, WeightedFamily family, String scheme) {
        this.database = database;
        this.family = family;
        this.scheme = scheme;
    }

    public void add(List<Part> parts) {
        database.writeAside(handle -> {
            for (Part part : parts) {
                ByteBuffer bytes = ByteBuffer.allocate(
                        Integer.BYTES * family.variables() * part.systems().size());
                part.systems().forEach(system -> system.weights().forEach(bytes::putInt));
                handle.execute(
                        "MERGE INTO enumeration_part VALUES (?, ?, ?, ?)",
                        family.toString(),
                        scheme,
                        part.number(),
                        bytes.array());
            }
            return parts.size();
        });
    }

    /** After a lost connection, some parts come twice. */
    public void forEach(Consumer<Part> action) {
        database.read(handle -> handle.select(
                        "SELECT * FROM enumeration_part WHERE family = ? AND scheme = ?", family.toString(), scheme)
                .map((row, context) -> new Part(row.getInt("part"), systems(ByteBuffer.wrap(row.getBytes("systems")))))
                .forEachWithCount(action));
    }

    private List<WeightSystem> systems(ByteBuffer bytes) {
        List<WeightSystem> systems = new ArrayList<>();
        while (bytes.hasRemaining()) {
            systems.add(WeightSystem.calabiYau(
                    IntStream.generate(bytes::getInt).limit(family.variables()).toArray()));
        }
        return systems;
    }
}
