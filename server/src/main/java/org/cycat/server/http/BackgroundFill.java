package org.cycat.server.http;

import java.time.Duration;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Executors;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.cycat.catalog.Catalog;
import org.cycat.catalog.entry.Family;
import org.cycat.catalog.export.JsonObject;
import org.cycat.fill.Build;
import org.cycat.fill.BuildListener;
import org.cycat.fill.Stage;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** While a server runs, computes what the catalog lacks and keeps the index in step with whoever writes to it. */
public final class BackgroundFill implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(BackgroundFill.class);
    private static final Duration REFRESH = Duration.ofSeconds(2);

    private final Catalog catalog;
    private final Set<Stage> stages;
    private final Build build;
    private final ScheduledExecutorService threads = Executors.newScheduledThreadPool(2);
    private volatile @Nullable JsonObject running;
    private volatile @Nullable Duration timeLeft;
    private volatile boolean failed;

    public BackgroundFill(Catalog catalog, Set<Stage> stages, ForkJoinPool pool, BuildListener listener) {
        this.stages = stages;
        this.catalog = catalog;
        build = new Build(catalog, Family.CY3, pool, new BuildListener() {
            @Override
            public void waiting(Stage stage) {
                running = new JsonObject().put("stage", stage.toString()).put("in_another_process", true);
                listener.waiting(stage);
            }

            @Override
            public void progress(Stage stage, int done, int total) {
                Duration left = timeLeft;
                running = new JsonObject()
                        .put("stage", stage.toString())
                        .put("done", done)
                        .put("total", total)
                        .put("seconds_left", stage == Stage.BASES && left != null ? left.toSeconds() : null);
                listener.progress(stage, done, total);
            }

            @Override
            public void timeLeft(Duration time) {
                timeLeft = time;
                listener.timeLeft(time);
            }
        });
    }

    /** What must be there before the first request: the links and their index. */
    public void prepare() {
        build.links();
        running = null;
        catalog.index(Family.CY3).refresh();
    }

    @SuppressWarnings("FutureReturnValueIgnored") // Both tasks log their own failures.
    public void start() {
        threads.execute(this::fill);
        threads.scheduleWithFixedDelay(this::refresh, REFRESH.toMillis(), REFRESH.toMillis(), TimeUnit.MILLISECONDS);
    }

    private void fill() {
        try {
            for (Stage stage : stages) {
                switch (stage) {
                    case LINKS -> {}
                    case BASES -> build.bases(false);
                    case MODELS -> build.models();
                    case METRICS -> build.metrics();
                }
                refresh();
            }
        } catch (CancellationException stopped) {
            LOG.debug("The build was stopped.");
        } catch (RuntimeException | OutOfMemoryError failure) {
            failed = true;
            LOG.error("Filling the catalog failed. What was stored before is still served.", failure);
        } finally {
            running = null;
        }
    }

    private void refresh() {
        try {
            catalog.index(Family.CY3).refresh();
        } catch (RuntimeException failure) {
            LOG.warn("The search index could not be brought up to date: {}", failure.getMessage());
        }
    }

    @Nullable
    JsonObject running() {
        return running;
    }

    boolean fills(Stage stage) {
        return stages.contains(stage);
    }

    boolean failed() {
        return failed;
    }

    /** Waits for the threads instead of interrupting them, which would close the database's file. */
    @Override
    public void close() throws InterruptedException {
        build.stop();
        threads.shutdown();
        threads.awaitTermination(1, TimeUnit.MINUTES);
    }
}
