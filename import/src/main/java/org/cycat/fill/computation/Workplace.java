package org.cycat.fill.computation;

import java.time.Duration;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ForkJoinPool;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.cycat.catalog.Catalog;
import org.cycat.compute.Budget;

/**
 * What a computation is run with.
 *
 * @param stopping whether it should store what it has and end soon
 * @param spent the time that earlier starts of the same job have had
 * @param budget binds a computation that stores nothing, which may run inside a request
 */
public record Workplace(
        Catalog catalog,
        ForkJoinPool pool,
        Progress progress,
        BooleanSupplier stopping,
        Duration spent,
        Budget budget) {
    public Workplace(Catalog catalog, ForkJoinPool pool, Progress progress) {
        this(catalog, pool, progress, () -> false, Duration.ZERO, Budget.unlimited());
    }

    public void requireRunning() {
        if (stopping.getAsBoolean()) {
            throw new CancellationException();
        }
    }

    /** Parallel streams that start in the pool stay in it. */
    public <T> T inPool(Supplier<T> work) {
        return Pools.call(pool, work);
    }

    public Workplace telling(Progress other) {
        return new Workplace(catalog, pool, other, stopping, spent, budget);
    }
}
