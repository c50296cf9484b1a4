package org.cycat.compute.regression;

import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.cycat.compute.weights.WeightSystem;
import smile.validation.metric.MAD;
import smile.validation.metric.R2;

/** Scores a learner on examples that it did not see. The learner gets only training examples, so all its tuning is inside. */
record CrossValidation(Target target, Function<Dataset, Regressor> learner) {
    static final int FOLDS = 5;

    private static final double HARDEST = 0.05;

    record Result(Map<Metric, Score> scores, List<Model.HeldOut> heldOut) {}

    private record Test(Map<Metric, Double> metrics, List<Model.HeldOut> heldOut, double flagged) {}

    Result run(Dataset data, long seed) {
        List<Dataset> folds = data.folds(FOLDS, seed);
        List<Test> tests = IntStream.range(0, FOLDS)
                .parallel()
                .mapToObj(fold -> test(Dataset.without(folds, fold), folds.get(fold)))
                .toList();
        Map<Metric, Score> scores = new EnumMap<>(Metric.class);
        for (Metric metric : tests.get(0).metrics().keySet()) {
            scores.put(
                    metric,
                    Score.of(tests.stream()
                            .mapToDouble(test ->
                                    Objects.requireNonNull(test.metrics().get(metric)))
                            .toArray()));
        }
        return new Result(
                scores, tests.stream().flatMap(test -> test.heldOut().stream()).toList());
    }

    /** Extrapolation: the examples with the largest values are held out, with all permutations of their systems. */
    Map<Metric, Score> onHardest(Dataset data) {
        Set<WeightSystem> hardest = data.examples().stream()
                .sorted(Comparator.comparingDouble(example -> -example.value()))
                .limit(Math.round(HARDEST * data.size()))
                .map(example -> example.weights().normalized())
                .collect(Collectors.toSet());
        Predicate<Dataset.Example> isHard =
                example -> hardest.contains(example.weights().normalized());
        Test test = test(data.where(isHard.negate()), data.where(isHard));
        Map<Metric, Score> scores = new EnumMap<>(Metric.class);
        scores.put(
                Metric.HARDEST_MAE,
                new Score(Objects.requireNonNull(test.metrics().get(Metric.MAE)), null));
        Double coverage = test.metrics().get(Metric.COVERAGE);
        if (coverage != null) {
            scores.put(Metric.HARDEST_COVERAGE, new Score(coverage, null));
            scores.put(Metric.HARDEST_FLAGGED, new Score(test.flagged(), null));
        }
        return scores;
    }

    private Test test(Dataset training, Dataset unseen) {
        Regressor regressor = learner.apply(training);
        double[] truth = unseen.values();
        int n = truth.length;
        Map<Metric, Double> metrics = new EnumMap<>(Metric.class);
        double[] predicted;
        double flagged = 0;
        if (regressor instanceof KernelModel kernel) {
            List<Estimate> estimates =
                    Arrays.stream(unseen.features()).map(kernel::estimate).toList();
            predicted = estimates.stream().mapToDouble(Estimate::value).toArray();
            metrics.put(Metric.COVERAGE, share(n, i -> estimates.get(i).covers(truth[i])));
            flagged = share(n, i -> estimates.get(i).outside());
        } else {
            predicted = Arrays.stream(unseen.features())
                    .mapToDouble(regressor::predict)
                    .toArray();
        }
        metrics.put(Metric.R2, R2.of(truth, predicted));
        metrics.put(Metric.MAE, MAD.of(truth, predicted));
        if (target == Target.NU || target == Target.NU_TWO_CLASSES) {
            // ν is odd, so its values are two apart.
            double halfStep = target == Target.NU ? 1 : 0.5;
            metrics.put(Metric.ACCURACY, share(n, i -> Math.abs(predicted[i] - truth[i]) < halfStep));
        }
        return new Test(
                metrics,
                IntStream.range(0, n)
                        .mapToObj(
                                i -> new Model.HeldOut(unseen.examples().get(i).weights(), truth[i], predicted[i]))
                        .toList(),
                flagged);
    }

    private static double share(int count, IntPredicate holds) {
        return (double) IntStream.range(0, count).filter(holds).count() / count;
    }
}
