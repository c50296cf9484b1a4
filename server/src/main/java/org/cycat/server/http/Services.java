package org.cycat.server.http;

import java.time.Duration;
import org.cycat.catalog.Catalog;
import org.cycat.catalog.Schema;
import org.cycat.catalog.index.Snapshot;
import org.cycat.fill.Registry;
import org.cycat.fill.computation.Computation;
import org.cycat.fill.computation.Pools;
import org.cycat.fill.computation.Progress;
import org.cycat.fill.computation.Result;
import org.cycat.fill.computation.Workplace;
import org.cycat.server.page.Values;
import org.cycat.web.Frame;

/** What the routes of every feature work with. */
public record Services(Registry registry, Catalog catalog, Gate gate, Admission admission) {
    public Schema schema() {
        return registry.schema();
    }

    /** For a page that is about no family in particular. */
    public Frame frame(String title) {
        return Values.frame(title, snapshot());
    }

    /** Of the first family, whose index is always loaded. */
    public Snapshot snapshot() {
        return catalog.index(schema().families().get(0)).snapshot();
    }

    /** Runs a computation that stores nothing, within what the request may take. */
    public <R extends Result> R compute(Computation<R> computation, Fields given) throws InterruptedException {
        return admission.run(
                given.context(),
                budget -> computation
                        .plan(catalog, given, budget)
                        .run(new Workplace(
                                catalog, Pools.current(), Progress.SILENT, () -> false, Duration.ZERO, budget)));
    }
}
