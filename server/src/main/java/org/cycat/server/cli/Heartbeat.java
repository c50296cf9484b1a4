package org.cycat.server.cli;

import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.concurrent.locks.LockSupport;

/** Says that a command is still working whenever it has shown nothing for a while, so that none looks hung. */
public final class Heartbeat implements AutoCloseable {
    private static final Duration FIRST = Duration.ofSeconds(2);
    /** Longer than the pauses of a bar in a log. */
    private static final Duration LATER = Duration.ofSeconds(15);

    private static final Duration POLL = Duration.ofMillis(100);

    private final long started = System.nanoTime();
    private final Console console;
    private volatile long shown = started;
    private volatile boolean writing;
    private volatile boolean over;

    @SuppressWarnings(
            "SystemConsoleNull") // Java 22 to 24 always have one. Output to a file then passes for a sign of life.
    public Heartbeat(OutputStream out, PrintStream err) {
        console = new Console(
                new Watched(out, System.console() != null),
                new PrintStream(new Watched(err, true), true, StandardCharsets.UTF_8));
    }

    /** What the command must print to. */
    public Console console() {
        return console;
    }

    public void start() {
        Thread thread = new Thread(this::beat, "heartbeat");
        thread.setDaemon(true);
        thread.start();
    }

    private void beat() {
        while (!over) {
            LockSupport.parkNanos(POLL.toNanos());
            long now = System.nanoTime();
            // A write that does not return is waiting for its reader, such as a pager.
            if (!over && !writing && now - shown > (shown == started ? FIRST : LATER).toNanos()) {
                console.note("Still working, after %d s."
                        .formatted(Duration.ofNanos(now - started).toSeconds()));
            }
        }
    }

    @Override
    public void close() {
        over = true;
    }

    private final class Watched extends FilterOutputStream {
        private final boolean isSeen;

        Watched(OutputStream target, boolean isSeen) {
            super(target);
            this.isSeen = isSeen;
        }

        @Override
        public void write(byte[] bytes, int offset, int length) throws IOException {
            writing = true;
            try {
                out.write(bytes, offset, length);
            } finally {
                shown = isSeen ? System.nanoTime() : shown;
                writing = false;
            }
        }
    }
}
