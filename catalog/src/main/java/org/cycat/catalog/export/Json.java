package org.cycat.catalog.export;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.core.io.SerializedString;
import com.fasterxml.jackson.core.util.ByteArrayBuilder;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.cycat.catalog.column.Column;
import org.cycat.catalog.column.Table;
import org.cycat.compute.weights.WeightSystem;
import org.jspecify.annotations.Nullable;

/**
 * Writes {@linkplain JsonObject#of records}, maps, lists, iterators, tables and plain values as JSON. It streams, and it
 * uses only Jackson's generator, because starting the object mapper would double the time of a short command.
 */
public final class Json {
    // Left to itself, the generator would close the brackets of a document that failed halfway.
    private static final JsonFactory FACTORY = JsonFactory.builder()
            .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
            .disable(StreamWriteFeature.AUTO_CLOSE_CONTENT)
            .disable(StreamWriteFeature.FLUSH_PASSED_TO_STREAM)
            .build();

    /** Enough for a usual page of results. */
    private static final int BUFFER = 8 << 10;

    private Json() {}

    /** One row as an object. */
    public record RowObject(List<Column> columns, Table.Row row) {}

    /** JSON that was written earlier, perhaps by another version, and is passed on as it is. */
    public record Stored(String json) {}

    public static String text(Object value) {
        StringWriter text = new StringWriter();
        try {
            write(value, text);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return text.toString();
    }

    /** In UTF-8. */
    public static byte[] bytes(Object value) {
        try (ByteArrayBuilder bytes = new ByteArrayBuilder(BUFFER)) {
            try (JsonGenerator json = FACTORY.createGenerator(bytes)) {
                write(value, json);
            }
            return bytes.toByteArray();
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }

    public static void write(Object value, Writer out) throws IOException {
        try (JsonGenerator json = FACTORY.createGenerator(out)) {
            write(value, json);
        }
    }

    /** With line breaks and indentation, for files that people read. */
    static void writeIndented(Object value, Writer out) throws IOException {
        try (JsonGenerator json = FACTORY.createGenerator(out)) {
            write(value, json.useDefaultPrettyPrinter());
        }
    }

    private static void write(Table.Row row, List<SerializedString> names, JsonGenerator json) throws IOException {
        json.writeStartObject();
        for (int c = 0; c < names.size(); c++) {
            json.writeFieldName(names.get(c));
            write(row.value(c), json);
        }
        json.writeEndObject();
    }

    /** Each is encoded once, however many rows there are. */
    private static List<SerializedString> names(List<Column> columns) {
        return columns.stream()
                .map(column -> new SerializedString(column.name()))
                .toList();
    }

    /** The values of cells come first, in a method short enough to be inlined. */
    private static void write(@Nullable Object value, JsonGenerator json) throws IOException {
        if (value instanceof Long number) {
            json.writeNumber(number);
        } else if (value instanceof String text) {
            json.writeString(text);
        } else if (value instanceof Boolean truth) {
            json.writeBoolean(truth);
        } else if (value instanceof WeightSystem weights) {
            json.writeArray(weights.toArray(), 0, weights.size());
        } else {
            writeOther(value, json);
        }
    }

    private static void writeOther(@Nullable Object value, JsonGenerator json) throws IOException {
        if (value instanceof RowObject object) {
            write(object.row(), names(object.columns()), json);
        } else if (value instanceof Table chosen) {
            Table table = chosen.withQualifiers();
            List<SerializedString> names = names(table.columns());
            json.writeStartArray();
            for (Table.Row row : table.rows()) {
                write(row, names, json);
            }
            json.writeEndArray();
        } else if (value instanceof JsonObject object) {
            write(object.fields(), json);
        } else if (value instanceof Map<?, ?> map) {
            json.writeStartObject();
            for (Map.Entry<?, ?> field : map.entrySet()) {
                json.writeFieldName(field.getKey().toString());
                write(field.getValue(), json);
            }
            json.writeEndObject();
        } else if (value instanceof Iterable<?> items) {
            write(items.iterator(), json);
        } else if (value instanceof Iterator<?> items) {
            json.writeStartArray();
            while (items.hasNext()) {
                write(items.next(), json);
            }
            json.writeEndArray();
        } else if (value instanceof Stored stored) {
            json.writeRawValue(stored.json());
        } else if (value instanceof Record record) {
            write(JsonObject.of(record), json);
        } else if (value instanceof Enum<?> constant) {
            json.writeString(constant.toString());
        } else {
            json.writeObject(value);
        }
    }
}
