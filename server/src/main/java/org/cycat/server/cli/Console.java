package org.cycat.server.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.Writer;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.cycat.catalog.column.Table;
import org.cycat.catalog.export.Content;
import org.cycat.catalog.export.Json;
import org.cycat.catalog.export.JsonObject;
import org.cycat.catalog.query.QueryException;
import org.cycat.catalog.store.DataFolder;
import org.cycat.catalog.store.PartFile;
import org.cycat.compute.BadInputException;
import org.cycat.fill.reader.Source;
import org.jspecify.annotations.Nullable;

/** Results go to standard output; progress, notes and errors to standard error. */
public record Console(OutputStream out, PrintStream err) {
    /** Above the longest polynomial, and a list of every fourfold. */
    private static final int MAX_FILE_BYTES = 64 << 20;

    private static final int MAX_PIPED_BYTES = 256 << 20;

    public void print(Content<Writer> content) throws IOException {
        Content.writeText(out, content);
    }

    public void println(String line) throws IOException {
        print(text -> text.write(line + "\n"));
    }

    public void printJson(Object value) throws IOException {
        println(Json.text(value));
    }

    /** Records of one type: one to a line as JSON, or else as a table under those keys. */
    public void printObjects(List<? extends Record> records, boolean json, String ifNone) throws IOException {
        List<JsonObject> objects = records.stream().map(JsonObject::of).toList();
        if (objects.isEmpty()) {
            note(ifNone);
        } else if (json) {
            for (JsonObject object : objects) {
                printJson(object);
            }
        } else {
            printRows(Stream.concat(
                            Stream.of(List.copyOf(objects.get(0).fields().keySet())),
                            objects.stream()
                                    .map(object -> object.fields().values().stream()
                                            .map(Table::text)
                                            .toList()))
                    .toList());
        }
    }

    /** Labels and values in two columns. */
    public void printFacts(Map<String, String> facts) throws IOException {
        printRows(facts.entrySet().stream()
                .map(fact -> List.of(fact.getKey(), fact.getValue()))
                .toList());
    }

    /** Rows of equally many cells, in aligned columns. */
    public void printRows(List<List<String>> rows) throws IOException {
        StringBuilder text = new StringBuilder();
        for (List<String> row : rows) {
            StringBuilder line = new StringBuilder();
            for (int c = 0; c < row.size(); c++) {
                int column = c;
                int width = rows.stream()
                                .mapToInt(other -> other.get(column).length())
                                .max()
                                .orElse(0)
                        + 2;
                line.append(row.get(c)).append(" ".repeat(width - row.get(c).length()));
            }
            text.append(line.toString().stripTrailing()).append('\n');
        }
        print(target -> target.append(text));
    }

    /** Writes to standard output, or to a file that gets its name only when it is whole. */
    public void save(@Nullable Path file, Content<OutputStream> content) throws IOException {
        if (file == null) {
            content.writeTo(out);
            return;
        }
        // A device, a pipe or a link is written to, and not replaced.
        boolean replaceable = Files.notExists(file) || Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS);
        try (PartFile part = replaceable ? new PartFile(file) : null) {
            try (OutputStream stream = new BufferedOutputStream(
                    Files.newOutputStream(part == null ? file : part.path()), Content.BUFFER)) {
                content.writeTo(stream);
            }
            if (part != null) {
                part.publish(true);
            }
        } catch (IOException e) {
            throw new IOException(file + ": " + DataFolder.reason(e), e);
        }
    }

    /** Reads a text file, or standard input for {@code -}. */
    public static String read(Path file) {
        try {
            return UTF_8.newDecoder()
                    .decode(ByteBuffer.wrap(readBytes(file, MAX_FILE_BYTES)))
                    .toString();
        } catch (CharacterCodingException notText) {
            throw new BadInputException("The file %s is not UTF-8 text. Save it again as UTF-8.".formatted(file));
        }
    }

    public static byte[] readBytes(Path file, int limit) {
        return new Source(file.toString(), () -> file.toString().equals("-") ? System.in : Files.newInputStream(file))
                .bytes(limit);
    }

    /** A file that can be opened several times, though a pipe can be read only once. */
    static Source source(Path file) {
        return Files.isRegularFile(file)
                ? Source.of(file)
                : Source.of(
                        file.toString().equals("-") ? "Standard input" : file.toString(),
                        readBytes(file, MAX_PIPED_BYTES));
    }

    public void note(String line) {
        err.println(line);
    }

    public void complain(BadInputException mistake) {
        note("cycat: " + mistake.getMessage());
        if (mistake instanceof QueryException query) {
            note("  " + query.query().replaceAll("\\p{Cc}", " ") + "\n  " + " ".repeat(query.position()) + "^");
        }
    }
}
