package org.cycat.catalog.entry;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.util.Objects;

/** A result was computed here, by this version of cycat, at this time. */
public record Provenance(String version, Instant computed) {
    /** The version that is running. */
    public static final String VERSION = readVersion();

    private static String readVersion() {
        try (InputStream text = Objects.requireNonNull(Provenance.class.getResourceAsStream("version.txt"))) {
            return new String(text.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
