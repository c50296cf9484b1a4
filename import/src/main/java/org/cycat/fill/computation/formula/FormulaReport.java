package org.cycat.fill.computation.formula;

import java.util.List;
import org.cycat.compute.regression.symbolic.Expression;
import org.cycat.fill.computation.Result;
import org.cycat.fill.parameter.Numbers;
import org.jspecify.annotations.Nullable;

/**
 * What {@link FormulaFinding} found: the front by ascending size, and then any published baseline.
 *
 * @param incomplete the entries that were left out for want of a value
 * @param gap why the family may have entries that the catalog lacks
 * @param notes on what is not exact and proved in the data
 */
public record FormulaReport(
        String target,
        int training,
        int test,
        int incomplete,
        @Nullable String gap,
        List<String> notes,
        List<Formula> formulas)
        implements Result {
    /**
     * Errors are mean absolute errors, and infinite if the formula has a pole at one of the entries.
     *
     * @param holds whether it gives the true value for every entry, which makes it a conjecture
     * @param credit null for a formula that was found here
     */
    public record Formula(
            Expression expression,
            double trainingError,
            double testError,
            boolean holds,
            @Nullable String credit) {
        public String text(double error) {
            return holds ? "0" : Double.isFinite(error) ? Numbers.brief(error) : "pole";
        }

        public String remark() {
            if (credit != null) {
                return credit + ", fitted to data that includes the test entries";
            }
            return holds ? "holds for every entry used" : "";
        }
    }

    @Override
    public FormulaReply.Formulas reply() {
        return FormulaReply.all(this);
    }

    @Override
    public String summary() {
        return "Formulas for %s, found on %d entries and tested on %d others. They are fitted, not proved.%s%s%s"
                .formatted(
                        target,
                        training,
                        test,
                        incomplete == 0
                                ? ""
                                : " Up to %d more entries lack a value, and were left out.".formatted(incomplete),
                        gap == null ? "" : " " + gap,
                        notes.isEmpty() ? "" : " " + String.join(" ", notes));
    }
}
