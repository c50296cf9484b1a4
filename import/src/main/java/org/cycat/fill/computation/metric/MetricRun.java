package org.cycat.fill.computation.metric;

import java.util.Objects;
import java.util.function.Function;
import org.cycat.catalog.record.metric.MetricStore;
import org.cycat.catalog.record.metric.StoredMetric;
import org.cycat.compute.metric.geometry.Geometry;
import org.cycat.compute.metric.sampling.Dataset;
import org.cycat.compute.metric.training.Checkpoint;
import org.cycat.compute.metric.training.Epoch;
import org.cycat.compute.metric.training.Goal;
import org.cycat.compute.metric.training.Plan;
import org.cycat.compute.metric.training.Training;
import org.cycat.compute.metric.training.TrainingListener;
import org.cycat.fill.computation.Result;
import org.cycat.fill.computation.Workplace;
import org.cycat.fill.parameter.Numbers;
import org.jspecify.annotations.Nullable;

/** One training whose checkpoints go into the catalog as it proceeds, so that a kill loses only its last seconds. */
public final class MetricRun {
    private static final double SAVE_SECONDS = 5;
    private static final int PERCENT = 100;

    /** A stored checkpoint with its record. */
    public record Trained(StoredMetric stored, Checkpoint checkpoint) implements Result {
        @Override
        public String summary() {
            return "The checkpoint %s is stored: %s.".formatted(stored.id(), stored.status());
        }

        @Override
        public MetricSummary reply() {
            return MetricSummary.of(stored);
        }
    }

    private final Workplace at;
    private final MetricStore metrics;
    private @Nullable String saved;
    private double savedAt;

    public MetricRun(Workplace at) {
        this.at = at;
        metrics = at.catalog().metrics();
    }

    /** Goes on with the same run, if it was begun here and is unfinished: this geometry by this name, and this plan. */
    public Trained resumeOrTrain(Geometry geometry, Plan plan, @Nullable Dataset dataset) {
        String fingerprint = geometry.fingerprint();
        return metrics.list().stream()
                .filter(metric -> metric.scores() == null
                        && metric.wasTrainedHere()
                        && metric.geometry().equals(geometry.name())
                        && metric.seed() == plan.seed()
                        && metric.fingerprint().equals(fingerprint))
                .map(metrics::read)
                .filter(run -> run.plan().equals(plan)
                        && Objects.equals(run.dataset(), dataset == null ? null : dataset.digest()))
                .findFirst()
                .map(run -> resume(run, plan.goal(), dataset))
                .orElseGet(() -> follow(listener -> Training.run(geometry, plan, dataset, listener)));
    }

    /** A finished checkpoint stays as it is, since it may be cited, and the result is a new one. */
    public Trained resume(Checkpoint checkpoint, Goal goal, @Nullable Dataset dataset) {
        if (checkpoint.measures() == null) {
            metrics.find(checkpoint.id()).ifPresent(this::goOnFrom);
        }
        savedAt = checkpoint.last().seconds();
        return follow(listener -> Training.resume(checkpoint, goal, dataset, listener));
    }

    private Trained follow(Function<TrainingListener, Checkpoint> training) {
        at.progress().begin("Finding symmetries and drawing points.");
        return store(at.inPool(() -> training.apply(new Follower())));
    }

    private Trained store(Checkpoint checkpoint) {
        StoredMetric stored = metrics.add(checkpoint, saved, null);
        goOnFrom(stored);
        return new Trained(stored, checkpoint);
    }

    private void goOnFrom(StoredMetric stored) {
        saved = stored.id();
        savedAt = stored.seconds();
        at.progress().saved(stored.id());
    }

    private final class Follower implements TrainingListener {
        private boolean warned;

        @Override
        public void progressed(Epoch epoch, Checkpoint unfinished) {
            if (!warned && unfinished.singularPoint() != null) {
                at.progress()
                        .warn("This manifold is " + Places.singularity(unfinished.singularPoint())
                                + ". The checkpoint will say so.");
            }
            warned = true;
            if (epoch.number() > 0 && epoch.seconds() - savedAt >= SAVE_SECONDS) {
                store(unfinished);
            }
            at.progress()
                    .advance(
                            (long) ((PERCENT - 1) * unfinished.plan().goal().spent(epoch)),
                            PERCENT,
                            "epoch %d, σ %s".formatted(epoch.number(), Numbers.digits(epoch.sigma(), 3)));
        }

        @Override
        public boolean stopRequested() {
            return at.stopping().getAsBoolean();
        }

        @Override
        public void measuring() {
            at.progress().advance(PERCENT - 1, PERCENT, "measuring");
        }
    }
}
