package org.cycat.server.job;

import com.fasterxml.jackson.annotation.JsonPropertyDescription;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.time.temporal.ChronoUnit;
import org.cycat.catalog.export.Json;
import org.cycat.catalog.store.Job;
import org.jspecify.annotations.Nullable;

/** A job with its progress or its result. */
record JobReply(
        @JsonUnwrapped Summary summary,

        @JsonPropertyDescription("What it is doing, what it did, or why it failed.")
        String message,

        @JsonPropertyDescription("Null unless it is done. Its keys depend on the kind.")
        Json.@Nullable Stored result) {
    /** One line of a list. */
    public record Summary(
            @JsonPropertyDescription("Its number.") long id,

            @JsonPropertyDescription("The last part of the address that it was submitted to.")
            String kind,

            @JsonPropertyDescription("For people.") String title,
            @JsonPropertyDescription("Where it stands.") Job.State state,

            @JsonPropertyDescription("How much is done; null until it starts.") @Nullable
            Integer percent,

            @JsonPropertyDescription("For which it has run in all.")
            long seconds,

            @JsonPropertyDescription("When, in ISO 8601.") String submitted) {
        public static Summary of(Job job) {
            return new Summary(
                    job.id(),
                    job.kind(),
                    job.title(),
                    job.state(),
                    job.percent(),
                    Math.round(job.seconds()),
                    job.submitted().truncatedTo(ChronoUnit.SECONDS).toString());
        }
    }

    public static JobReply of(Job job) {
        String result = job.state() == Job.State.DONE ? job.result() : null;
        return new JobReply(Summary.of(job), job.message(), result == null ? null : new Json.Stored(result));
    }
}
