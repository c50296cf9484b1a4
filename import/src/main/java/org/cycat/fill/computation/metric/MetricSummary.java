package org.cycat.fill.computation.metric;

import com.fasterxml.jackson.annotation.JsonPropertyDescription;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.Optional;
import org.cycat.catalog.record.metric.StoredMetric;
import org.cycat.compute.metric.measure.Estimate;
import org.jspecify.annotations.Nullable;

/** A checkpoint for programs, as one line of a list. */
public record MetricSummary(
        @JsonUnwrapped Name name,

        @JsonPropertyDescription("Of the geometry’s definition.")
        String fingerprint,

        @JsonPropertyDescription("Of the entry that the geometry is a member of.") @Nullable
        String label,

        @JsonUnwrapped Run run,
        @JsonUnwrapped Flatness flatness,
        @JsonUnwrapped Volume volume) {
    public static final String ERROR = "The standard error of that measure.";

    public static MetricSummary of(StoredMetric metric) {
        Optional<StoredMetric.Scores> scores = Optional.ofNullable(metric.scores());
        return new MetricSummary(
                new Name(metric.id(), metric.geometry()),
                metric.fingerprint(),
                metric.label(),
                new Run(
                        metric.recipe().toString(),
                        metric.seed(),
                        metric.epochs(),
                        metric.seconds(),
                        metric.status(),
                        metric.problem(),
                        metric.singular()),
                Flatness.of(scores.map(StoredMetric.Scores::sigma), scores.map(StoredMetric.Scores::ricci)),
                Volume.of(scores.map(StoredMetric.Scores::volume), metric.exactVolume()));
    }

    public record Name(
            @JsonPropertyDescription("Of the checkpoint.") String id,

            @JsonPropertyDescription("The name of its geometry.")
            String geometry) {}

    public record Run(
            @JsonPropertyDescription("The layers of the model.")
            String recipe,

            @JsonPropertyDescription("Of the points and the first weights.")
            long seed,

            @JsonPropertyDescription("How many are done.") int epochs,

            @JsonPropertyDescription("That the training took.")
            double seconds,

            @JsonPropertyDescription("Converged, not converged or unfinished, and whether singular.")
            String status,

            @JsonPropertyDescription("Why it has not converged; null if it has.") @Nullable
            String problem,

            @JsonPropertyDescription("Whether a singular point of the manifold was found.")
            boolean singular) {}

    public record Flatness(
            @JsonPropertyDescription("The error σ of the Monge–Ampère equation, on fresh points.") @Nullable
            Double sigma,

            @JsonPropertyDescription(ERROR) @Nullable Double sigmaError,

            @JsonPropertyDescription("The Ricci measure.") @Nullable
            Double ricci,

            @JsonPropertyDescription(ERROR) @Nullable Double ricciError) {
        public static Flatness of(Optional<Estimate> sigma, Optional<Estimate> ricci) {
            return new Flatness(value(sigma), error(sigma), value(ricci), error(ricci));
        }
    }

    public record Volume(
            @JsonPropertyDescription("Integrated with this metric.") @Nullable
            Double volume,

            @JsonPropertyDescription(ERROR) @Nullable Double volumeError,

            @JsonPropertyDescription("From the Kähler class.")
            double exactVolume) {
        public static Volume of(Optional<Estimate> volume, double exact) {
            return new Volume(value(volume), error(volume), exact);
        }
    }

    public static @Nullable Double value(Optional<Estimate> estimate) {
        return estimate.map(Estimate::value).orElse(null);
    }

    public static @Nullable Double error(Optional<Estimate> estimate) {
        return estimate.map(Estimate::error).orElse(null);
    }
}
