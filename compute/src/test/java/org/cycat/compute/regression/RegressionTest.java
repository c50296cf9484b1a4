package org.cycat.compute.regression;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.cycat.compute.weights.WeightSystem;
import org.junit.jupiter.api.Test;
import smile.math.MathEx;

class RegressionTest {
    private static final KernelRidge RIDGE = new KernelRidge(60, 0, 0);

    /** Two features between 0 and 1, and a value that depends on them. The weights only tell the examples apart. */
    private static Dataset sample(long seed, int size, ToDoubleFunction<double[]> logarithm, double noise) {
        Random random = new Random(seed);
        return new Dataset(IntStream.range(0, size)
                .mapToObj(k -> {
                    double[] x = random.doubles(2).toArray();
                    return new Dataset.Example(
                            WeightSystem.calabiYau(1, 1, 1, 1, k + 1),
                            x,
                            Math.exp(logarithm.applyAsDouble(x) + noise * random.nextGaussian()));
                })
                .toList());
    }

    private static double smooth(double[] x) {
        return 3 * x[0] + Math.sin(4 * x[1]);
    }

    @Property(tries = 5, seed = "1")
    void intervalsCoverNineInTenOfFreshExamples(@ForAll int seed) {
        KernelModel model = RIDGE.fit(sample(seed, 2000, RegressionTest::smooth, 0.1), seed);
        List<Dataset.Example> fresh =
                sample(seed + 1L, 4000, RegressionTest::smooth, 0.1).examples();
        assertThat(fresh.stream()
                        .filter(example -> model.estimate(example.features()).covers(example.value()))
                        .count())
                .isBetween(3500L, 3700L);
        // Normal noise of 0.1 has 90% of its mass within 0.164.
        Estimate middle = model.estimate(new double[] {0.5, 0.5});
        assertThat(Math.log(middle.high() / middle.value())).isCloseTo(0.164, within(0.025));
    }

    @Test
    void anInputUnlikeTheTrainingDataIsFlaggedAndNoTrainingExampleIs() {
        Dataset data = sample(1, 500, RegressionTest::smooth, 0.1);
        KernelModel model = RIDGE.fit(data, 1);
        assertThat(data.examples())
                .noneMatch(example -> model.estimate(example.features()).outside());
        assertThat(model.estimate(new double[] {0.5, 1.6}).outside()).isTrue();
        Estimate absurd = model.estimate(new double[] {1e6, -1e6});
        assertThat(absurd.outside()).isTrue();
        assertThat(absurd.high()).isFinite();
    }

    @Test
    void aReloadedModelPredictsIdentically() {
        KernelModel model = RIDGE.fit(sample(1, 300, RegressionTest::smooth, 0.1), 1);
        KernelModel reloaded = KernelModel.decode(model.encode());
        assertThat(sample(2, 100, RegressionTest::smooth, 0).examples())
                .allMatch(example -> reloaded.estimate(example.features()).equals(model.estimate(example.features())));
    }

    @Test
    void aModelWrittenFromTheDocumentedFormatPredictsAsDocumented() {
        ByteBuffer bytes = ByteBuffer.allocate(6 * 4 + 13 * 8);
        for (double[] vector : new double[][] {{2}, {-1, 0, 0, 0, 9, 0.1}, {10}, {0.5}, {3, 0.25, 1}, {0}}) {
            bytes.putInt(vector.length);
            Arrays.stream(vector).forEach(bytes::putDouble);
        }
        // The feature 14 is standardized to 2, at the squared distance 4 from the centre.
        double fitted = 3 * Math.exp(-1) + 0.25 * 2 + 1;
        Estimate estimate = KernelModel.decode(bytes.array()).estimate(new double[] {14});
        assertThat(estimate.value()).isCloseTo(Math.exp(fitted) - 2, within(1e-12));
        assertThat(estimate.high()).isCloseTo(Math.exp(fitted + Math.exp(-1)) - 2, within(1e-12));
    }

    @Test
    void crossValidationGivesNoCreditForRemembering() {
        Dataset noise = sample(1, 500, x -> 0, 0.3);
        CrossValidation.Result result = new CrossValidation(
                        Target.LENGTH,
                        training -> features -> training.examples().stream()
                                .min(Comparator.comparingDouble(
                                        example -> MathEx.distance(example.features(), features)))
                                .orElseThrow()
                                .value())
                .run(noise, 1);
        assertThat(result.scores())
                .hasEntrySatisfying(Metric.R2, score -> assertThat(score.mean()).isNegative());
        assertThat(result.heldOut())
                .extracting(Model.HeldOut::weights)
                .hasSize(500)
                .doesNotHaveDuplicates();
    }

    @Property(tries = 20, seed = "1")
    void permutationsShareAFoldAndSoDoThePapersOpenSix(@ForAll long seed) {
        List<Dataset.Example> examples = new ArrayList<>();
        Paper.TABLE_1.forEach(row -> examples.add(new Dataset.Example(row.weights(), new double[0], -1)));
        for (int k = 2; k < 52; k++) {
            examples.add(new Dataset.Example(WeightSystem.calabiYau(1, 1, 1, 1, k), new double[0], k));
            examples.add(new Dataset.Example(WeightSystem.calabiYau(1, k, 1, 1, 1), new double[0], k));
        }
        List<Dataset> folds = new Dataset(examples).folds(5, seed);
        assertThat(folds).allMatch(fold -> fold.size() >= 20);
        assertThat(folds.stream().flatMap(fold -> fold.commonestValues().stream()))
                .hasSize(51)
                .doesNotHaveDuplicates();
    }

    @Test
    void equation20GivesThePapersTable() {
        assertThat(Paper.TABLE_1)
                .allSatisfy(row -> assertThat(Paper.EQUATION_20.at(Features.raw(row.weights())))
                        .isCloseTo(row.formulaHodge(), within(1.0)));
    }

    @Test
    void aSeedFixesTheNetwork() {
        Dataset data = new Dataset(sample(1, 200, RegressionTest::smooth, 0).examples().stream()
                .map(example ->
                        new Dataset.Example(example.weights(), Features.raw(example.weights()), example.value()))
                .toList());
        double[] input = {1, 1, 1, 1, 7};
        assertThat(PaperNetwork.regressor(data, 1).predict(input))
                .isEqualTo(PaperNetwork.regressor(data, 1).predict(input))
                .isNotEqualTo(PaperNetwork.regressor(data, 2).predict(input));
    }
}
