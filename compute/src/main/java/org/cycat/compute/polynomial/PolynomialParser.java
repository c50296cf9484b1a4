package org.cycat.compute.polynomial;

import static org.cycat.compute.BadInputException.quote;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.numbers.fraction.BigFraction;
import org.cycat.compute.BadInputException;
import org.cycat.compute.weights.WeightSystem;
import org.jspecify.annotations.Nullable;

/**
 * Reads a polynomial with rational coefficients, in any {@link Notation}. Products may be implicit, and brackets are
 * expanded.
 */
public final class PolynomialParser {
    public static final int MAX_LENGTH = 4_000_000;
    private static final int MAX_NESTING = 100;
    private static final int MAX_COEFFICIENT_BITS = 20_000;

    /** Bounds the work of expanding brackets, in products of two terms with one-word coefficients. */
    private static final long MAX_WORK = 3_000_000;

    private static final Pattern NUMBER = Pattern.compile("\\d++(?:\\.\\d++)?");
    private static final Pattern FLOATING_POINT = Pattern.compile("[eE][+-]?\\d");
    private static final Pattern EXPONENT = Pattern.compile("\\d++|\\( ?\\d++ ?\\)");
    private static final Pattern NAME = Pattern.compile("[A-Za-z]{1,20}\\d{0,9}");

    private final String text;
    private final boolean shortForm;
    private final List<String> variables;
    private final List<Integer> constant;
    private int position;
    private int nesting;
    private long work;

    private PolynomialParser(String typed, int expectedVariables, @Nullable List<String> declared) {
        text = normalize(typed);
        shortForm = Notation.isSingularShortForm(typed, text);
        variables = declared != null ? declared : Notation.variables(text, expectedVariables, shortForm);
        constant = Collections.nCopies(variables.size(), 0);
    }

    /**
     * Takes the variables from the text.
     *
     * @param expectedVariables how many there should be, or 0 if that is not known
     */
    public static Polynomial parse(String text, int expectedVariables) {
        return new PolynomialParser(text, expectedVariables, null).polynomial();
    }

    /** Allows these variables only, in this order. */
    public static Polynomial parse(String text, List<String> variables) {
        return new PolynomialParser(text, 0, variables).polynomial();
    }

    /** Reads a list of names such as {@code x_2, x_0, x_1}. */
    public static List<String> names(String text) {
        List<String> names = Pattern.compile("[\\s,;>]+")
                .splitAsStream(normalize(text))
                .filter(name -> !name.isEmpty())
                .toList();
        for (String name : names) {
            if (!NAME.matcher(name).matches()) {
                throw new BadInputException(
                        "%s is not a name for a variable: use letters and an optional index, like z1."
                                .formatted(quote(name)));
            }
        }
        return names;
    }

    /** Reads the names of the variables of a weight system. */
    public static List<String> variables(String text) {
        List<String> names = names(text);
        if (names.size() > WeightSystem.MAX_VARIABLES || Set.copyOf(names).size() < names.size()) {
            throw new BadInputException("The variables %s must be distinct, and at most %d."
                    .formatted(quote(text), WeightSystem.MAX_VARIABLES));
        }
        return names;
    }

    private static String normalize(String text) {
        if (text.length() > MAX_LENGTH) {
            throw new BadInputException(
                    "The polynomial is too long: the limit is %d characters.".formatted(MAX_LENGTH));
        }
        return Notation.normalize(text);
    }

    private Polynomial polynomial() {
        if (text.isEmpty()) {
            throw new BadInputException("The polynomial is empty.");
        }
        List<Term> terms = sum();
        if (peek() != 0) {
            throw error(
                    switch (peek()) {
                        case ')' -> "This bracket was never opened";
                        case '=' -> "Move every term of an equation to one side";
                        default -> "Expected + or - or the end";
                    });
        }
        return new Polynomial(variables, terms);
    }

    private List<Term> sum() {
        List<Term> terms = new ArrayList<>();
        do {
            terms.addAll(product());
        } while (peek() == '+' || peek() == '-');
        return terms;
    }

    private List<Term> product() {
        List<Term> product = signedPower();
        while (true) {
            if (accept('/')) {
                product = multiply(product, reciprocal(signedPower()));
            } else if (accept('*')) {
                product = multiply(product, signedPower());
            } else if (peek() == '(' || peek() == Notation.FRACTION || Character.isLetter(peek())) {
                product = multiply(product, power());
            } else {
                return product;
            }
        }
    }

    private List<Term> signedPower() {
        boolean negative = false;
        while (peek() == '+' || peek() == '-') {
            negative ^= text.charAt(position++) == '-';
        }
        return negative ? multiply(number(BigFraction.of(-1)), power()) : power();
    }

    private List<Term> power() {
        List<Term> base = atom();
        return accept('^') ? raise(base, exponent()) : base;
    }

    private int exponent() {
        peek();
        String digits = match(EXPONENT).replaceAll("\\D", "");
        if (digits.isEmpty() || (text.startsWith(".", position) && position + 1 < text.length())) {
            throw error("An exponent must be a whole number, zero or more");
        }
        if (digits.length() > 9 || Integer.parseInt(digits) > WeightSystem.MAX_DEGREE) {
            throw exponentTooLarge();
        }
        return Integer.parseInt(digits);
    }

