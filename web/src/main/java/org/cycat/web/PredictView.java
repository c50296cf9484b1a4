package org.cycat.web;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The form that asks for a prediction, and its answer.
 *
 * @param form what the user typed, by the name of the field
 */
public record PredictView(
        Frame frame,
        List<Field> fields,
        Map<String, String> form,
        String limits,
        @Nullable String mistake,
        @Nullable Answer answer)
        implements View {
    public record Answer(String name, List<Fact> exact, String linkHref, Forecast forecast, String jsonHref) {}

    /** With {@code computed}, the rows have the true values too. */
    public record Forecast(
            List<Row> rows, boolean computed, @Nullable String warning, String assumptions) {}

    /** What is not known is empty. The verdict says if the computed value missed the interval. */
    public record Row(String quantity, String predicted, String interval, String computed, String verdict) {}

    @Override
    public String template() {
        return "predict";
    }
}
