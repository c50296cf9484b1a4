package org.cycat.fill;

import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.IntSupplier;
import org.cycat.catalog.Catalog;
import org.cycat.catalog.entry.Family;
import org.cycat.compute.Budget;
import org.cycat.compute.link.Link;
import org.cycat.compute.weights.WeightEnumeration;

/**
 * Fills in what one family lacks. Work is stored as it is finished, so a build that is killed resumes, and a stage that
 * another process is running is waited for, so nothing is done twice.
 */
public final class Build {
    private final Catalog catalog;
    private final Family family;
    private final ForkJoinPool pool;
    private final BuildListener listener;
    private final AtomicBoolean stopped = new AtomicBoolean();

    public Build(Catalog catalog, Family family, ForkJoinPool pool, BuildListener listener) {
        this.catalog = catalog;
        this.family = family;
        this.pool = pool;
        this.listener = listener;
    }

    /** Returns the number of links that had to be computed. */
    public int links() {
        return catalog.links().has(family) ? 0 : exclusively(Stage.LINKS, this::computeLinks);
    }

    private int computeLinks() {
        if (catalog.links().has(family)) {
            return 0;
        }
        listener.progress(Stage.LINKS, 0, 0);
        List<Link> links = pool.submit(() -> WeightEnumeration.calabiYau(family.variables()).parallelStream()
                        .map(Link::of)
                        .toList())
                .join();
        catalog.links().addAll(family, links);
        listener.progress(Stage.LINKS, links.size(), links.size());
        return links.size();
    }

    public int bases(boolean storeCoefficients) {
        return bases(storeCoefficients, Budget.unlimited().bytes());
    }

    /**
     * Returns the number of bases that had to be computed.
     *
     * @param storeCoefficients keep every coefficient, not only those that are costly to compute again
     * @param memory the bytes that the bases in progress may hold together
     */
    public int bases(boolean storeCoefficients, long memory) {
        return exclusively(
                Stage.BASES,
                () -> new BasisFiller(catalog, family, storeCoefficients, memory, listener, stopped).run(pool));
    }

    /** Returns the number of models that had to be trained. They learn from the bases, so those come first. */
    public int models() {
        return exclusively(
                Stage.MODELS,
                () -> pool.submit(new ModelFiller(catalog, family, listener, stopped)::run)
                        .join());
    }

    /** Returns the number of metrics that had to be trained. */
    public int metrics() {
        return exclusively(
                Stage.METRICS,
                () -> pool.submit(() -> MetricFiller.run(catalog, listener, stopped))
                        .join());
    }

    /** Makes a running stage store what it has and end soon. */
    public void stop() {
        stopped.set(true);
    }

    private int exclusively(Stage stage, IntSupplier work) {
        AtomicBoolean told = new AtomicBoolean();
        Runnable whileWaiting = () -> {
            if (stopped.get()) {
                throw new CancellationException();
            }
            if (!told.getAndSet(true)) {
                listener.waiting(stage);
            }
        };
        try (Closeable lock = catalog.folder().lock("build-" + family + "-" + stage, whileWaiting)) {
            return work.getAsInt();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
