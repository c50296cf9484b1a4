package org.cycat.fill.computation.metric;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.cycat.catalog.Catalog;
import org.cycat.catalog.Schema;
import org.cycat.compute.Budget;
import org.cycat.compute.metric.geometry.Geometry;
import org.cycat.compute.metric.sampling.Dataset;
import org.cycat.compute.metric.training.Plan;
import org.cycat.fill.audit.Auditor;
import org.cycat.fill.computation.Computation;
import org.cycat.fill.computation.Division;
import org.cycat.fill.computation.Stage;
import org.cycat.fill.computation.Task;
import org.cycat.fill.parameter.Arguments;
import org.cycat.fill.parameter.Parameter;

/** Trains a Ricci-flat metric on one geometry. The same run, if it is unfinished, is resumed. */
public final class MetricTraining implements Computation<MetricRun.Trained> {
    @Override
    public String summary() {
        return "Train a metric, and store its checkpoint in the catalog.";
    }

    @Override
    public List<Parameter<?>> parameters(Schema schema) {
        return Parameter.union(Stream.of(
                List.of(GeometryNames.GEOMETRY, GeometryNames.POLYNOMIAL, GeometryNames.KAHLER),
                TrainingSettings.OF_PLAN,
                List.of(TrainingSettings.DATASET)));
    }

    @Override
    public Task<MetricRun.Trained> plan(Catalog catalog, Arguments given, Budget budget) {
        Plan plan = TrainingSettings.plan(given);
        Geometry geometry = GeometryNames.find(catalog.cicys()::find, given, budget);
        Dataset dataset = TrainingSettings.dataset(geometry, given);
        return new Task<>("Metric on", geometry.name(), at -> new MetricRun(at).resumeOrTrain(geometry, plan, dataset));
    }

    @Override
    public Class<MetricSummary> replyType() {
        return MetricSummary.class;
    }

    @Override
    public List<Auditor> auditors() {
        return List.of(new CheckpointAuditor());
    }

    @Override
    public Optional<Stage> stage() {
        return Optional.of(new MetricStage(this));
    }

    @Override
    public Optional<Division> division() {
        return Optional.of(new MetricDivision(this));
    }

    @Override
    public String toString() {
        return "training";
    }
}
