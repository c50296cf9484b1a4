package org.cycat.web;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The form that looks for formulas, and its answer.
 *
 * @param kept what the form sends unseen
 */
public record FormulaView(
        Frame frame,
        Map<String, String> kept,
        List<Field> fields,
        List<Choice> families,
        boolean maySubmitJob,
        String limits,
        @Nullable String mistake,
        @Nullable Answer answer)
        implements View {
    public record Answer(String summary, List<Row> rows) {}

    public record Row(int size, String trainingError, String testError, String formula, String remark) {}

    @Override
    public String template() {
        return "formula";
    }
}
