package org.cycat.server.http;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.javalin.http.ContentTooLargeResponse;
import io.javalin.http.Context;
import io.javalin.http.HandlerType;
import io.javalin.http.HttpResponseException;
import io.javalin.http.UploadedFile;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.cycat.compute.BadInputException;
import org.cycat.fill.parameter.Arguments;
import org.cycat.fill.parameter.Parameter;
import org.cycat.fill.reader.Source;
import org.eclipse.jetty.ee10.servlet.ServletContextRequest;
import org.eclipse.jetty.server.Request;
import org.jspecify.annotations.Nullable;

/** The parameters of a request, from its address and from a form or JSON body. An empty one counts as absent. */
public final class Fields implements Arguments {
    /** Repeated, these are one list. */
    private static final Set<String> LISTS = Set.of("columns", "sort");

    private static final Pattern STRAY_PERCENT = Pattern.compile("%(?!\\p{XDigit}{2})");

    /** Above the most points of an evaluation, each of 30 complex coordinates. */
    private static final int MAX_JSON_TOKENS = 1_300_000;

    private static final Parameter<Long> PAGE =
            Parameter.whole("page", "page", "", 1, Long.MAX_VALUE).orElse(1);

    private final Context context;
    private final Map<String, List<String>> values;

    private static final class Mapper {
        static final ObjectMapper INSTANCE = new ObjectMapper(JsonFactory.builder()
                .streamReadConstraints(StreamReadConstraints.builder()
                        .maxTokenCount(MAX_JSON_TOKENS)
                        .build())
                .build());
    }

    public Fields(Context context) {
        this.context = context;
        values = new LinkedHashMap<>(context.queryParamMap());
        // Javalin drops a parameter that it cannot decode, and a dropped query would match everything.
        if (STRAY_PERCENT.matcher(String.valueOf(context.queryString())).find()
                || (context.isFormUrlencoded()
                        && STRAY_PERCENT.matcher(context.body()).find())) {
            throw new BadInputException("A % in a parameter must be written %25.");
        }
        if (context.method().equals(HandlerType.POST)) {
            values.putAll(
                    String.valueOf(context.contentType()).contains("json") ? json(context.body()) : form(context));
        }
    }

    private static Map<String, List<String>> form(Context context) {
        try {
            Map<String, List<String>> fields = new LinkedHashMap<>(context.formParamMap());
            long room = Site.MAX_BODY_BYTES;
            // As from curl -F polynomial=@f.txt. Left out, it would make the answer one to another question.
            for (Map.Entry<String, List<UploadedFile>> part :
                    context.uploadedFileMap().entrySet()) {
                if (!part.getKey().equals(Parameter.FILE)) {
                    List<String> texts = new ArrayList<>(fields.getOrDefault(part.getKey(), List.of()));
                    for (UploadedFile file : part.getValue()) {
                        room -= file.size();
                        if (room < 0) {
                            throw new ContentTooLargeResponse();
                        }
                        try (InputStream content = file.content()) {
                            texts.add(new String(content.readAllBytes(), StandardCharsets.UTF_8));
                        }
                    }
                    fields.put(part.getKey(), texts);
                }
            }
            return fields;
        } catch (HttpResponseException refused) {
            throw refused;
        } catch (Exception malformed) {
            // Javalin passes on the servlet's checked exceptions undeclared.
            if (Request.getContentBytesRead(ServletContextRequest.getServletContextRequest(context.req()))
                    > Site.MAX_BODY_BYTES) {
                throw new ContentTooLargeResponse();
            }
            throw new BadInputException("The form could not be read: it is malformed or cut off.");
        }
    }

    private static Map<String, List<String>> json(String body) {
        JsonNode object;
        try {
            object = Mapper.INSTANCE.readTree(body);
        } catch (JsonProcessingException malformed) {
            throw new BadInputException("The body is not JSON: " + malformed.getOriginalMessage());
        }
        if (!object.isObject()) {
            throw new BadInputException("The body must be a JSON object, such as {\"weights\": [1, 1, 2, 2, 6]}.");
        }
        Map<String, List<String>> fields = new LinkedHashMap<>();
        for (Map.Entry<String, JsonNode> field : object.properties()) {
            List<String> items = new ArrayList<>();
            for (JsonNode item : field.getValue().isArray() ? field.getValue() : List.of(field.getValue())) {
                items.add(item.isNull() ? "" : item.isValueNode() ? item.asText() : item.toString());
            }
            fields.put(field.getKey(), List.of(String.join(",", items)));
        }
        return fields;
    }

    /** A misspelt parameter would otherwise be ignored, and the answer be to another question. */
    Fields allowingOnly(List<String> known) {
        for (String name : values.keySet()) {
            if (!name.isEmpty() && !known.contains(name)) {
                throw new BadInputException("Unknown parameter %s. This address takes %s."
                        .formatted(BadInputException.quote(name), known.isEmpty() ? "none" : String.join(", ", known)));
            }
        }
        return this;
    }

    public Context context() {
        return context;
    }

    public boolean has(String name) {
        return values.containsKey(name);
    }

    @Override
    public @Nullable String text(String name) {
        List<String> given = values.getOrDefault(name, List.of());
        if (given.size() > 1 && !LISTS.contains(name)) {
            throw new BadInputException("The parameter " + name + " is given more than once.");
        }
        String value = String.join(",", given).strip();
        return value.isEmpty() ? null : value;
    }

    public String text(String name, String otherwise) {
        String value = text(name);
        return value == null ? otherwise : value;
    }

    public long page() {
        return get(PAGE);
    }

    @Override
    public List<Source> files() {
        // A form whose field was left empty sends a part without a name.
        return context.uploadedFiles(Parameter.FILE).stream()
                .filter(file -> !file.filename().isEmpty())
                .map(file -> new Source(file.filename(), file::content))
                .toList();
    }
}
