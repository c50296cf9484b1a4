package org.cycat.fill.computation.formula;

import java.util.List;
import java.util.stream.Stream;
import org.cycat.catalog.Catalog;
import org.cycat.catalog.Schema;
import org.cycat.catalog.column.Column;
import org.cycat.compute.BadInputException;
import org.cycat.compute.Budget;
import org.cycat.compute.regression.symbolic.FormulaSearch;
import org.cycat.fill.audit.Auditor;
import org.cycat.fill.computation.Computation;
import org.cycat.fill.computation.Task;
import org.cycat.fill.parameter.Arguments;
import org.cycat.fill.parameter.Parameter;
import org.cycat.fill.parameter.Scope;

/** Symbolic regression on the columns. It stores nothing, so a job that is started again begins anew. */
public final class FormulaFinding implements Computation<FormulaReport> {
    public static final Parameter<String> TARGET = Parameter.text("target", "column to find", "Any numeric column.")
            .required()
            .like("euler");
    private static final Parameter<String> USING = Parameter.text(
                    "using", "from the columns", "The formulas’ variables.")
            .otherwise("weights and degree")
            .like("h11,h21");
    private static final Parameter<Integer> SIZE = Parameter.count(
                    "size", "size", "The most nodes of a formula.", 3, 60)
            .orElse(FormulaSearch.USUAL_SIZE);
    private static final Parameter<Long> CANDIDATES = Parameter.whole(
                    "candidates", "number of candidates", "How many formulas to try.", 1000, 100_000_000)
            .orElse(400_000);
    private static final Parameter<Long> SEED = Parameter.whole(
                    "seed", "seed", "Of the search, and of the choice of test entries.", 0, Long.MAX_VALUE)
            .orElse(0);

    private static final int PERCENT = 100;

    @Override
    public String summary() {
        return "Look for formulas in + - * / that give a column, from the smallest to the most accurate.";
    }

    @Override
    public List<Parameter<?>> parameters(Schema schema) {
        return List.of(Scope.family(schema), Scope.QUERY.like("degree:..30"), TARGET, USING, SIZE, CANDIDATES, SEED);
    }

    @Override
    public Task<FormulaReport> plan(Catalog catalog, Arguments given, Budget budget) {
        Scope scope = Scope.of(catalog.schema(), given);
        Column target = scope.columns().get(given.get(TARGET));
        List<Column> inputs = given.has(USING)
                ? scope.columns().list(given.get(USING))
                : scope.family().presentation().inputs().stream()
                        .map(scope.columns()::get)
                        .filter(column -> !column.equals(target))
                        .toList();
        for (Column column : Stream.concat(Stream.of(target), inputs.stream()).toList()) {
            if (column.type() != Column.Type.INTEGER) {
                throw new BadInputException("The column " + column + " is not a number, so it cannot be in a formula.");
            }
        }
        if (inputs.contains(target)) {
            throw new BadInputException("The column " + target + " cannot be among those that it is found from.");
        }
        FormulaRequest request = new FormulaRequest(
                scope, target, inputs, new FormulaSearch(given.get(SIZE), given.get(CANDIDATES), given.get(SEED)));
        return new Task<>(
                "Formulas for",
                target + " in " + scope,
                at -> at.inPool(() -> request.run(
                        at.catalog().index(scope.family()).snapshot(),
                        at.budget(),
                        share -> at.progress().advance((long) ((PERCENT - 1) * share), PERCENT, "trying formulas"))));
    }

    @Override
    public Class<FormulaReply.Formulas> replyType() {
        return FormulaReply.Formulas.class;
    }

    @Override
    public List<Auditor> auditors() {
        return List.of();
    }

    @Override
    public boolean stores() {
        return false;
    }

    @Override
    public String toString() {
        return "formula";
    }
}
