package org.cycat.fill.parameter;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.cycat.compute.BadInputException;
import org.cycat.fill.reader.Source;
import org.jspecify.annotations.Nullable;

/** What a user gave for some {@link Parameter}s, as it was typed on a command line, in a request or for a job. */
public interface Arguments {
    Arguments NONE = name -> null;

    /** Null if it was left out. */
    @Nullable
    String text(String name);

    /** What was given for the parameter of files. */
    default List<Source> files() {
        return List.of();
    }

    static Arguments of(Map<String, String> texts, List<Source> files) {
        return new Arguments() {
            @Override
            public @Nullable String text(String name) {
                return texts.get(name);
            }

            @Override
            public List<Source> files() {
                return files;
            }
        };
    }

    static Arguments of(Map<String, String> texts) {
        return of(texts, List.of());
    }

    default boolean has(Parameter<?> parameter) {
        return text(parameter.name()) != null;
    }

    /** The value or its default, if there is either. */
    default <T> @Nullable T find(Parameter<T> parameter) {
        String typed = text(parameter.name());
        String text = typed != null ? typed : parameter.absence().text();
        return text == null ? null : parameter.reader().apply(text);
    }

    default <T> T get(Parameter<T> parameter) {
        T value = find(parameter);
        if (value == null) {
            throw new BadInputException("The parameter %s is missing.".formatted(parameter.name()));
        }
        return value;
    }

    default <T> T get(Parameter<T> parameter, T otherwise) {
        return Objects.requireNonNullElse(find(parameter), otherwise);
    }

    /** The texts of those that were given, by name. */
    default Map<String, String> texts(List<Parameter<?>> parameters) {
        Map<String, String> texts = new LinkedHashMap<>();
        for (Parameter<?> parameter : parameters) {
            String typed = text(parameter.name());
            if (typed != null) {
                texts.put(parameter.name(), typed);
            }
        }
        return texts;
    }

    /** The same with another text for one. */
    default Arguments with(Parameter<?> parameter, String typed) {
        Arguments rest = this;
        return new Arguments() {
            @Override
            public @Nullable String text(String name) {
                return name.equals(parameter.name()) ? typed : rest.text(name);
            }

            @Override
            public List<Source> files() {
                return rest.files();
            }
        };
    }
}