    private List<Term> atom() {
        if (accept(Notation.FRACTION)) {
            if (peek() != '(') {
                throw error("The numerator of a fraction needs braces");
            }
            return multiply(atom(), reciprocal(peek() == '(' ? atom() : List.of()));
        }
        if (accept('(')) {
            if (++nesting > MAX_NESTING) {
                throw error("Brackets are nested deeper than the limit of " + MAX_NESTING);
            }
            List<Term> inner = new Polynomial(variables, sum()).terms();
            spend(inner.size());
            if (!accept(')')) {
                throw error("A closing bracket is missing");
            }
            nesting--;
            return inner;
        }
        String digits = match(NUMBER);
        return digits.isEmpty() ? variable() : number(digits);
    }

    private List<Term> number(String digits) {
        if (digits.length() > MAX_COEFFICIENT_BITS / 4) {
            throw coefficientTooLarge();
        }
        if (!match(FLOATING_POINT).isEmpty()) {
            throw error("Write this number as an integer, a decimal or a fraction, or put * before a variable e");
        }
        BigDecimal decimal = new BigDecimal(digits);
        return number(BigFraction.of(decimal.unscaledValue(), BigInteger.TEN.pow(decimal.scale())));
    }

    private List<Term> number(BigFraction value) {
        return List.of(new Term(value, constant));
    }

    private List<Term> variable() {
        int found = -1;
        for (int i = 0; i < variables.size(); i++) {
            String name = variables.get(i);
            boolean cutsIndex = isDigit(position + name.length())
                    && (!shortForm || Character.isDigit(name.charAt(name.length() - 1)));
            if (text.startsWith(name, position)
                    && !cutsIndex
                    && (found < 0 || name.length() > variables.get(found).length())) {
                found = i;
            }
        }
        if (found < 0) {
            throw error(
                    Character.isLetter(peek())
                            ? "This is not one of the variables " + String.join(", ", variables)
                            : "Expected a number, a variable or a bracket");
        }
        position += variables.get(found).length();
        List<Integer> exponents = new ArrayList<>(constant);
        // Digits straight after a name that has no index are Singular's short exponents.
        exponents.set(found, isDigit(position) ? exponent() : 1);
        return List.of(new Term(BigFraction.ONE, exponents));
    }

    private List<Term> reciprocal(List<Term> divisor) {
        if (divisor.size() != 1
                || !divisor.get(0).exponents().equals(constant)
                || divisor.get(0).coefficient().signum() == 0) {
            throw error("Only division by a nonzero number is allowed");
        }
        return number(divisor.get(0).coefficient().reciprocal());
    }

    private List<Term> raise(List<Term> base, int exponent) {
        if (exponent <= 1) {
            return exponent == 0 ? number(BigFraction.ONE) : base;
        }
        List<Term> root = raise(base, exponent / 2);
        List<Term> square = multiply(root, root);
        return exponent % 2 == 0 ? square : multiply(square, base);
    }

    private List<Term> multiply(List<Term> left, List<Term> right) {
        boolean expands = left.size() != 1 || right.size() != 1;
        if (expands) {
            spend((long) left.size() * right.size());
        }
        List<Term> product = new ArrayList<>();
        for (Term a : left) {
            for (Term b : right) {
                product.add(multiply(a, b));
            }
        }
        return expands ? new Polynomial(variables, product).terms() : product;
    }

    private Term multiply(Term a, Term b) {
        Integer[] exponents = new Integer[variables.size()];
        for (int i = 0; i < exponents.length; i++) {
            exponents[i] = a.exponents().get(i) + b.exponents().get(i);
            if (exponents[i] > WeightSystem.MAX_DEGREE) {
                throw exponentTooLarge();
            }
        }
        BigFraction coefficient = Fractions.multiply(a.coefficient(), b.coefficient());
        long bits = Fractions.bits(coefficient);
        if (bits > MAX_COEFFICIENT_BITS) {
            throw coefficientTooLarge();
        }
        if (!Fractions.isInteger(coefficient)) {
            spend((bits * bits) >> 14);
        } else {
            spend(bits >> 9);
        }
        return new Term(coefficient, List.of(exponents));
    }

    private void spend(long amount) {
        work += amount;
        if (work > MAX_WORK) {
            throw error("Expanding this takes more than the limit of %d products of terms".formatted(MAX_WORK));
        }
    }

    private BadInputException exponentTooLarge() {
        return error("An exponent is above the limit of " + WeightSystem.MAX_DEGREE);
    }

    private BadInputException coefficientTooLarge() {
        return error("A coefficient is longer than the limit of %d digits".formatted(MAX_COEFFICIENT_BITS / 4));
    }

    private boolean isDigit(int index) {
        return index < text.length() && Character.isDigit(text.charAt(index));
    }

    /** The next character after any spaces, or 0 at the end. */
    private char peek() {
        while (position < text.length() && text.charAt(position) == ' ') {
            position++;
        }
        return position < text.length() ? (char) Math.max(1, text.charAt(position)) : 0;
    }

    private boolean accept(char expected) {
        boolean found = peek() == expected;
        position += found ? 1 : 0;
        return found;
    }

    private String match(Pattern pattern) {
        Matcher matcher = pattern.matcher(text).region(position, text.length());
        if (!matcher.lookingAt()) {
            return "";
        }
        position = matcher.end();
        return matcher.group();
    }

    private BadInputException error(String problem) {
        String place = position < text.length()
                ? "at " + quote(text.substring(position, Math.min(text.length(), position + 20)))
                : "at its end";
        return new BadInputException("Cannot read the polynomial %s. %s.".formatted(place, problem));
    }
}
