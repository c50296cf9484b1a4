package org.cycat.compute.metric.geometry;

import static org.cycat.compute.BadInputException.quote;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.cycat.compute.BadInputException;
import org.cycat.compute.Budget;
import org.cycat.compute.Choices;
import org.cycat.compute.metric.calculus.Complex;
import org.cycat.compute.polynomial.Polynomial;
import org.cycat.compute.polynomial.PolynomialParser;
import org.cycat.compute.polynomial.Term;
import org.cycat.compute.weights.WeightParser;
import org.cycat.compute.weights.WeightSystem;

/**
 * Reads a geometry file: lines of {@code key: value} with the keys name, factor, weights, kahler and polynomial. A
 * polynomial may run over several lines, and {@code #} starts a comment.
 */
public final class GeometryFile {
    public static final int MAX_LENGTH = 200_000;
    private static final int MAX_VARIABLES = 40;
    static final int MAX_TERMS = 5000;
    private static final int MAX_EXPONENT = 4000;
    private static final int MAX_DEGREE = 10_000_000;
    private static final Duration READING_TIME = Duration.ofSeconds(20);
    private static final double SMALLEST_MODULUS = 1e-3;
    private static final double LARGEST_COEFFICIENT = 1e12;

    private static final Pattern ENTRY = Pattern.compile("([\\p{L} _-]{1,30}?)\\d*\\s*[:=]\\s*(.*)");
    private static final Pattern NAME = Pattern.compile("[A-Za-z0-9][A-Za-z0-9._-]{0,59}");

    private enum Key {
        NAME,
        FACTOR,
        WEIGHTS,
        KAHLER,
        POLYNOMIAL;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    private final Map<Key, List<StringBuilder>> entries = new EnumMap<>(Key.class);

    private GeometryFile(String text) {
        if (text.length() > MAX_LENGTH) {
            throw new BadInputException(
                    "The geometry file is too long: the limit is %d characters.".formatted(MAX_LENGTH));
        }
        StringBuilder open = null;
        int number = 0;
        for (String raw : text.replace("\uFEFF", "").lines().toList()) {
            number++;
            String line = raw.replaceFirst("#.*", "").replaceAll("\\h", " ").strip();
            Matcher entry = ENTRY.matcher(line);
            if (entry.matches()) {
                Key key = Choices.parse(
                        "key on line " + number + ":", entry.group(1).replaceAll("[äÄ]", "a"), Key.values());
                StringBuilder value = new StringBuilder(entry.group(2));
                entries.computeIfAbsent(key, unused -> new ArrayList<>()).add(value);
                open = key == Key.POLYNOMIAL ? value : null;
            } else if (open != null) {
                open.append('\n').append(line);
            } else if (!line.isEmpty()) {
                throw new BadInputException(
                        "Line %d of the geometry, %s, is not of the form 'key: value'. Put # before a comment."
                                .formatted(number, quote(line)));
            }
        }
    }

    public static Geometry parse(String text) {
        return parse(text, Budget.unlimited());
    }

    public static Geometry parse(String text, Budget budget) {
        return new GeometryFile(text).geometry(budget);
    }

    /** The same variety in another Kähler class, given as on the line {@code kahler}. A built-in name means one class. */
    public static Geometry withModuli(Geometry geometry, String text) {
        List<Double> moduli = moduli(text, geometry.ambient().factors());
        boolean renamed = Geometries.named(geometry.name()).isPresent() && !moduli.equals(geometry.moduli());
        return new Geometry(
                geometry.name() + (renamed ? "-kahler" : ""),
                spell(geometry.ambient(), moduli, geometry.exactPolynomials()),
                geometry.ambient(),
                geometry.exactPolynomials(),
                geometry.polynomials(),
                moduli);
    }

    private List<String> all(Key key) {
        List<String> values = entries.getOrDefault(key, List.of()).stream()
                .map(value -> value.toString().strip())
                .toList();
        if (values.isEmpty()) {
            throw new BadInputException("The geometry has no line '%s: …'.".formatted(key));
        }
        return values;
    }

    private Optional<String> single(Key key) {
        if (entries.containsKey(key) && all(key).size() > 1) {
            throw new BadInputException("The geometry has more than one line '%s: …'.".formatted(key));
        }
        return entries.containsKey(key) ? Optional.of(all(key).get(0)) : Optional.empty();
    }

    private Geometry geometry(Budget budget) {
        String name = single(Key.NAME).orElse("unnamed");
        if (!NAME.matcher(name).matches()) {
            throw new BadInputException("The name %s must be at most 60 letters, digits, dots, hyphens and underscores."
                    .formatted(quote(name)));
        }
        Ambient ambient = ambient();
        List<Double> moduli = single(Key.KAHLER)
                .map(text -> moduli(text, ambient.factors()))
                .orElse(Collections.nCopies(ambient.factors(), 1.0));
        if (all(Key.POLYNOMIAL).size() > MAX_VARIABLES) {
            throw new BadInputException("There are more polynomials than the limit of %d.".formatted(MAX_VARIABLES));
        }
        // The imaginary unit is read as one more variable, unless a coordinate has its name.
        List<String> symbols = Stream.concat(ambient.variables().stream(), Stream.of("i", "I"))
                .distinct()
                .toList();
        Budget each = budget.within(READING_TIME).share(all(Key.POLYNOMIAL).size(), 0);
        List<Polynomial> exact = all(Key.POLYNOMIAL).stream()
                .map(text -> PolynomialParser.parse(text, symbols, each))
                .toList();
        List<ComplexPolynomial> polynomials =
                exact.stream().map(p -> complex(p, ambient.size())).toList();
        Geometry geometry = new Geometry(name, spell(ambient, moduli, exact), ambient, exact, polynomials, moduli);
        if (ambient.isWeighted()) {
            requireQuasiSmooth(ambient, exact, budget);
        }
        return geometry;
    }

