package org.cycat.server.groebner;

import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.cycat.catalog.record.basis.BasisFormat;
import org.cycat.compute.BadInputException;
import org.cycat.compute.Budget;
import org.cycat.compute.field.PrimeField;
import org.cycat.compute.groebner.Basis;
import org.cycat.compute.groebner.Groebner;
import org.cycat.compute.groebner.GroebnerResult;
import org.cycat.compute.groebner.JacobianIdeal;
import org.cycat.compute.groebner.LiftingProgress;
import org.cycat.compute.groebner.ModularBasis;
import org.cycat.compute.groebner.MonomialOrder;
import org.cycat.compute.link.CatalogPolynomial;
import org.cycat.compute.polynomial.Grading;
import org.cycat.compute.polynomial.Polynomial;
import org.cycat.compute.polynomial.PolynomialParser;
import org.cycat.compute.weights.WeightParser;
import org.cycat.compute.weights.WeightSystem;
import org.cycat.fill.parameter.Arguments;
import org.cycat.fill.parameter.Parameter;
import org.cycat.server.link.LinkReport;
import org.jspecify.annotations.Nullable;

/**
 * A Gröbner basis to compute afresh, with each option as the user typed it.
 *
 * @param weights of the variables in their order; inferred from the polynomial if null
 * @param polynomial the catalog polynomial of the weights if null
 * @param variables their names, largest first
 * @param field a prime or Q; a 31-bit prime that suits the polynomial if null
 * @param reduce a polynomial whose normal form is wanted
 */
