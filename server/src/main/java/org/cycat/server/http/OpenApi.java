package org.cycat.server.http;

import static org.cycat.server.http.Schemas.object;
import static org.cycat.server.http.Schemas.type;

import com.fasterxml.jackson.annotation.JsonPropertyDescription;
import io.javalin.http.HandlerType;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.cycat.catalog.export.JsonObject;
import org.cycat.catalog.store.Provenance;
import org.cycat.fill.parameter.Parameter;
import org.cycat.server.http.Endpoint.Body;
import org.cycat.server.page.Url;

/** The OpenAPI 3.0 description, from the endpoints and the types of their replies. */
final class OpenApi {
    private static final Body<Problems.Problem> PROBLEM = Body.of("Problem", Problems.Problem.class);

    private OpenApi() {}

    record Document(
            @JsonPropertyDescription("The version of the specification.")
            String openapi,

            @JsonPropertyDescription("What is described.") Info info,

            @JsonPropertyDescription("The operations by address and method.")
            Map<String, JsonObject> paths,

            @JsonPropertyDescription("The schemas, and how the token is sent.")
            JsonObject components) {}

    record Info(
            @JsonPropertyDescription("The program’s name.") String title,
            @JsonPropertyDescription("What it is for.") String description,

            @JsonPropertyDescription("The one that is running.")
            String version) {}

    static Document describe(List<Endpoint> endpoints) {
        Map<String, JsonObject> paths = new LinkedHashMap<>();
        for (Endpoint endpoint : endpoints) {
            paths.computeIfAbsent(Url.API + endpoint.path(), path -> new JsonObject())
                    .put(endpoint.method().name().toLowerCase(Locale.ROOT), operation(endpoint));
        }
        JsonObject schemas = new JsonObject();
        Stream.concat(endpoints.stream().flatMap(endpoint -> endpoint.bodies().stream()), Stream.of(PROBLEM))
                .forEach(body -> schemas.put(body.name(), new Schemas(body.columns(), body.stored()).of(body.type())));
        return new Document(
                "3.0.3",
                new Info("cycat", "A catalog of Calabi–Yau manifolds and their links.", Provenance.VERSION),
                paths,
                new JsonObject()
                        .put("schemas", schemas)
                        .put("securitySchemes", Map.of("token", type("http").put("scheme", "bearer"))));
    }

    private static JsonObject operation(Endpoint endpoint) {
        JsonObject operation = new JsonObject()
                .put("summary", endpoint.summary())
                .put("tags", List.of(endpoint.path().split("[/.]", -1)[1]));
        if (endpoint.access() == Endpoint.Access.KEEPERS) {
            operation.put("security", List.of(Map.of("token", List.of())));
        }
        if (endpoint.method().equals(HandlerType.POST)) {
            JsonObject fields = new JsonObject();
            endpoint.parameters().stream()
                    .filter(parameter -> !endpoint.isInPath(parameter))
                    .forEach(parameter -> fields.put(
                            parameter.name(), schema(parameter).put("description", parameter.description())));
            Map<String, JsonObject> body = Map.of("schema", object(fields));
            JsonObject content = new JsonObject();
            List<Parameter<?>> files = endpoint.parameters().stream()
                    .filter(parameter -> parameter.type() == Parameter.Type.FILE)
                    .toList();
            if (files.stream().noneMatch(file -> file.absence().isRefused())) {
                content.put("application/x-www-form-urlencoded", body).put("application/json", body);
            }
            if (!files.isEmpty()) {
                content.put("multipart/form-data", body);
            }
            operation.put("requestBody", Map.of("content", content));
        }
        operation.put(
                "parameters",
                endpoint.parameters().stream()
                        .filter(parameter -> endpoint.isInPath(parameter)
                                || !endpoint.method().equals(HandlerType.POST))
                        .map(parameter -> new JsonObject()
                                .put("name", parameter.name())
                                .put("in", endpoint.isInPath(parameter) ? "path" : "query")
                                .put(
                                        "required",
                                        endpoint.isInPath(parameter)
                                                || parameter.absence().isRefused())
                                .put("description", parameter.description())
                                .put("schema", schema(parameter)))
                        .toList());
        JsonObject problem = response(
                "Bad input, or a limit. The detail names the cause.",
                new JsonObject().put("application/problem+json", content(List.of(PROBLEM))));
        return operation.put(
                "responses", new JsonObject().put("200", success(endpoint)).put("4XX", problem));
    }

    private static JsonObject schema(Parameter<?> parameter) {
        JsonObject schema = switch (parameter.type()) {
            case TEXT, EXPRESSION, LONG_TEXT, LIST -> type("string");
            case INTEGER -> type("integer");
            case NUMBER -> type("number");
            case BOOLEAN -> type("boolean");
            case FILE -> type("string").put("format", "binary");
        };
        if (!parameter.choices().isEmpty()) {
            schema.put("enum", parameter.choices());
        }
        return parameter.example().isEmpty() ? schema : schema.put("example", parameter.example());
    }

    private static JsonObject success(Endpoint endpoint) {
        JsonObject content = new JsonObject();
        if (!endpoint.bodies().isEmpty()) {
            content.put("application/json", content(endpoint.bodies()));
        }
        if (endpoint.file()) {
            content.put("*/*", Map.of("schema", type("string").put("format", "binary")));
        }
        return response(endpoint.file() ? "The answer, in the format that was asked for." : "The answer.", content);
    }

    private static JsonObject response(String description, JsonObject content) {
        return new JsonObject().put("description", description).put("content", content);
    }

    private static Map<String, JsonObject> content(List<Body<?>> bodies) {
        List<JsonObject> references = bodies.stream()
                .map(body -> new JsonObject().put("$ref", "#/components/schemas/" + body.name()))
                .toList();
        return Map.of("schema", references.size() == 1 ? references.get(0) : new JsonObject().put("anyOf", references));
    }
}
