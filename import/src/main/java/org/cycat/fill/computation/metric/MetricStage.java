package org.cycat.fill.computation.metric;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.cycat.catalog.Catalog;
import org.cycat.catalog.family.Family;
import org.cycat.catalog.family.weighted.WeightedFamily;
import org.cycat.catalog.record.metric.StoredMetric;
import org.cycat.compute.metric.geometry.Geometries;
import org.cycat.compute.metric.training.Recipe;
import org.cycat.fill.computation.Progress;
import org.cycat.fill.computation.Stage;
import org.cycat.fill.computation.Workplace;
import org.cycat.fill.parameter.Arguments;

/** Trains the metrics that every catalog has: the four built-in geometries, and six well-known weighted ones. */
record MetricStage(MetricTraining training) implements Stage {
    /** With their measures, all ten take under five minutes on two cores. */
    private static final List<Usual> USUAL = List.of(
            new Usual("fermat-quintic", 15),
            new Usual("z5z5-quintic", 25),
            new Usual("tetraquadric", 35),
            new Usual("cubic-pair", 20),
            new Usual("1-1-1-1-2", 12),
            new Usual("1-1-1-1-4", 12),
            new Usual("1-1-1-2-5", 12),
            new Usual("1-1-2-2-2", 12),
            new Usual("1-1-2-2-6", 12),
            new Usual("1-1-1-6-9", 15));
    /** Making a weighted geometry takes a Gröbner basis, so it waits until one is needed. */
    private static final Map<String, String> FINGERPRINTS = new ConcurrentHashMap<>();

    private record Usual(String name, int seconds) {
        Arguments arguments() {
            return Arguments.NONE
                    .with(GeometryNames.GEOMETRY, name)
                    .with(TrainingSettings.SECONDS, Integer.toString(seconds))
                    .with(TrainingSettings.CURVATURE_POINTS, "1000");
        }

        Stream<StoredMetric> runs(List<StoredMetric> stored) {
            return stored.stream()
                    .filter(metric -> metric.recipe().equals(Recipe.BEST)
                            && metric.fingerprint()
                                    .equals(FINGERPRINTS.computeIfAbsent(
                                            name,
                                            unused -> Geometries.find(name).fingerprint())));
        }
    }

    @Override
    public boolean appliesTo(Family family) {
        return family.equals(WeightedFamily.CY3);
    }

    /** Whether each has been trained to its end. */
    @Override
    public boolean isDone(Catalog catalog, Family family) {
        List<StoredMetric> stored = catalog.metrics().list();
        return USUAL.stream().allMatch(usual -> usual.runs(stored).anyMatch(metric -> metric.scores() != null));
    }

    /** A run that did not converge, on a busy machine say, is tried again by the next build. */
    @Override
    public int fill(Family family, Arguments given, Workplace at) {
        List<StoredMetric> stored = at.catalog().metrics().list();
        List<Usual> pending = USUAL.stream()
                .filter(usual -> usual.runs(stored).noneMatch(metric -> metric.problem() == null))
                .toList();
        if (!pending.isEmpty()) {
            at.progress().begin("Training " + pending.size() + " metrics.");
            at.progress().advance(0, pending.size(), "");
        }
        for (int done = 0; done < pending.size(); done++) {
            training.plan(at.catalog(), pending.get(done).arguments(), at.budget())
                    .run(at.telling(Progress.SILENT));
            at.requireRunning();
            at.progress().advance(done + 1, pending.size(), "");
        }
        return pending.size();
    }

    @Override
    public String toString() {
        return "metrics";
    }
}
