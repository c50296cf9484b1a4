package org.cycat.fill.run.job;

import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.function.BooleanSupplier;
import org.slf4j.LoggerFactory;

/** What has failed in the background of a server. No caller waits for that work, so its errors are logged and kept here. */
public final class Failures {
    private final Map<String, Failure> byTask = new ConcurrentSkipListMap<>();

    /**
     * Throws nothing, and says whether the work succeeded, which takes back an earlier failure of the task.
     *
     * @param stopping whether a cancellation was asked for, and so is no failure
     */
    public boolean attempt(String task, BooleanSupplier stopping, Runnable work) {
        try {
            work.run();
            remove(task);
            return true;
        } catch (Throwable thrown) {
            if (!(thrown instanceof CancellationException && stopping.getAsBoolean())) {
                add(task, thrown);
            }
            return false;
        }
    }

    /** A task that fails in the same way every few seconds is logged once. */
    public void add(String task, Throwable thrown) {
        Failure failure = Failure.of(task, thrown);
        if (!failure.equals(byTask.put(task, failure))) {
            LoggerFactory.getLogger(Failures.class).error("{} failed. {}", task, failure.reason(), thrown);
        }
    }

    /** The task works again. */
    void remove(String task) {
        byTask.remove(task);
    }

    public List<Failure> list() {
        return List.copyOf(byTask.values());
    }
}
