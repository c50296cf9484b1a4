package org.cycat.server.metric;

import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import org.cycat.catalog.Catalog;
import org.cycat.fill.computation.Workplace;
import org.cycat.fill.computation.metric.MetricRun;
import org.cycat.server.cli.Console;
import org.cycat.server.cli.ConsoleProgress;
import org.cycat.server.cli.ThreadsOption;

/** Shows a training on standard error, and says on Ctrl-C how to go on with it. */
final class TrainingProgress extends ConsoleProgress {
    private final Thread hint;
    private volatile String advice = "Stopped before the first checkpoint.";

    private TrainingProgress(Console console) {
        super(console, "Training", true);
        hint = new Thread(() -> console.note("\n" + advice));
    }

    static MetricRun.Trained follow(
            Console console, Catalog catalog, ThreadsOption threads, Function<Workplace, MetricRun.Trained> work) {
        TrainingProgress progress = new TrainingProgress(console);
        Runtime.getRuntime().addShutdownHook(progress.hint);
        try (progress) {
            return threads.compute(catalog, progress, work);
        } finally {
            try {
                Runtime.getRuntime().removeShutdownHook(progress.hint);
            } catch (IllegalStateException exiting) {
                // The hook is running, and what failed meanwhile is only the closed database.
                LockSupport.park();
            }
        }
    }

    static void print(Console console, boolean json, MetricReport report, boolean withHistory) throws IOException {
        if (json) {
            console.printJson(MetricReply.of(report, withHistory));
        } else {
            Map<String, String> facts = new LinkedHashMap<>(report.origin());
            facts.putAll(report.measures());
            console.printFacts(facts);
        }
    }

    @Override
    public synchronized void begin(String sentence) {
        super.begin(sentence + " Ctrl-C stops the run, and it can be resumed.");
    }

    @Override
    public void saved(String id) {
        advice = "Stopped. Go on with: cycat metric resume " + id;
    }
}
