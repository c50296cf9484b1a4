package org.cycat.server.http;

import com.fasterxml.jackson.annotation.JsonPropertyDescription;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.lang.reflect.AnnotatedParameterizedType;
import java.lang.reflect.AnnotatedType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.cycat.catalog.column.Column;
import org.cycat.catalog.column.Table;
import org.cycat.catalog.export.EntryValues;
import org.cycat.catalog.export.Json;
import org.cycat.catalog.export.JsonObject;
import org.cycat.compute.weights.WeightSystem;
import org.jspecify.annotations.Nullable;

/**
 * The OpenAPI 3.0 schemas of what {@link Json} writes, from the types of records. A sealed interface is any of its records.
 *
 * @param columns the keys of tables and entries, of which a reply may have only some
 * @param stored the records that a {@link Json.Stored} may hold
 */
record Schemas(List<Column> columns, List<Class<?>> stored) {
    private static final String SPECIFICATION = "https://spec.openapis.org/oas/v3.0.3";

    static JsonObject type(String name) {
        return new JsonObject().put("type", name);
    }

    static JsonObject object(JsonObject properties) {
        return type("object").put("properties", properties);
    }

    private static JsonObject array(JsonObject items) {
        return type("array").put("items", items);
    }

    JsonObject of(Class<?> type) {
        if (type == String.class) {
            return type("string");
        } else if (type == boolean.class) {
            return type("boolean");
        } else if (type == int.class || type == Integer.class) {
            return type("integer");
        } else if (type == long.class || type == Long.class) {
            return type("integer").put("format", "int64");
        } else if (type == double.class || type == Double.class || type == Number.class) {
            return type("number");
        } else if (type.isEnum()) {
            return type("string").put("enum", List.of(type.getEnumConstants()));
        } else if (type == WeightSystem.class) {
            return array(of(int.class));
        } else if (type == Table.class) {
            return array(of(EntryValues.class));
        } else if (type == JsonObject.class) {
            // Only the description itself has such parts, and their schema is not ours.
            return type("object").put("externalDocs", Map.of("url", SPECIFICATION));
        } else if (!type.isRecord()) {
            throw new IllegalArgumentException("A reply cannot hold a " + type.getName() + ".");
        }
        Keys keys = new Keys();
        keys.addAll(type, true);
        return keys.required.isEmpty() ? keys.schema : keys.schema.put("required", keys.required);
    }

    private JsonObject of(AnnotatedType type, boolean nullable) {
        Class<?> raw = raw(type);
        if (raw == Optional.class) {
            return of(content(type), nullable);
        } else if (raw == Json.Stored.class || (raw.isInterface() && raw.isSealed())) {
            return new JsonObject()
                    .put(
                            "anyOf",
                            (raw == Json.Stored.class ? stored.stream() : Stream.of(raw.getPermittedSubclasses()))
                                    .map(choice -> orNull(of(choice), nullable))
                                    .toList());
        } else if (raw == List.class || raw == Iterator.class) {
            return orNull(array(of(content(type), false)), nullable);
        } else if (raw == Map.class) {
            return orNull(type("object").put("additionalProperties", of(content(type), false)), nullable);
        }
        return orNull(of(raw), nullable);
    }

    private JsonObject of(Column column) {
        JsonObject schema = switch (column.type()) {
            case INTEGER -> of(long.class);
            case REAL -> of(double.class);
            case BOOLEAN -> of(boolean.class);
            case WEIGHTS, INTEGERS -> of(WeightSystem.class);
            case TEXT, GROUP, FORMULA -> of(String.class);
        };
        return schema.put("nullable", column.source().isStored())
                .put("description", column.definition() + " " + column.source().reliability());
    }

    private static JsonObject orNull(JsonObject schema, boolean nullable) {
        return nullable ? schema.put("nullable", true) : schema;
    }

    private static Class<?> raw(AnnotatedType type) {
        return (Class<?>) (type.getType() instanceof ParameterizedType generic ? generic.getRawType() : type.getType());
    }

    /** What a list, an optional or a map holds. */
    private static AnnotatedType content(AnnotatedType type) {
        AnnotatedType[] arguments = ((AnnotatedParameterizedType) type).getAnnotatedActualTypeArguments();
        return arguments[arguments.length - 1];
    }

    /** Gathers the keys of one object, as {@link JsonObject#of} does its values. */
    private final class Keys {
        final JsonObject properties = new JsonObject();
        final JsonObject schema = object(properties);
        final List<String> required = new ArrayList<>();

        void addAll(Class<?> record, boolean present) {
            if (record == EntryValues.class) {
                columns.forEach(column -> properties.put(column.name(), of(column)));
            } else {
                Stream.of(record.getRecordComponents()).forEach(component -> add(component, present));
            }
        }

        private void add(RecordComponent component, boolean present) {
            AnnotatedType type = component.getAnnotatedType();
            boolean optional = raw(type) == Optional.class;
            if (!component.getAccessor().isAnnotationPresent(JsonUnwrapped.class)) {
                properties.put(JsonObject.key(component), described(type, component));
                if (present && !optional) {
                    required.add(JsonObject.key(component));
                }
            } else if (raw(type) == Map.class) {
                schema.put("additionalProperties", described(content(type), component));
            } else {
                addAll(raw(optional ? content(type) : type), present && !optional);
            }
        }

        private JsonObject described(AnnotatedType type, RecordComponent component) {
            JsonObject value = of(type, type.isAnnotationPresent(Nullable.class));
            JsonPropertyDescription description = component.getAccessor().getAnnotation(JsonPropertyDescription.class);
            return description == null ? value : value.put("description", description.value());
        }
    }
}
