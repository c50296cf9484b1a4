package org.cycat.server.prediction;

import com.fasterxml.jackson.annotation.JsonPropertyDescription;
import java.math.BigDecimal;
import java.util.Optional;
import org.cycat.catalog.export.EntryValues;
import org.cycat.compute.regression.Estimate;
import org.cycat.compute.regression.Forecast;
import org.cycat.compute.regression.Method;
import org.cycat.compute.regression.Ordering;
import org.cycat.compute.regression.Target;
import org.cycat.compute.weights.WeightSystem;
import org.jspecify.annotations.Nullable;

/** A {@link Prediction} for programs. */
public record PredictionReply(
        @JsonPropertyDescription("In the order of the variables.")
        WeightSystem weights,

        @JsonPropertyDescription("The weighted degree of the polynomial.")
        int degree,

        @JsonPropertyDescription("The invariants of the link. None of them is predicted.")
        EntryValues exact,

        @JsonPropertyDescription("Of the basis. Empty if no model applies.")
        Estimates predicted,

        @JsonPropertyDescription("The share of true values that the intervals are made to hold.")
        double level,

        @JsonPropertyDescription("The kind of model.") Method model,

        @JsonPropertyDescription("The order of the weights, which chooses the model.")
        Ordering ordering,

        @JsonPropertyDescription(WARNING) @Nullable String warning,

        @JsonPropertyDescription("What the predictions are for.")
        String assumes) {
    public static final String WARNING = "Why there is no prediction, or why to doubt it.";

    public record Estimates(
            @JsonPropertyDescription("The number of elements.")
            Optional<Interval> groebnerLength,

            @JsonPropertyDescription("The terms in all elements together.")
            Optional<Interval> groebnerTerms,

            @JsonPropertyDescription("The time on one core.")
            Optional<Interval> seconds,

            @JsonPropertyDescription("The memory that the engine holds at its peak.")
            Optional<Interval> bytes) {
        public static Estimates of(Forecast forecast) {
            return new Estimates(
                    Interval.of(forecast, Target.LENGTH),
                    Interval.of(forecast, Target.TERMS),
                    Interval.of(forecast, Target.SECONDS),
                    Interval.of(forecast, Target.BYTES));
        }
    }

    record Interval(
            @JsonPropertyDescription("The prediction: a whole number, except for seconds.")
            Number value,

            @JsonPropertyDescription("The lower end of its interval.")
            Number low,

            @JsonPropertyDescription("The upper end.") Number high,

            @JsonPropertyDescription("Whether the weights are unlike all that the model has seen.")
            boolean outside) {
        public static Optional<Interval> of(Forecast forecast, Target target) {
            return Optional.ofNullable(forecast.estimates().get(target))
                    .map(estimate -> new Interval(
                            rounded(target, estimate.value()),
                            rounded(target, estimate.low()),
                            rounded(target, estimate.high()),
                            estimate.outside()));
        }

        private static Number rounded(Target target, double value) {
            if (target == Target.SECONDS) {
                return BigDecimal.valueOf(value).round(Prediction.DIGITS).doubleValue();
            }
            return Math.round(value);
        }
    }

    public static PredictionReply of(Prediction prediction) {
        WeightSystem weights = prediction.weights();
        return new PredictionReply(
                weights,
                weights.degree(),
                prediction.exact().values(),
                Estimates.of(prediction.forecast()),
                Estimate.LEVEL,
                Method.KERNEL,
                Ordering.of(weights),
                prediction.forecast().warning(),
                Forecast.ASSUMPTIONS);
    }
}
