package org.cycat.compute.weights;

import static org.cycat.compute.BadInputException.quote;

import java.math.BigInteger;
import java.text.Normalizer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.cycat.compute.BadInputException;
import org.jspecify.annotations.Nullable;

/** Reads weights as people write them: {@code 1,1,2,2,6}, {@code [1, 1, 2, 2, 6]}, {@code P(1,1,2,2,6)}, a label. */
public final class WeightParser {
    private static final int LONGEST_TEXT = 500;
    private static final Pattern BRACKETED =
            Pattern.compile("(?i)(?:W?C?P\\^?\\d?_?\\s*)?(?:\\((.*)\\)|\\[(.*)]|\\{(.*)})", Pattern.DOTALL);
    private static final Pattern WITH_DEGREE = Pattern.compile("(.*\\))\\s*\\[(\\d+)]");
    private static final Pattern LABEL = Pattern.compile("\\d+(?:-\\d+)+");
    private static final Pattern SEPARATOR = Pattern.compile("[\\s,;]+");
    private static final Pattern INTEGER = Pattern.compile("([+-]?\\d+)(?:\\.0{1,2})?");

    private WeightParser() {}

    /** The system with these weights, in the order written. Its degree is their sum, unless it follows as in P(1,2,3)[12]. */
    public static WeightSystem parse(String text) {
        Matcher named = WITH_DEGREE.matcher(text.strip());
        return text.length() <= LONGEST_TEXT && named.matches()
                ? parse(named.group(1), named.group(2))
                : WeightSystem.calabiYau(weights(text));
    }

    /** With the sum of the weights as the degree, unless one is given. */
    public static WeightSystem parse(String weights, @Nullable String degree) {
        return degree == null ? parse(weights) : WeightSystem.of(degree(degree), weights(weights));
    }

    public static int[] weights(String text) {
        if (text.length() > LONGEST_TEXT) {
            throw new BadInputException(
                    "The weights %s are too long: the limit is %d characters.".formatted(quote(text), LONGEST_TEXT));
        }
        String list = plain(text).strip();
        Matcher bracketed = BRACKETED.matcher(list);
        if (bracketed.matches()) {
            list = bracketed.replaceFirst("$1$2$3").strip();
        }
        if (LABEL.matcher(list).matches()) {
            list = list.replace('-', ',');
        }
        return SEPARATOR
                .splitAsStream(list)
                .filter(word -> !word.isEmpty())
                .mapToInt(word -> positive("weight", word, "1,1,2,2,6"))
                .toArray();
    }

    /** Reads a degree, which comes apart from its weights. */
    public static int degree(String text) {
        return positive("degree", plain(text).strip(), "12");
    }

    /** Text pasted from a paper, with its dashes, minus signs, odd spaces and ℙ turned into their plain forms. */
    public static String plain(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFKC).replaceAll("[\\p{Pd}−]", "-");
    }

    private static int positive(String name, String word, String example) {
        Matcher integer = INTEGER.matcher(word);
        if (word.length() > LONGEST_TEXT || !integer.matches()) {
            throw new BadInputException(
                    "The %s %s is not a whole number. Example: %s".formatted(name, quote(word), example));
        }
        return WeightSystem.requireInRange(name, new BigInteger(integer.group(1)));
    }
}
