package org.cycat.fill.run.job;

import java.time.Duration;
import java.util.Map;
import org.apache.commons.lang3.StringUtils;
import org.cycat.catalog.export.Json;
import org.cycat.catalog.store.JobStore;
import org.cycat.fill.computation.Progress;
import org.jspecify.annotations.Nullable;

/** Writes how a job is getting on into its record, once a second at most unless a step begins or is saved. */
final class JobProgress implements Progress {
    private static final Duration PAUSE = Duration.ofSeconds(1);

    private final JobStore jobs;
    private final long id;
    private long begun = System.nanoTime();
    private long written;
    private String step = "";
    private String message = "";
    private double share;
    private @Nullable String soFar;

    JobProgress(JobStore jobs, long id) {
        this.jobs = jobs;
        this.id = id;
        written = begun - PAUSE.toNanos();
    }

    @Override
    public void waiting(String stage) {
        begin("Waiting for another build of the " + stage + ".");
    }

    @Override
    public synchronized void begin(String sentence) {
        begun = System.nanoTime();
        step = sentence;
        message = sentence;
        share = 0;
        write();
    }

    @Override
    public synchronized void advance(long done, long total, String detail) {
        share = Math.max(share, (double) done / Math.max(1, total));
        message = detail.isEmpty()
                ? "%s %d of %d are done.".formatted(step, done, total).strip()
                : StringUtils.capitalize(detail) + ".";
        // The last step may be long, and no word would follow.
        if (done >= total - 1 || System.nanoTime() - written >= PAUSE.toNanos()) {
            write();
        }
    }

    @Override
    public synchronized void timeLeft(Duration time) {
        double spent = (double) (System.nanoTime() - begun);
        share = Math.max(share, spent / (spent + (double) Math.max(1, time.toNanos())));
    }

    @Override
    public synchronized void saved(String key) {
        soFar = Json.text(Map.of("id", key));
        write();
    }

    private void write() {
        written = System.nanoTime();
        jobs.progress(id, (int) Math.min(99, 100 * share), message, soFar);
    }
}
