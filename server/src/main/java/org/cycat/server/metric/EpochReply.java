package org.cycat.server.metric;

import com.fasterxml.jackson.annotation.JsonPropertyDescription;
import java.util.List;
import org.cycat.compute.metric.training.Epoch;

/** The state of a training on its validation points. */
record EpochReply(
        @JsonPropertyDescription("How many are done; 0 before training.")
        int epoch,

        @JsonPropertyDescription("Of training so far.") double seconds,

        @JsonPropertyDescription("σ on the validation points.")
        double sigma,

        @JsonPropertyDescription("The unweighted mean of |1 − det g/κ|Ω|²|.")
        double mongeAmpere,

        @JsonPropertyDescription("The mean of |R| at a few dozen points.")
        double ricci,

        @JsonPropertyDescription("The disagreement between patches.")
        double transition,

        @JsonPropertyDescription("Integrated over the validation points.")
        double volume) {
    public static List<EpochReply> all(List<Epoch> history) {
        return history.stream()
                .map(epoch -> new EpochReply(
                        epoch.number(),
                        epoch.seconds(),
                        epoch.sigma(),
                        epoch.mongeAmpere(),
                        epoch.ricci(),
                        epoch.transition(),
                        epoch.volume()))
                .toList();
    }
}
