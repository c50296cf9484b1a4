package org.cycat.fill.parameter;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.cycat.compute.BadInputException;
import org.cycat.compute.Choices;
import org.jspecify.annotations.Nullable;

/**
 * Something that a user may give. This one declaration makes the option of a command, the parameter of a request, the
 * field of a form and the entry in the API's description, so they have the same limits and the same default.
 *
 * @param name in a request. The option has hyphens for its underscores
 * @param noun what labels and errors call it, such as "number of epochs"
 * @param meaning one or more sentences
 * @param choices empty unless it takes one of a fixed few
 * @param reader refuses what is malformed or out of bounds
 */
public record Parameter<T>(
        String name,
        String noun,
        String meaning,
        Type type,
        List<String> choices,
        Function<String, T> reader,
        Absence absence,
        String example,
        String option) {

    public enum Type {
        TEXT,
        /** One line that may be long, such as a query. */
        EXPRESSION,
        /** It may have several lines. */
        LONG_TEXT,
        /** Words between commas. Given several times, they are one list. */
        LIST,
        INTEGER,
        NUMBER,
        BOOLEAN,
        FILE
    }

    /**
     * What it means to leave a parameter out.
     *
     * @param text what is read in its place, if anything is
     * @param words the default for people; empty for none
     */
    public record Absence(boolean isRefused, @Nullable String text, String words) {}

    /** The name of the one parameter of files that a request may have. */
    public static final String FILE = "file";

    public static <T> Parameter<T> of(String name, String noun, String meaning, Type type, Function<String, T> reader) {
        return new Parameter<>(
                name,
                noun,
                meaning,
                type,
                List.of(),
                reader,
                new Absence(false, null, ""),
                "",
                "--" + name.replace('_', '-'));
    }

    public static Parameter<String> text(String name, String noun, String meaning) {
        return text(name, noun, meaning, Type.TEXT);
    }

    public static Parameter<String> text(String name, String noun, String meaning, Type type) {
        return of(name, noun, meaning, type, text -> text);
    }

    public static Parameter<Long> whole(String name, String noun, String meaning, long least, long most) {
        return of(name, noun, meaning, Type.INTEGER, text -> Numbers.parse(noun, text, least, most));
    }

    public static Parameter<Integer> count(String name, String noun, String meaning, int least, int most) {
        return of(name, noun, meaning, Type.INTEGER, text -> (int) Numbers.parse(noun, text, least, most));
    }

    /** A number that is not negative. */
    public static Parameter<Double> real(String name, String noun, String meaning) {
        return of(name, noun, meaning, Type.NUMBER, text -> Numbers.real(noun, text));
    }

    public static Parameter<Boolean> flag(String name, String noun, String meaning) {
        return of(name, noun, meaning, Type.BOOLEAN, text -> {
                    if (!text.matches("(?i)true|false|1|0")) {
                        throw new BadInputException("The parameter %s is true or false, not %s."
                                .formatted(name, BadInputException.quote(text)));
                    }
                    return text.matches("(?i)true|1");
                })
                .with(new Absence(false, "false", ""));
    }

    /** Each is named by its {@code toString}. */
    public static <T> Parameter<T> choice(String name, String noun, String meaning, List<T> choices) {
        return of(name, noun, meaning, Type.TEXT, text -> Choices.parse(noun, text, choices))
                .among(choices);
    }

    /** It is read with {@link Arguments#files}. */
    public static Parameter<String> file(String noun, String meaning) {
        return text(FILE, noun, meaning, Type.FILE);
    }

    /** With a default, which is read as if it had been typed. */
    public Parameter<T> orElse(Object usual) {
        return with(new Absence(false, usual.toString(), usual.toString()));
    }

    /** With words for a default that depends on the rest. */
    public Parameter<T> otherwise(String words) {
        return with(new Absence(false, null, words));
    }

    public Parameter<T> required() {
        return with(new Absence(true, null, ""));
    }

    private Parameter<T> with(Absence other) {
        return new Parameter<>(name, noun, meaning, type, choices, reader, other, example, option);
    }

    /** With the values that help and forms offer. */
    public Parameter<T> among(List<?> offered) {
        return new Parameter<>(
                name,
                noun,
                meaning,
                type,
                offered.stream().map(Object::toString).toList(),
                reader,
                absence,
                example,
                option);
    }

    public Parameter<T> like(String text) {
        return new Parameter<>(name, noun, meaning, type, choices, reader, absence, text, option);
    }

    /** For an option that is not named after the parameter. */
    public Parameter<T> asOption(String other) {
        return new Parameter<>(name, noun, meaning, type, choices, reader, absence, example, other);
    }

    /** Its meaning and its default. */
    public String description() {
        return (meaning + (absence.words.isEmpty() ? "" : " Default: " + absence.words + ".")).strip();
    }

    /** Of several lists, each name once. */
    public static List<Parameter<?>> union(Stream<List<Parameter<?>>> lists) {
        Map<String, Parameter<?>> byName = new LinkedHashMap<>();
        lists.flatMap(List::stream).forEach(parameter -> byName.putIfAbsent(parameter.name, parameter));
        return List.copyOf(byName.values());
    }

    public static List<Parameter<?>> join(List<Parameter<?>> first, Parameter<?>... more) {
        return union(Stream.of(first, List.of(more)));
    }
}
