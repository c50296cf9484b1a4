package org.cycat.compute.regression.symbolic;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import smile.math.MathEx;

/** A formula Σ cⱼ·tⱼ whose coefficients are fitted to some observations, with its mean absolute error on them. */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record Candidate(List<Expression> terms, double[] coefficients, double[] residuals, double error) {
    static final Expression ONE = new Expression.Constant(1);

    private static final double DIFFERENCE = 1e-6;
    private static final int MOST_DIGITS = 8;

    /**
     * The shares of its error that a formula may give up for each constant to be shorter. The larger one turns 0.9998·x into
     * x, which saves two nodes.
     */
    private static final List<Double> TIDINESS = List.of(5e-4, 5e-2);

    /** Of the formula with a coefficient before each term. */
    static int size(List<Expression> terms) {
        int size = terms.size() - 1;
        for (Expression term : terms) {
            size += term instanceof Expression.Constant ? 1 : term.size() + 2;
        }
        return size;
    }

    /** Weighted least squares. With the {@link #weights} of a similar candidate, that is near the least absolute error. */
    static @Nullable Candidate fit(List<Expression> terms, Observations data, double[] weights) {
        double[][] values = new double[terms.size()][];
        Arrays.setAll(values, j -> terms.get(j).evaluate(data.columns()));
        double[] coefficients = LeastSquares.solve(values, data.target(), weights);
        if (coefficients == null) {
            return null;
        }
        double[] residuals = data.target().clone();
        for (int j = 0; j < values.length; j++) {
            MathEx.axpy(-coefficients[j], values[j], residuals);
        }
        double error = MathEx.norm1(residuals) / data.size();
        return Double.isFinite(error) ? new Candidate(terms, coefficients, residuals, error) : null;
    }

    static double[] equalWeights(Observations data) {
        return ONE.evaluate(data.columns());
    }

    /** Those of iteratively reweighted least squares, held back so that rows which happen to fit do not take over. */
    double[] weights() {
        double[] weights = new double[residuals.length];
        double floor = error / 4 + Double.MIN_NORMAL;
        for (int i = 0; i < weights.length; i++) {
            weights[i] = floor / (floor + Math.abs(residuals[i]));
        }
        return weights;
    }

    /** Fits all constants, those inside the terms too, for as long as that helps. */
    Candidate polished(Observations data, int steps) {
        Candidate best = this;
        for (int step = 0; step < steps; step++) {
            double[] weights = best.weights();
            Candidate next = fit(best.gaussNewton(data, weights), data, weights);
            if (next == null || next.error() >= best.error()) {
                next = fit(best.terms(), data, weights);
            }
            if (next == null || next.error() >= best.error()) {
                break;
            }
            best = next;
        }
        return best;
    }

    /** The terms after one Gauss–Newton step for the constants inside them. */
    private List<Expression> gaussNewton(Observations data, double[] weights) {
        record Place(int term, int node, double value, double step) {}
        List<Place> places = new ArrayList<>();
        List<double[]> columns = new ArrayList<>();
        terms.forEach(term -> columns.add(term.evaluate(data.columns())));
        for (int j = 0; j < terms.size(); j++) {
            Expression term = terms.get(j);
            for (int node = 1; node < term.size(); node++) {
                if (term.node(node) instanceof Expression.Constant constant) {
                    double step = DIFFERENCE * (1 + Math.abs(constant.value()));
                    Expression moved = term.withNode(node, new Expression.Constant(constant.value() + step));
                    columns.add(Operator.MINUS.apply(moved.evaluate(data.columns()), columns.get(j)));
                    places.add(new Place(j, node, constant.value(), step));
                }
            }
        }
        double[] solution =
                places.isEmpty() ? null : LeastSquares.solve(columns.toArray(double[][]::new), data.target(), weights);
        List<Expression> improved = new ArrayList<>(terms);
        for (int k = 0; solution != null && k < places.size(); k++) {
            Place place = places.get(k);
            double value = place.value() + place.step() * solution[terms.size() + k] / solution[place.term()];
            if (Double.isFinite(value)) {
                improved.set(
                        place.term(),
                        improved.get(place.term()).withNode(place.node(), new Expression.Constant(value)));
            }
        }
        return improved;
    }

    /** As formulas, with constants as short as its accuracy allows. What is printed is then exactly what is scored. */
    Stream<Expression> formulas(Observations data) {
        return TIDINESS.stream().map(tidiness -> formula(data, tidiness));
    }

    private Expression formula(Observations data, double tidiness) {
        Expression formula = null;
        for (int j : IntStream.range(0, terms.size())
                .boxed()
                .sorted(Comparator.comparing(k -> coefficients[k] < 0))
                .toList()) {
            double factor = formula == null ? coefficients[j] : Math.abs(coefficients[j]);
            Expression term = terms.get(j) instanceof Expression.Constant constant
                    ? new Expression.Constant(factor * constant.value())
                    : new Expression.Constant(factor).times(terms.get(j));
            formula = formula == null ? term : (coefficients[j] < 0 ? Operator.MINUS : Operator.PLUS).of(formula, term);
        }
        Expression tidy = Objects.requireNonNull(formula);
        for (int node = 0; node < tidy.size(); node++) {
            if (tidy.node(node) instanceof Expression.Constant constant) {
                tidy = shortened(tidy, node, constant.value(), data, tidiness);
            }
        }
        return simplified(tidy);
    }

    private static Expression shortened(
            Expression formula, int node, double value, Observations data, double tidiness) {
        double allowed = data.error(formula) * (1 + tidiness) + data.rounding();
        for (int digits = 1; digits <= MOST_DIGITS; digits++) {
            double rounded =
                    BigDecimal.valueOf(value).round(new MathContext(digits)).doubleValue();
            Expression shorter = formula.withNode(node, new Expression.Constant(rounded));
            if (data.error(shorter) <= allowed) {
                return shorter;
            }
        }
        return formula;
    }

    /** Minus a formula that begins with a negative constant; null for anything else. */
    private static @Nullable Expression withoutMinus(Expression formula) {
        if (formula instanceof Expression.Operation operation) {
            Expression left = withoutMinus(operation.left());
            return left == null ? null : operation.operator().negated().of(left, operation.right());
        }
        return formula instanceof Expression.Constant constant && constant.value() < 0
                ? new Expression.Constant(-constant.value())
                : null;
    }

    /** Without factors of 1, and with a − c·b for a + (−c)·b. */
    private static Expression simplified(Expression formula) {
        if (!(formula instanceof Expression.Operation operation)) {
            return formula;
        }
        Expression left = simplified(operation.left());
        Expression right = simplified(operation.right());
        Expression negated = operation.operator().isAdditive() ? withoutMinus(right) : null;
        if (negated != null) {
            return operation.operator().negated().of(left, simplified(negated));
        }
        if (operation.operator() == Operator.TIMES && left.equals(ONE)) {
            return right;
        }
        if (operation.operator() == Operator.TIMES
                && right instanceof Expression.Operation inverse
                && inverse.operator() == Operator.OVER
                && inverse.left().equals(ONE)) {
            return left.over(inverse.right());
        }
        return !operation.operator().isAdditive() && right.equals(ONE)
                ? left
                : operation.operator().of(left, right);
    }
}
