package org.cycat.server.cli;

import java.time.Duration;
import java.util.function.Supplier;
import org.apache.commons.lang3.StringUtils;
import org.cycat.fill.computation.Progress;

/** Shows a computation on standard error. */
public class ConsoleProgress implements Progress, AutoCloseable {
    private final Console console;
    private final Supplier<Bar> bars;
    private Bar bar;

    /** Where the steps are not even, their count says nothing of the time left. */
    public ConsoleProgress(Console console, Object title, boolean evenSteps) {
        String task = StringUtils.capitalize(title.toString());
        this.console = console;
        bars = () -> evenSteps ? new Bar(console, task) : Bar.uneven(console, task);
        bar = bars.get();
    }

    @Override
    public void waiting(String stage) {
        console.note("Another cycat is computing the " + stage + " in this folder. Waiting for it.");
    }

    @Override
    public synchronized void begin(String sentence) {
        close();
        console.note(sentence);
    }

    @Override
    public void warn(String sentence) {
        console.note(sentence);
    }

    @Override
    public synchronized void advance(long done, long total, String detail) {
        bar.update(done, total, detail);
        if (done == total) {
            close();
        }
    }

    @Override
    public synchronized void timeLeft(Duration time) {
        bar.expect(time);
    }

    /** The next count gets a new bar, with its own clock. */
    @Override
    public synchronized void close() {
        bar.close();
        bar = bars.get();
    }
}
