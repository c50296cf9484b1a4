package org.cycat.server.serve;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.cycat.catalog.Catalog;
import org.cycat.catalog.family.Family;
import org.cycat.catalog.index.Snapshot;
import org.cycat.compute.Budget;
import org.cycat.fill.computation.Stage;
import org.cycat.fill.computation.Workplace;
import org.cycat.fill.parameter.Arguments;
import org.cycat.fill.run.job.Failures;
import org.cycat.server.cli.Console;
import org.cycat.server.cli.ConsoleProgress;
import org.jspecify.annotations.Nullable;

/** While a server runs, computes what the catalog lacks and keeps the index in step with whoever writes to it. */
public final class BackgroundFill implements AutoCloseable {
    private static final Duration REFRESH = Duration.ofSeconds(2);
    private static final Duration PATIENCE = Duration.ofSeconds(10);

    private final Catalog catalog;
    private final List<Stage> stages;
    private final ForkJoinPool pool;
    private final Console console;
    private final Failures failures;
    private final List<Family> usual;
    private final ScheduledExecutorService threads;
    private final Map<Family, Snapshot> prepared = new ConcurrentHashMap<>();
    private volatile StatusReply.@Nullable Running running;
    private volatile boolean closed;

    public BackgroundFill(Catalog catalog, List<Stage> stages, ForkJoinPool pool, Console console, Failures failures) {
        this.catalog = catalog;
        this.stages = stages;
        this.pool = pool;
        this.console = console;
        this.failures = failures;
        usual = catalog.schema().families().stream().filter(Family::isUsual).toList();
        threads = Executors.newScheduledThreadPool(catalog.schema().families().size() + 1);
    }

    /** What must be there before the first request: the entries and their index. */
    public void prepare() {
        for (Family family : usual) {
            stages.stream()
                    .filter(stage -> stage.enumerates() && stage.appliesTo(family))
                    .forEach(stage -> run(stage, family));
            catalog.index(family).refresh();
        }
        running = null;
    }

    @SuppressWarnings("FutureReturnValueIgnored") // An attempt throws nothing.
    public void start() {
        // Each by itself, since indexing the fourfolds can take a minute.
        for (Family family : catalog.schema().families()) {
            threads.scheduleWithFixedDelay(() -> refresh(family), 0, REFRESH.toMillis(), TimeUnit.MILLISECONDS);
        }
        threads.execute(this::fill);
    }

    /** A stage that fails does not stop the later ones. Without all their bases, the models do nothing. */
    private void fill() {
        for (Stage stage : stages) {
            for (Family family : usual) {
                if (stage.appliesTo(family) && !closed) {
                    failures.attempt(
                            "Computing the " + stage + " of " + family, () -> closed, () -> run(stage, family));
                    refresh(family);
                }
            }
        }
        running = null;
    }

    private void run(Stage stage, Family family) {
        try (Watcher watcher = new Watcher(stage, family)) {
            stage.run(
                    family,
                    Arguments.NONE,
                    new Workplace(catalog, pool, watcher, () -> closed, Duration.ZERO, Budget.unlimited()));
        }
    }

    private void refresh(Family family) {
        failures.attempt("Updating the search index of " + family, () -> closed, () -> {
            Snapshot snapshot = catalog.index(family).refresh();
            if (!snapshot.equals(prepared.put(family, snapshot))) {
                snapshot.prepare();
            }
        });
    }

    StatusReply.@Nullable Running running() {
        return running;
    }

    /** Whether all that it fills is stored. */
    boolean isDone() {
        return stages.stream()
                .allMatch(stage ->
                        usual.stream().allMatch(family -> !stage.appliesTo(family) || stage.isDone(catalog, family)));
    }

    /** Waits for the threads instead of interrupting them, which would close the database's file. */
    @Override
    public void close() throws InterruptedException {
        closed = true;
        threads.shutdown();
        threads.awaitTermination(PATIENCE.toSeconds(), TimeUnit.SECONDS);
    }

    /** Tells the status too. */
    private final class Watcher extends ConsoleProgress {
        private final Stage stage;
        private final Family family;
        private @Nullable Long secondsLeft;

        Watcher(Stage stage, Family family) {
            super(console, stage, false);
            this.stage = stage;
            this.family = family;
        }

        @Override
        public void waiting(String name) {
            running = new StatusReply.Waiting(name, true);
            super.waiting(name);
        }

        @Override
        public synchronized void advance(long done, long total, String detail) {
            running =
                    new StatusReply.Filling(stage.toString(), family.toString(), (int) done, (int) total, secondsLeft);
            super.advance(done, total, detail);
        }

        @Override
        public synchronized void timeLeft(Duration time) {
            secondsLeft = time.toSeconds();
            super.timeLeft(time);
        }
    }
}
