package org.cycat.catalog.store;

import java.time.Duration;
import java.util.concurrent.locks.LockSupport;
import org.slf4j.LoggerFactory;

/** One wait for another process, which is never silent for long. */
final class Wait {
    static final String IF_SUSPENDED = "If it is suspended (Ctrl-Z), resume it with fg, or end it.";

    private static final Duration POLL = Duration.ofMillis(20);
    private static final Duration QUIET = Duration.ofSeconds(2);

    private long start = System.nanoTime();
    private boolean told;

    static void pause() {
        LockSupport.parkNanos(POLL.toNanos());
    }

    void restart() {
        start = System.nanoTime();
        told = false;
    }

    /** Says once, when the wait has grown long, whom it is for. */
    void mention(String process) {
        if (!told && System.nanoTime() - start > QUIET.toNanos()) {
            told = true;
            LoggerFactory.getLogger("cycat").warn("Waiting for {}. {}", process, IF_SUSPENDED);
        }
    }
}
