package org.cycat.catalog.export;

import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.time.LocalDateTime;
import java.util.HexFormat;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.cycat.catalog.column.Column;
import org.cycat.catalog.column.Table;
import org.cycat.catalog.family.Family;
import org.cycat.catalog.store.Provenance;
import org.cycat.compute.Digests;

/**
 * Zip archives, streamed. Each ends with {@code SHA256SUMS}, and one that fails midway has no directory, so it does not
 * open. The same content always gives the same bytes.
 */
public final class Archives {
    private static final LocalDateTime FIXED_TIME = LocalDateTime.of(2000, 1, 1, 0, 0);

    private final ZipOutputStream zip;
    private final StringBuilder checksums = new StringBuilder();

    private Archives(OutputStream out) {
        zip = new ZipOutputStream(out);
        zip.setLevel(Deflater.BEST_SPEED);
    }

    /** Text files by their names, each made when its turn comes. */
    public static void of(Iterator<Map.Entry<String, Content<Writer>>> files, OutputStream out) throws IOException {
        Archives archive = new Archives(out);
        while (files.hasNext()) {
            Map.Entry<String, Content<Writer>> file = files.next();
            archive.add(file.getKey(), file.getValue());
        }
        archive.finish();
    }

    /** A Frictionless data package: the table as CSV, and its description. */
    public static void bundle(Family family, String query, Table chosen, OutputStream out) throws IOException {
        Table table = chosen.withQualifiers();
        Archives archive = new Archives(out);
        String digest = archive.add(family + ".csv", text -> TableFormat.CSV.write(table, text));
        JsonObject resource = new JsonObject()
                .put("name", family.toString())
                .put("path", family + ".csv")
                .put("profile", "tabular-data-resource")
                .put("format", "csv")
                .put("mediatype", TableFormat.CSV.mediaType())
                .put("encoding", "utf-8")
                .put("hash", "sha256:" + digest)
                .put("rows", table.rows().size())
                .put(
                        "schema",
                        new JsonObject()
                                .put(
                                        "fields",
                                        table.columns().stream()
                                                .map(Archives::field)
                                                .toList()));
        JsonObject description = new JsonObject()
                .put("profile", "tabular-data-package")
                .put("name", "cycat-" + family)
                .put("title", family.presentation().title())
                .put(
                        "description",
                        Stream.concat(
                                        Stream.of(
                                                query.isEmpty()
                                                        ? "The complete list."
                                                        : "The entries that match the query " + query),
                                        table.notes().stream())
                                .collect(Collectors.joining("\n\n")))
                .put("version", Provenance.VERSION)
                .put("resources", List.of(resource));
        archive.add("datapackage.json", text -> Json.writeIndented(description, text));
        archive.finish();
    }

    private static JsonObject field(Column column) {
        String type = switch (column.type()) {
            case INTEGER -> "integer";
            case REAL -> "number";
            case BOOLEAN -> "boolean";
            case WEIGHTS, INTEGERS, TEXT, GROUP, FORMULA -> "string";
        };
        return new JsonObject()
                .put("name", column.name())
                .put("type", type)
                .put("description", column.definition() + " " + column.source().reliability());
    }

    /** Returns the file's digest. */
    private String add(String name, Content<Writer> content) throws IOException {
        ZipEntry entry = new ZipEntry(name);
        entry.setTimeLocal(FIXED_TIME);
        zip.putNextEntry(entry);
        MessageDigest sha256 = Digests.newSha256();
        Content.writeText(new DigestOutputStream(zip, sha256), content);
        zip.closeEntry();
        String digest = HexFormat.of().formatHex(sha256.digest());
        checksums.append(digest).append("  ").append(name).append('\n');
        return digest;
    }

    private void finish() throws IOException {
        String listed = checksums.toString();
        add("SHA256SUMS", text -> text.write(listed));
        zip.finish();
    }
}
