package org.cycat.fill.computation;

import java.time.Duration;

/** Hears how a computation is getting on, from any thread. */
public interface Progress {
    Progress SILENT = new Progress() {};

    /** Another process is running this stage, and this one waits for it. Said once. */
    default void waiting(String stage) {}

    /** A sentence on a step that begins. Its count starts anew. */
    default void begin(String sentence) {}

    /** A sentence that the user should not miss. */
    default void warn(String sentence) {}

    /** So much of the step is done. The detail is a few words, or empty. */
    default void advance(long done, long total, String detail) {}

    /** What the step is expected to take from now on. */
    default void timeLeft(Duration time) {}

    /** The key of the record from which the computation could now be resumed. */
    default void saved(String key) {}
}
