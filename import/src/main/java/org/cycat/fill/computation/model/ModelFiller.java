package org.cycat.fill.computation.model;

import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import org.cycat.catalog.family.weighted.WeightedFamily;
import org.cycat.catalog.record.model.StoredModel;
import org.cycat.compute.Threads;
import org.cycat.compute.regression.Experiment;
import org.cycat.compute.regression.Forecaster;
import org.cycat.compute.regression.Model;
import org.cycat.compute.regression.Target;
import org.cycat.compute.regression.TrainingData;
import org.cycat.fill.computation.Workplace;
import org.jspecify.annotations.Nullable;

/** One run of {@link Models}. Each model is stored as soon as it has been scored. */
record ModelFiller(WeightedFamily family, Workplace at) {
    /** The largest fit holds a design of 7555 × 830 numbers and eight squares of that width, which is about 100 MB. */
    static final long BYTES_EACH_THREAD = 150L << 20;

    private static final long SEED = 2310_03064;
    /** Models are trained again once there are so many times the bases that they saw. */
    private static final double GROWTH = 1.25;

    /** Returns the number of models that it trained: none until there are enough bases, and all that a build computes. */
    int run() {
        List<Model> stored = at.catalog().models().list(family).stream()
                .filter(model -> model.provenance().mergedFrom() == null)
                .map(StoredModel::model)
                .toList();
        boolean outgrown = isOutgrown(stored);
        List<Experiment> missing = Experiment.of(family.variables()).stream()
                .filter(experiment -> outgrown
                        || stored.stream().noneMatch(model -> model.experiment().equals(experiment)))
                .toList();
        TrainingData data = missing.isEmpty() ? null : trainingData();
        if (data == null) {
            return 0;
        }
        Threads.limitBlas();
        at.progress().begin("Training and scoring " + missing.size() + " models.");
        at.progress().advance(0, missing.size(), "");
        // Trials are timed, so they do not run beside the training.
        missing.stream()
                .filter(Experiment::needsTrials)
                .forEach(experiment -> data.runTrials(experiment.ordering(), SEED, at::requireRunning));
        Queue<Model.Trained> successors = new ConcurrentLinkedQueue<>();
        AtomicInteger done = new AtomicInteger();
        Map<Boolean, List<Experiment>> served = missing.stream().collect(Collectors.partitioningBy(Forecaster::uses));
        // Those that users wait for come first.
        for (boolean isServed : List.of(true, false)) {
            served.getOrDefault(isServed, List.of()).parallelStream().forEach(experiment -> {
                at.requireRunning();
                Model.Trained trained = experiment.run(data, SEED);
                if (outgrown) {
                    successors.add(trained);
                } else {
                    at.catalog().models().add(family, trained);
                }
                at.progress().advance(done.incrementAndGet(), missing.size(), "");
            });
        }
        if (outgrown) {
            at.catalog().models().replaceAll(family, List.copyOf(successors));
        }
        return missing.size();
    }

    /** Fourfolds gain bases for as long as the catalog lives. */
    private boolean isOutgrown(List<Model> stored) {
        int seen = stored.stream()
                .filter(model -> model.experiment().target() == Target.LENGTH)
                .mapToInt(Model::examples)
                .max()
                .orElse(0);
        return !family.hasAllBases()
                && seen > 0
                && at.catalog().bases().labels(family, false).size() >= GROWTH * seen;
    }

    private @Nullable TrainingData trainingData() {
        List<TrainingData.Known> known = Models.known(at.catalog(), family);
        if (family.hasAllBases() && at.catalog().links().completeSize(family).orElse(-1) != known.size()) {
            return null;
        }
        TrainingData data = new TrainingData(known);
        return data.isEnough() ? data : null;
    }
}
