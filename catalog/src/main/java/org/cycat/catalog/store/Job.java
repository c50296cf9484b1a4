package org.cycat.catalog.store;

import java.time.Instant;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Work that a server has accepted.
 *
 * @param request a JSON object of the parameters as they were typed
 * @param starts how often it has been begun without being put back in good order
 * @param seconds for which it has run in all
 * @param message what it is doing, what it did, or why it failed
 * @param result JSON; while it runs, what there is so far
 */
public record Job(
        long id,
        String kind,
        String title,
        String request,
        State state,
        int starts,
        double seconds,
        @Nullable Integer percent,
        String message,
        @Nullable String result,
        Instant submitted) {
    public enum State {
        QUEUED,
        RUNNING,
        DONE,
        FAILED,
        CANCELLED;

        public boolean isOpen() {
            return this == QUEUED || this == RUNNING;
        }

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }
}
