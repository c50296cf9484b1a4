package org.cycat.fill.computation.metric;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.cycat.catalog.Catalog;
import org.cycat.catalog.family.Family;
import org.cycat.catalog.family.cicy.CicyFamily;
import org.cycat.catalog.family.weighted.WeightedFamily;
import org.cycat.catalog.index.Matches;
import org.cycat.catalog.query.SortOrder;
import org.cycat.catalog.record.metric.MetricStore;
import org.cycat.catalog.record.metric.StoredMetric;
import org.cycat.compute.BadInputException;
import org.cycat.compute.metric.archive.CheckpointFile;
import org.cycat.compute.metric.geometry.Geometry;
import org.cycat.compute.metric.training.Goal;
import org.cycat.compute.metric.training.Plan;
import org.cycat.fill.computation.Division;
import org.cycat.fill.computation.Item;
import org.cycat.fill.computation.Progress;
import org.cycat.fill.computation.Result;
import org.cycat.fill.computation.Workload;
import org.cycat.fill.computation.Workplace;
import org.cycat.fill.parameter.Arguments;
import org.cycat.fill.parameter.Parameter;
import org.cycat.fill.parameter.Scope;

/** Metrics on a cluster: one training for each entry, at a fixed allowance. */
record MetricDivision(MetricTraining training) implements Division {
    /** Allowances for what a metric takes beside its training: the geometry, and the final measures. */
    private static final double MEASURING_SECONDS = 20;

    private static final double UPPER_MEASURING_SECONDS = 60;

    /** A generic CICY has every monomial, and many have far more coordinates than a weighted hypersurface. */
    private static final double CICY_MEASURING_SECONDS = 60;

    private static final double UPPER_CICY_MEASURING_SECONDS = 600;
    private static final long METRIC_BYTES = 256L << 20;

    private static final Duration BETWEEN_SAVES = Duration.ofSeconds(20);

    @Override
    public boolean appliesTo(Family family) {
        return family instanceof WeightedFamily || family.equals(CicyFamily.CICY);
    }

    @Override
    public List<Parameter<?>> taskSettings() {
        return TrainingSettings.OF_PLAN;
    }

    @Override
    public boolean sharesCpus() {
        return true;
    }

    @Override
    public long megabytesBesideHeap() {
        return 768;
    }

    /** An entry is done once it has a converged metric of the recipe. A CICY travels as text, since a task has no list. */
    @Override
    public Workload workload(Catalog catalog, Scope scope, Arguments given) {
        Plan plan = TrainingSettings.plan(given);
        double seconds = plan.goal().seconds();
        if (seconds >= Goal.MAX_SECONDS) {
            throw new BadInputException("Give --seconds too, since tasks ask for their time by it.");
        }
        boolean weighted = scope.family() instanceof WeightedFamily;
        Set<String> done = catalog.metrics().list().stream()
                .filter(metric -> metric.problem() == null && metric.recipe().equals(plan.recipe()))
                .map(weighted ? StoredMetric::label : StoredMetric::fingerprint)
                .filter(Objects::nonNull)
                .collect(Collectors.toSet());
        Matches matches = catalog.index(scope.family()).refresh().search(scope.query(), SortOrder.NATURAL);
        List<Item> items = new ArrayList<>();
        List<String> notes = new ArrayList<>();
        for (int row = 0; row < matches.size(); row++) {
            String label = matches.label(row);
            try {
                // A weighted geometry takes a Gröbner basis to make, which is work for the nodes.
                Geometry geometry = weighted
                        ? null
                        : GeometryNames.of(
                                catalog.cicys().find(Integer.parseInt(label)).orElseThrow());
                if (!done.contains(geometry == null ? label : geometry.fingerprint())) {
                    items.add(new Item(
                            label,
                            geometry == null ? label : geometry.text(),
                            seconds + (weighted ? MEASURING_SECONDS : CICY_MEASURING_SECONDS),
                            seconds + (weighted ? UPPER_MEASURING_SECONDS : UPPER_CICY_MEASURING_SECONDS),
                            METRIC_BYTES));
                }
            } catch (BadInputException refused) {
                notes.add("The entry %s is left out. %s".formatted(label, refused.getMessage()));
            }
        }
        return new Workload(items, notes);
    }

    @Override
    public void compute(Family family, Share share, Arguments given, Workplace at) {
        MetricStore metrics = at.catalog().metrics();
        for (Item item : share.items()) {
            try {
                share.saved(item).ifPresent(state -> metrics.add(CheckpointFile.read(state), null, null));
                Result trained = training.plan(
                                at.catalog(), given.with(GeometryNames.GEOMETRY, item.input()), at.budget())
                        .run(at.telling(new Saver(metrics, state -> share.save(item, state))));
                at.progress().warn(item.label() + ": " + trained.summary());
                share.finished(item);
            } catch (RuntimeException e) {
                share.failed(item.label(), e);
            }
        }
    }

    /** The task's catalog is lost with its node, so a training also leaves its state in the run's folder. */
    private static final class Saver implements Progress {
        private final MetricStore metrics;
        private final Consumer<byte[]> save;
        private long last = System.nanoTime() - BETWEEN_SAVES.toNanos();

        Saver(MetricStore metrics, Consumer<byte[]> save) {
            this.metrics = metrics;
            this.save = save;
        }

        @Override
        public void saved(String id) {
            if (System.nanoTime() - last >= BETWEEN_SAVES.toNanos()) {
                last = System.nanoTime();
                metrics.find(id)
                        .filter(metric -> metric.scores() == null)
                        .map(metrics::file)
                        .ifPresent(save);
            }
        }
    }

    @Override
    public String toString() {
        return "metrics";
    }
}
