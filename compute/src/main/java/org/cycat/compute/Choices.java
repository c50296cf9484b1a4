package org.cycat.compute;

import java.util.List;
import java.util.stream.Collectors;

/** Reads one of a fixed set of choices, each named by its {@code toString}. */
public final class Choices {
    private Choices() {}

    /** The error calls the choice {@code what}: "format", say. */
    public static <T> T parse(String what, String name, T[] choices) {
        return parse(what, name, List.of(choices));
    }

    public static <T> T parse(String what, String name, List<T> choices) {
        for (T choice : choices) {
            if (choice.toString().equalsIgnoreCase(name.strip())) {
                return choice;
            }
        }
        throw new BadInputException("Unknown %s %s. The choices are: %s."
                .formatted(
                        what,
                        BadInputException.quote(name),
                        choices.stream().map(Object::toString).collect(Collectors.joining(", "))));
    }
}