    private Ambient ambient() {
        List<List<String>> factors =
                all(Key.FACTOR).stream().map(PolynomialParser::names).toList();
        List<String> variables = factors.stream().flatMap(List::stream).toList();
        if (variables.size() > MAX_VARIABLES || Set.copyOf(variables).size() < variables.size()) {
            throw new BadInputException("The coordinates must be distinct, and at most %d.".formatted(MAX_VARIABLES));
        }
        if (factors.stream().anyMatch(factor -> factor.size() < 2)) {
            throw new BadInputException("A factor lists its coordinates, at least two: 'factor: x0 x1 x2'.");
        }
        List<Integer> weights = single(Key.WEIGHTS)
                .map(text -> IntStream.of(WeightParser.weights(text)).boxed().toList())
                .orElse(Collections.nCopies(variables.size(), 1));
        Ambient ambient =
                new Ambient(variables, factors.stream().map(List::size).toList(), weights);
        if (weights.size() != variables.size()
                || (ambient.isWeighted()
                        && (factors.size() > 1 || all(Key.POLYNOMIAL).size() > 1))) {
            throw new BadInputException("Weights need one factor, one polynomial, and one weight for each coordinate.");
        }
        if (ambient.anticanonicalDegree().get(0) > MAX_DEGREE) {
            throw new BadInputException("The degree is above the limit of %d.".formatted(MAX_DEGREE));
        }
        if (weights.stream()
                        .map(BigInteger::valueOf)
                        .reduce(BigInteger.ZERO, BigInteger::gcd)
                        .intValue()
                > 1) {
            throw new BadInputException("The weights have a common factor. Divide it out.");
        }
        return ambient;
    }

    private static List<Double> moduli(String text, int factors) {
        List<Double> moduli = Stream.of(text.strip().split("[\\s,;]+"))
                .map(GeometryFile::modulus)
                .toList();
        if (moduli.size() != factors) {
            throw new BadInputException("There are %d Kähler moduli for %d factors. Decimals take a point."
                    .formatted(moduli.size(), factors));
        }
        return moduli;
    }

    private static double modulus(String text) {
        double modulus = text.matches("\\d*\\.?\\d+([eE][+-]?\\d{1,2})?") ? Double.parseDouble(text) : 0;
        if (modulus < SMALLEST_MODULUS || modulus > 1 / SMALLEST_MODULUS) {
            throw new BadInputException(
                    "The Kähler modulus %s is not a number from 0.001 to 1000.".formatted(quote(text)));
        }
        return modulus;
    }

    private static ComplexPolynomial complex(Polynomial exact, int variables) {
        Map<List<Integer>, Complex> terms = new LinkedHashMap<>();
        for (Term term : exact.terms()) {
            Complex coefficient = new Complex(term.coefficient().doubleValue(), 0);
            if (!(Math.abs(Math.log(coefficient.abs())) <= Math.log(LARGEST_COEFFICIENT))) {
                throw new BadInputException("The size of a coefficient must be from 1e-12 to 1e12.");
            }
            for (int turns = imaginaryUnits(term, variables) % 4; turns > 0; turns--) {
                coefficient = coefficient.times(Complex.I);
            }
            if (Collections.max(term.exponents()) > MAX_EXPONENT) {
                throw new BadInputException("An exponent is above the limit of %d.".formatted(MAX_EXPONENT));
            }
            terms.merge(List.copyOf(term.exponents().subList(0, variables)), coefficient, Complex::plus);
        }
        terms.values().removeIf(coefficient -> coefficient.norm() == 0);
        if (terms.size() > MAX_TERMS) {
            throw new BadInputException("A polynomial has more terms than the limit of %d.".formatted(MAX_TERMS));
        }
        return new ComplexPolynomial(terms);
    }

    static int imaginaryUnits(Term term, int variables) {
        return term.exponents().stream().skip(variables).mapToInt(e -> e).sum();
    }

    private static void requireQuasiSmooth(Ambient ambient, List<Polynomial> exact, Budget budget) {
        List<Term> terms = new ArrayList<>();
        for (Term term : exact.get(0).terms()) {
            if (imaginaryUnits(term, ambient.size()) > 0) {
                throw new BadInputException("A weighted hypersurface needs rational coefficients, with which its"
                        + " singularity can be proved isolated.");
            }
            terms.add(new Term(term.coefficient(), term.exponents().subList(0, ambient.size())));
        }
        WeightedHypersurface.requireIsolated(
                new WeightSystem(
                        ambient.weights(), ambient.anticanonicalDegree().get(0)),
                new Polynomial(ambient.variables(), terms),
                budget);
    }

    private static String spell(Ambient ambient, List<Double> moduli, List<Polynomial> polynomials) {
        StringBuilder text = new StringBuilder();
        for (int r = 0; r < ambient.factors(); r++) {
            text.append(line(Key.FACTOR, ambient.variables().subList(ambient.start(r), ambient.end(r))));
        }
        if (ambient.isWeighted()) {
            text.append(line(Key.WEIGHTS, ambient.weights()));
        }
        text.append(line(
                Key.KAHLER,
                moduli.stream()
                        .map(t -> BigDecimal.valueOf(t).stripTrailingZeros().toPlainString())
                        .toList()));
        polynomials.forEach(polynomial -> text.append(line(Key.POLYNOMIAL, List.of(polynomial))));
        return text.toString();
    }

    private static String line(Key key, List<?> values) {
        return values.stream().map(String::valueOf).collect(Collectors.joining(" ", key + ": ", "\n"));
    }
}