public record GroebnerRequest(
        @Nullable String weights,
        @Nullable String degree,
        @Nullable String polynomial,
        @Nullable String variables,
        String order,
        @Nullable String field,
        @Nullable String reduce) {

    static final Parameter<String> POLYNOMIAL = Parameter.text(
                    "polynomial",
                    "polynomial",
                    "Weighted homogeneous over Q, as Sage, Singular, Macaulay2, Mathematica or LaTeX writes it.",
                    Parameter.Type.LONG_TEXT)
            .otherwise("the catalog polynomial of the weights")
            .like("x^3 + x y^3 + z^2");
    static final Parameter<String> WEIGHTS = Parameter.text("weights", "weights", "Of the variables, in their order.")
            .otherwise("inferred");
    private static final Parameter<String> DEGREE = LinkReport.DEGREE.otherwise("inferred");
    private static final Parameter<String> VARIABLES = Parameter.text(
                    "variables", "variables, largest first", "The polynomial’s variables, largest first.")
            .like("x, y, z");
    static final Parameter<String> ORDER = Parameter.text(
                    "order", "order", "Wp is weighted lexicographic, and wp reverse lexicographic.")
            .among(List.of(MonomialOrder.values()))
            .orElse(MonomialOrder.LEXICOGRAPHIC);
    private static final Parameter<String> FIELD = Parameter.text(
                    "field", "field: a prime or Q", "A prime below 2^31, or Q.")
            .otherwise("2147483647")
            .like("Q");
    private static final Parameter<String> REDUCE = Parameter.text(
            "reduce",
            "also reduce to normal form",
            "A polynomial whose normal form is added to the summary.",
            Parameter.Type.EXPRESSION);
    static final List<Parameter<?>> PARAMETERS = List.of(POLYNOMIAL, WEIGHTS, DEGREE, VARIABLES, ORDER, FIELD, REDUCE);

    static final Parameter<Object> FORMAT = Parameter.choice(
                    "format",
                    "format",
                    "leading gives the leading monomials, and standard the monomial basis of the Milnor algebra.",
                    Stream.<Object>concat(Stream.of("summary"), Stream.of(BasisFormat.values()))
                            .toList())
            .orElse("summary");
    static final Parameter<Boolean> SAVE =
            Parameter.flag("save", "save", "Keep the polynomial and its basis in the catalog.");

    static GroebnerRequest of(Arguments given) {
        return new GroebnerRequest(
                given.find(WEIGHTS),
                given.find(DEGREE),
                given.find(POLYNOMIAL),
                given.find(VARIABLES),
                given.get(ORDER),
                given.find(FIELD),
                given.find(REDUCE));
    }

    public GroebnerRequest withWeights(WeightSystem system) {
        return new GroebnerRequest(
                system.join(","),
                system.isCalabiYau() ? degree : Integer.toString(system.degree()),
                polynomial,
                variables,
                order,
                field,
                reduce);
    }

    public boolean isOverRationals() {
        return field != null && field.strip().matches("(?i)QQ?|ℚ|0");
    }

    /** Null stands for the summary. */
    @Nullable
    BasisFormat basisFormat(Arguments given) {
        if (!(given.get(FORMAT) instanceof BasisFormat format)) {
            return null;
        }
        if (reduce != null) {
            throw new BadInputException(
                    "A normal form is part of the summary, so leave out the format " + format + ".");
        }
        return format;
    }

    public GroebnerReport run(Budget budget) {
        return run(budget, lifting -> {});
    }

    public GroebnerReport run(Budget budget, Consumer<LiftingProgress> progress) {
        MonomialOrder monomialOrder = MonomialOrder.of(order.strip());
        PrimeField prime = field == null || isOverRationals() ? null : prime(field);
        JacobianIdeal own = polynomial == null ? null : ownIdeal(polynomial, monomialOrder, budget);
        WeightSystem system = own == null ? catalogWeights() : own.weights();
        List<String> names = own == null ? Polynomial.standardVariables(system.size()) : own.variables();
        Polynomial dividend =
                reduce == null ? new Polynomial(names, List.of()) : PolynomialParser.parse(reduce, names, budget);

        long started = System.nanoTime();
        if (own == null) {
            ModularBasis found = CatalogPolynomial.basis(system, monomialOrder, budget);
            if (reduce == null && (field == null || (prime != null && prime.prime() == found.characteristic()))) {
                return new GroebnerReport(
                        found.ideal(), found.characteristic(), found, null, null, secondsSince(started));
            }
            own = found.ideal();
        }
        Groebner groebner = new Groebner(own, dividend, budget);
        LiftingProgress[] last = new LiftingProgress[1];
        GroebnerResult result = isOverRationals()
                ? groebner.overRationals(progress.andThen(latest -> last[0] = latest))
                : prime == null ? groebner.moduloLargePrime() : groebner.modulo(prime);
        int characteristic =
                result instanceof ModularBasis basis ? basis.characteristic() : prime == null ? 0 : prime.prime();
        GroebnerReport.Reduction reduction = reduce != null && result instanceof Basis basis
                ? new GroebnerReport.Reduction(dividend.toString(), basis.remainder(budget))
                : null;
        return new GroebnerReport(own, characteristic, result, reduction, last[0], secondsSince(started));
    }

    private static double secondsSince(long started) {
        return Math.rint((double) (System.nanoTime() - started) / 1e3) / 1e6;
    }

    public static PrimeField prime(String field) {
        String digits = field.strip().replaceFirst("(?i)^(?:GF\\((\\d+)\\)|ZZ/(\\d+))$", "$1$2");
        if (!digits.matches("\\d{1,10}") || Long.parseLong(digits) > Integer.MAX_VALUE) {
            throw new BadInputException("The field %s is neither Q nor a prime below 2^31, such as 32003."
                    .formatted(BadInputException.quote(field)));
        }
        return PrimeField.of(Integer.parseInt(digits));
    }

    private WeightSystem catalogWeights() {
        if (weights == null) {
            throw new BadInputException("Give weights, such as 1,1,2,2,6, or a polynomial, or both.");
        }
        if (variables != null) {
            throw new BadInputException(
                    "Variables are named only with a polynomial. To reorder those of a catalog polynomial, reorder the weights.");
        }
        return WeightParser.parse(weights, degree);
    }

    private JacobianIdeal ownIdeal(String text, MonomialOrder monomialOrder, Budget budget) {
        int[] given = weights == null ? null : WeightParser.weights(weights);
        Polynomial parsed = variables == null
                ? PolynomialParser.parse(text, given == null ? 0 : given.length, budget)
                : PolynomialParser.parse(text, PolynomialParser.variables(variables), budget);
        WeightSystem system = given == null ? Grading.infer(parsed, budget) : Grading.withWeights(parsed, given);
        return new JacobianIdeal(
                system.withDegree(WeightParser.degree(weights == null ? "" : weights, degree)
                        .orElse(system.degree())),
                parsed,
                monomialOrder);
    }
}
