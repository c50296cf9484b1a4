package org.cycat.server.cli;

import java.util.concurrent.ForkJoinPool;
import org.cycat.catalog.Catalog;
import org.cycat.catalog.entry.Family;
import org.cycat.compute.regression.Experiment;
import org.cycat.fill.Build;

/** For the commands that read models: on first use they are trained, with all that they learn from. */
final class FirstUse {
    private FirstUse() {}

    static void complete(Catalog catalog, Family family, ThreadsOption threads, Console console) {
        if (catalog.models().count(family) == Experiment.ALL.size()) {
            return;
        }
        console.note("The models are not trained yet. That is done once, and takes a few minutes at most.");
        ForkJoinPool pool = threads.newPool();
        VectorModule.load();
        try {
            Build build = new Build(catalog, family, pool, new BuildProgress(console));
            build.links();
            build.bases(false);
            build.models();
        } finally {
            pool.shutdown();
        }
    }
}
