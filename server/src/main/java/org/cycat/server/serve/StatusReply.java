package org.cycat.server.serve;

import com.fasterxml.jackson.annotation.JsonPropertyDescription;
import java.util.List;
import java.util.Map;
import org.cycat.catalog.family.Family;
import org.jspecify.annotations.Nullable;

/** How the server is getting on. */
record StatusReply(
        @JsonPropertyDescription("Of cycat.") String version,

        @JsonPropertyDescription("What is being filled in the background; null if nothing is.") @Nullable
        Running running,

        @JsonPropertyDescription("How many are queued or running; null if the database does not answer.") @Nullable
        Integer jobs,

        @JsonPropertyDescription("Whether every basis, model and metric that this server builds is stored.")
        boolean complete,

        @JsonPropertyDescription("By name. Empty if the database does not answer.")
        Map<Family, FamilyStatus> families,

        @JsonPropertyDescription("How many requests are computing.")
        int computations,

        @JsonPropertyDescription("Whether there are failures.")
        boolean failed,

        @JsonPropertyDescription("Of the work in the background.")
        List<Failed> failures) {
    sealed interface Running {}

    record Waiting(
            @JsonPropertyDescription("The stage that it waits for.")
            String stage,

            @JsonPropertyDescription("Always true.") boolean inAnotherProcess)
            implements Running {}

    record Filling(
            @JsonPropertyDescription("What is being computed.")
            String stage,

            @JsonPropertyDescription("For which family.") String family,
            @JsonPropertyDescription("How many are stored.") int done,
            @JsonPropertyDescription("Out of how many.") int total,

            @JsonPropertyDescription("An estimate, for bases only.") @Nullable
            Long secondsLeft)
            implements Running {}

    sealed interface FamilyStatus {}

    record Loading(
            @JsonPropertyDescription("Always true: its index is not ready.")
            boolean loading) implements FamilyStatus {}

    record Loaded(
            @JsonPropertyDescription("How many the catalog has.")
            int entries,

            @JsonPropertyDescription("Whether those are all.")
            boolean complete,

            @JsonPropertyDescription("How many of them have their basis.")
            int bases,

            @JsonPropertyDescription("How many models are stored.")
            int models)
            implements FamilyStatus {}

    record Failed(
            @JsonPropertyDescription("The work that failed.")
            String task,

            @JsonPropertyDescription("The kind of failure.") String reason,

            @JsonPropertyDescription("The error’s message; null without the token.") @Nullable
            String detail) {}
}
