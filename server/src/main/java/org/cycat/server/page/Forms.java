package org.cycat.server.page;

import java.util.List;
import java.util.Objects;
import org.apache.commons.lang3.StringUtils;
import org.cycat.fill.parameter.Arguments;
import org.cycat.fill.parameter.Parameter;
import org.cycat.web.Choice;
import org.cycat.web.Field;

/** Parameters as the fields of a form. */
public final class Forms {
    /** A longer default would be cut off in its field, and is left to the hint. */
    private static final int LONGEST_PLACEHOLDER = 20;

    private Forms() {}

    public static List<Field> fields(List<Parameter<?>> parameters, Arguments typed) {
        return parameters.stream().map(parameter -> field(parameter, typed)).toList();
    }

    private static Field field(Parameter<?> parameter, Arguments typed) {
        String value = Objects.requireNonNullElse(typed.text(parameter.name()), "");
        String usual = parameter.absence().words();
        String chosen = value.isEmpty() ? usual : value;
        return new Field(
                parameter.name(),
                StringUtils.capitalize(parameter.noun()),
                switch (parameter.type()) {
                    case TEXT, LIST -> Field.Kind.TEXT;
                    case EXPRESSION -> Field.Kind.WIDE;
                    case LONG_TEXT -> Field.Kind.LONG_TEXT;
                    case INTEGER -> Field.Kind.INTEGER;
                    case NUMBER -> Field.Kind.NUMBER;
                    case BOOLEAN -> Field.Kind.CHECK_BOX;
                    case FILE -> Field.Kind.FILE;
                },
                value,
                !usual.isEmpty() && usual.length() <= LONGEST_PLACEHOLDER
                        ? usual
                        : parameter.example().isEmpty() ? "" : "e.g. " + parameter.example(),
                parameter.description(),
                parameter.absence().isRefused(),
                parameter.choices().stream()
                        .map(choice -> new Choice(choice, choice, choice.equals(chosen)))
                        .toList());
    }
}
