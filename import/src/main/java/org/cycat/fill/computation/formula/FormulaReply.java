package org.cycat.fill.computation.formula;

import com.fasterxml.jackson.annotation.JsonPropertyDescription;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One formula of a {@link FormulaReport}, for programs. */
public record FormulaReply(
        @JsonPropertyDescription("The column that it estimates.")
        String target,

        @JsonPropertyDescription("Fitted, not proved.") String formula,
        @JsonPropertyDescription("Its number of nodes.") int size,

        @JsonPropertyDescription("The mean absolute error where it was fitted; null at a pole.") @Nullable
        Double trainingMae,

        @JsonPropertyDescription("The same on the other entries.") @Nullable
        Double testMae,

        @JsonPropertyDescription("Whether it gives the true value for every entry used.")
        boolean holds,

        @JsonPropertyDescription("Who published it; null if it was found here.") @Nullable
        String credit,

        @JsonPropertyDescription("How many entries it was fitted to.")
        int trainingEntries,

        @JsonPropertyDescription("How many it was tested on.")
        int testEntries,

        @JsonPropertyDescription("At most so many more lack a value.")
        int leftOut,

        @JsonPropertyDescription("Whether the catalog has every entry of the family.")
        boolean familyComplete,

        @JsonPropertyDescription("What is not exact and proved in the data.")
        List<String> notes) {
    public record Formulas(
            @JsonPropertyDescription("By ascending size, and then any published one.")
            List<FormulaReply> results) {}

    public static Formulas all(FormulaReport report) {
        return new Formulas(report.formulas().stream()
                .map(formula -> new FormulaReply(
                        report.target(),
                        formula.expression().toString(),
                        formula.expression().size(),
                        finite(formula.trainingError()),
                        finite(formula.testError()),
                        formula.holds(),
                        formula.credit(),
                        report.training(),
                        report.test(),
                        report.incomplete(),
                        report.gap() == null,
                        report.notes()))
                .toList());
    }

    private static @Nullable Double finite(double error) {
        return Double.isFinite(error) ? error : null;
    }
}
