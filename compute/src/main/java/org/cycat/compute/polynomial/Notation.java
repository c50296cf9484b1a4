package org.cycat.compute.polynomial;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.cycat.compute.BadInputException;
import org.cycat.compute.weights.WeightParser;
import org.cycat.compute.weights.WeightSystem;

/**
 * Rewrites what Sage, Singular, Macaulay2, Mathematica and LaTeX print into one notation, and finds its variables. A
 * variable is a letter or a Greek letter's name, with an optional index: {@code z_{1}}, {@code z_1}, {@code z[1]},
 * {@code z(1)} and {@code z₁} all become {@code z1}.
 */
final class Notation {
    private static final String GREEK =
            "alpha|beta|gamma|delta|epsilon|zeta|eta|theta|kappa|lambda|mu|nu|xi|rho|sigma" + "|tau|phi|chi|psi|omega";
    private static final Pattern VARIABLE = Pattern.compile("(" + GREEK + "|[A-Za-z])(\\d*)");

    /** Stands for LaTeX's \frac, before the numerator and the denominator. */
    static final char FRACTION = '÷';

    /** Pairs of a pattern and its replacement, applied in order. */
    private static final List<Rewrite> REWRITES = List.of(
            new Rewrite("\\\\(?:\\\\|left|right|q?quad|[,;:! \\[\\]()])|[$&~\\uFEFF]", " "),
            new Rewrite("\\\\(?:cdot|times)|[·⋅×]", "*"),
            new Rewrite("\\\\[dt]?frac\\s*+(\\d)(\\d)", " ($1/$2) "),
            new Rewrite("÷", "/"),
            new Rewrite("\\\\[dt]?frac", " " + FRACTION),
            new Rewrite("\\\\(" + GREEK + ")", " $1"),
            new Rewrite("\\*\\*", "^"),
            new Rewrite("Subscript\\[\\s*+([A-Za-z]++)\\s*+,\\s*+(\\d++)\\s*+]", "$1$2 "),
            new Rewrite("(?<=[A-Za-z])(\\^(?:\\{\\d++}|\\d))_(?:\\{(\\d++)}|(\\d))", "$2$3$1 "),
            new Rewrite("(?<=[A-Za-z])(?:_?\\((\\d++)\\)|_\\{\\s*+(\\d++)\\s*+}|\\[(\\d++)]|_(\\d++))", "$1$2$3$4 "),
            new Rewrite("\\{", "("),
            new Rewrite("}", ")"),
            new Rewrite("\\s++", " "),
            // What stands around a polynomial: "poly f =", "f(x, y) :=", "0 =", "= 0", and closing punctuation.
            new Rewrite("[;,.] ?$", ""),
            new Rewrite("==? ?0 ?$", ""),
            new Rewrite(
                    "^ ?(?:0|(?:poly [A-Za-z]\\w*+|[fFgGhHpPqQW]\\d*+) ?(?:[(\\[][\\w, ]*+[)\\]])?) ?(?::=|==?)", ""));

    private record Rewrite(Pattern pattern, String replacement) {
        Rewrite(String pattern, String replacement) {
            this(Pattern.compile(pattern), replacement);
        }
    }

    private Notation() {}

    static String normalize(String text) {
        String plain = WeightParser.plain(text);
        for (Rewrite rewrite : REWRITES) {
            plain = rewrite.pattern().matcher(plain).replaceAll(rewrite.replacement());
        }
        return plain.strip();
    }

    /**
     * The variables of a normalized text: x, y and z first, then alphabetically, then by index.
     *
     * @param expected how many the weights call for, or 0. A missing z3 among z1, …, z5 is then filled in.
     */
    static List<String> variables(String text, int expected, boolean digitsAreExponents) {
        if (text.contains("*")) {
            requireSeparatedLetters(text);
        }
        Set<Name> names = new TreeSet<>(Name.ORDER);
        for (Matcher found = VARIABLE.matcher(text); found.find(); ) {
            names.add(new Name(found.group(1), digitsAreExponents ? "" : found.group(2)));
            if (names.size() > WeightSystem.MAX_VARIABLES) {
                throw new BadInputException("The polynomial has more than %d variables, which is the limit: %s, …"
                        .formatted(WeightSystem.MAX_VARIABLES, String.join(", ", Name.spell(names))));
            }
        }
        List<String> found = Name.spell(names);
        if (!names.isEmpty() && names.size() < expected) {
            Name first = names.iterator().next();
            int start = first.index().equals("0") ? 0 : 1;
            List<String> filled = IntStream.range(start, start + expected)
                    .mapToObj(index -> first.letter() + index)
                    .toList();
            return filled.containsAll(found) ? filled : found;
        }
        return found;
    }

    /** Beside explicit products, {@code xy} could be one name or two. */
    private static void requireSeparatedLetters(String text) {
        for (Matcher word = Pattern.compile("[A-Za-z]{2,}").matcher(text); word.find(); ) {
            if (!word.group().matches(GREEK)) {
                throw new BadInputException(("%s could be one variable or a product of several. Put * between the"
                                + " factors, or list the variables' names. Coefficients must be rational numbers.")
                        .formatted(BadInputException.quote(word.group())));
            }
        }
    }

    /** Singular prints x²y + y⁴ as {@code x2y+y4}: no operators in a term, no letter twice, no exponent below 2. */
    static boolean isSingularShortForm(String typed, String text) {
        if (!typed.matches("[A-Za-z\\d\\s+/=;\\uFEFF-]*+")) {
            return false;
        }
        for (String term : text.split("[+-]", -1)) {
            List<MatchResult> factors = VARIABLE.matcher(term).results().toList();
            if (term.strip().contains(" ")
                    || factors.stream().anyMatch(factor -> factor.group(2).matches("0|1"))
                    || factors.stream()
                                    .map(factor -> factor.group(1))
                                    .distinct()
                                    .count()
                            < factors.size()) {
                return false;
            }
        }
        return true;
    }

    private record Name(String letter, String index) {
        static final Comparator<Name> ORDER = Comparator.<Name, Boolean>comparing(
                        name -> !name.letter.matches("[x-zX-Z]"))
                .thenComparing(Name::letter)
                .thenComparingInt(name -> name.index.length())
                .thenComparing(Name::index);

        static List<String> spell(Set<Name> names) {
            List<String> spelled = new ArrayList<>();
            names.forEach(name -> spelled.add(name.letter + name.index));
            return spelled;
        }
    }
}
