package org.cycat.server.cli;

import java.time.Duration;
import java.util.Optional;
import me.tongfei.progressbar.ConsoleProgressBarConsumer;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;

/** A bar on a terminal, and a line every few seconds in a log. A job that is over within a second shows none. */
public final class Bar implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofSeconds(1);
    private static final int WIDTH = 79;
    private static final int TERMINAL_MILLIS = 250;
    private static final int LOG_MILLIS = 5000;

    private final Console console;
    private final String task;
    private final long started = System.nanoTime();
    private boolean evenSteps = true;
    private volatile @Nullable Duration timeLeft;
    private @Nullable ProgressBar bar;

    public Bar(Console console, String task) {
        this.console = console;
        this.task = task;
    }

    /** For steps so unequal that their count says nothing of the time left. That is shown once it is {@link #expect}ed. */
    public static Bar uneven(Console console, String task) {
        Bar progress = new Bar(console, task);
        progress.evenSteps = false;
        return progress;
    }

    void expect(Duration time) {
        timeLeft = time;
    }

    public synchronized void update(long done, long total, String detail) {
        Duration elapsed = Duration.ofNanos(System.nanoTime() - started);
        if (bar == null && done < total && elapsed.compareTo(PATIENCE) > 0) {
            // The launcher knows whether standard error is a terminal; Java does not.
            boolean terminal = Boolean.getBoolean("cycat.terminal");
            ProgressBarBuilder builder = new ProgressBarBuilder();
            if (!evenSteps) {
                builder.setEtaFunction(state -> Optional.ofNullable(timeLeft));
            }
            bar = builder.setTaskName(task)
                    .setInitialMax(total)
                    .startsFrom(done, elapsed)
                    .setStyle(ProgressBarStyle.ASCII)
                    .setUpdateIntervalMillis(terminal ? TERMINAL_MILLIS : LOG_MILLIS)
                    .setConsumer(
                            terminal
                                    ? new ConsoleProgressBarConsumer(console.err(), WIDTH)
                                    : new DelegatingProgressBarConsumer(console::note, WIDTH))
                    .build();
        }
        if (bar != null) {
            bar.maxHint(total).stepTo(done).setExtraMessage(detail);
        }
    }

    @Override
    public synchronized void close() {
        if (bar != null) {
            bar.close();
            bar = null;
        }
    }
}
