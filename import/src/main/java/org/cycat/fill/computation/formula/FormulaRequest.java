package org.cycat.fill.computation.formula;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.cycat.catalog.column.Column;
import org.cycat.catalog.family.weighted.WeightedFamily;
import org.cycat.catalog.index.Matches;
import org.cycat.catalog.index.Snapshot;
import org.cycat.catalog.query.SortOrder;
import org.cycat.compute.BadInputException;
import org.cycat.compute.Budget;
import org.cycat.compute.regression.Paper;
import org.cycat.compute.regression.Target;
import org.cycat.compute.regression.symbolic.Expression;
import org.cycat.compute.regression.symbolic.FormulaSearch;
import org.cycat.compute.regression.symbolic.Observations;
import org.cycat.fill.parameter.Scope;
import org.jspecify.annotations.Nullable;

/** A search for formulas that give one column from others, over the entries that match a query. */
record FormulaRequest(Scope scope, Column target, List<Column> inputs, FormulaSearch method) {
    /** More would only slow the search. Whether a formula holds is still decided on every entry. */
    private static final int MOST_TRAINING_ROWS = 10_000;

    private static final int FEWEST_ROWS = 10;

    /** One entry in so many is kept from the search, to test its formulas on. */
    private static final int TEST_EVERY = 5;

    public FormulaReport run(Snapshot snapshot, Budget budget, DoubleConsumer progress) {
        Matches matches = snapshot.search(scope.query(), SortOrder.NATURAL);
        // The columns, their shuffled copy and its parts, and what evaluating a formula holds.
        budget.requireMemory(4L * Double.BYTES * matches.size() * (inputs.size() + 1));
        Observations all = observations(matches, inputs);
        int incomplete = matches.size() - all.size() + snapshot.undecided(scope.query());
        if (all.size() < FEWEST_ROWS) {
            throw new BadInputException("A formula needs at least %d entries, but this search has %d.%s"
                    .formatted(
                            FEWEST_ROWS,
                            all.size(),
                            incomplete == 0
                                    ? ""
                                    : scope.family() instanceof WeightedFamily weighted
                                            ? " Others wait for their bases: run '" + weighted.basesBy() + "'."
                                            : " The others lack a value."));
        }
        int tested = all.size() / TEST_EVERY;
        Observations training = training(all, tested);
        List<FormulaReport.Formula> formulas = new ArrayList<>();
        for (Expression found : method.front(training, budget, progress)) {
            budget.requireTime();
            formulas.add(score(found, all, tested, null));
        }
        if (scope.family().equals(WeightedFamily.CY3) && target.name().equals(Target.SASAKI_H21.toString())) {
            Observations weights = observations(matches, snapshot.columns().singleWeights());
            if (weights.size() == all.size()) {
                formulas.add(score(Paper.EQUATION_20, weights, tested, "Eq. 20 of " + Paper.CREDIT));
            }
        }
        return new FormulaReport(
                target.name(),
                training.size(),
                tested,
                incomplete,
                snapshot.gap().orElse(null),
                matches.notes(Stream.concat(Stream.of(target), inputs.stream()).toList()),
                formulas);
    }

    private static Observations training(Observations all, int tested) {
        return all.rows(tested, Math.min(all.size(), tested + MOST_TRAINING_ROWS));
    }

    private static FormulaReport.Formula score(
            Expression formula, Observations all, int tested, @Nullable String credit) {
        return new FormulaReport.Formula(
                formula,
                training(all, tested).error(formula),
                all.rows(0, tested).error(formula),
                all.satisfy(formula),
                credit);
    }

    /** The rows that have every value, in an order that depends only on the seed and their number. */
    private Observations observations(Matches matches, List<Column> from) {
        List<Column> columns = Stream.concat(from.stream(), Stream.of(target)).toList();
        List<long[]> numbers = columns.stream().map(matches::numbers).toList();
        int[] rows = IntStream.range(0, matches.size())
                .filter(row -> numbers.stream().allMatch(column -> column[row] != Matches.NOT_COMPUTED))
                .toArray();
        double[][] values = numbers.stream()
                .map(column -> Arrays.stream(rows)
                        .mapToDouble(row -> (double) column[row])
                        .toArray())
                .toArray(double[][]::new);
        return new Observations(
                        from.stream().map(Column::name).toList(),
                        Arrays.copyOf(values, from.size()),
                        values[from.size()])
                .shuffled(new Random(method.seed()));
    }
}
