package org.cycat.compute.metric.training;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Comparator;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.cycat.compute.metric.Examples;
import org.cycat.compute.metric.calculus.Complex;
import org.cycat.compute.metric.calculus.Hermitian;
import org.cycat.compute.metric.geometry.Geometry;
import org.cycat.compute.metric.measure.Measures;
import org.cycat.compute.metric.network.Activation;
import org.cycat.compute.metric.network.AdamState;
import org.cycat.compute.metric.network.Architecture;
import org.cycat.compute.metric.network.Network;
import org.cycat.compute.metric.network.PhiModel;
import org.cycat.compute.metric.sampling.Sample;
import org.cycat.compute.metric.sampling.Sampler;
import org.cycat.compute.metric.symmetry.Inputs;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import smile.math.matrix.Matrix;

class BestRecipeTest {
    private static Checkpoint train(String geometry, int epochs) {
        return Training.run(
                Examples.geometry(geometry),
                Examples.plan("best", epochs, LossWeights.PAPER).withMeasures(Measures.CONVERGED_POINTS, 100),
                null,
                TrainingListener.NONE);
    }

    @Test
    void oneEpochOfGaussNewtonLowersSigma() {
        Geometry fermat = Examples.geometry("fermat-quintic");
        Inputs inputs = Examples.invariants(fermat);
        Architecture shape = new Architecture(inputs.size(), 16, 1, Activation.GELU);
        float[] parameters = shape.initialize(1);
        // From φ = 0, as the trainer keeps only metrics that are positive.
        Arrays.fill(parameters, shape.weights(1), parameters.length, 0);
        PhiModel start = new PhiModel(inputs, new Network(shape, parameters));
        try (Trainer trainer = new GaussNewtonTrainer(start, new Sampler(fermat), 1, AdamState.fresh(1e-3))) {
            double before = trainer.validation().sigma();
            trainer.advance(1, 0);
            assertThat(trainer.validation().sigma()).isLessThan(before / 4);
        }
    }

    @Tag("slow")
    @Test
    void itBeatsThePapersBestAndFiniteDifferencesOfPhiConfirmIt() {
        Checkpoint trained = train("fermat-quintic", 12);
        assertThat(trained.measures().sigma().value()).isLessThan(0.0027);
        assertThat(trained.whyNotConverged()).isEmpty();

        Sample sample = Examples.sample(trained.geometry(), 200);
        double[] ratios = IntStream.range(0, sample.size())
                .parallel()
                .mapToDouble(i -> volumeRatio(trained.model(), sample.point(i)))
                .toArray();
        double total =
                IntStream.range(0, ratios.length).mapToDouble(sample::weight).sum();
        double kappa = IntStream.range(0, ratios.length)
                        .mapToDouble(i -> sample.weight(i) * ratios[i])
                        .sum()
                / total;
        double sigma = IntStream.range(0, ratios.length)
                        .mapToDouble(i -> sample.weight(i) * Math.abs(1 - ratios[i] / kappa))
                        .sum()
                / total;
        assertThat(sigma / trained.measures().sigma().value()).isCloseTo(1, within(0.3));
        assertThat(kappa).isCloseTo(0.0176, within(1e-4));
    }

    /** det g/|Ω|² on the Fermat quintic from values of φ alone, with a chart and a Hessian of its own. */
    private static double volumeRatio(PhiModel model, Complex[] point) {
        int[] order = IntStream.range(0, 5)
                .boxed()
                .sorted(Comparator.comparingDouble(i -> -point[i].norm()))
                .mapToInt(i -> i)
                .toArray();
        ToDoubleFunction<double[]> potential = shift -> {
            Complex[] z = point.clone();
            Complex rest = z[order[0]].pow(5);
            for (int a = 0; a < 3; a++) {
                z[order[a + 2]] = z[order[a + 2]].plus(new Complex(shift[2 * a], shift[2 * a + 1]));
                rest = rest.plus(z[order[a + 2]].pow(5));
            }
            z[order[1]] =
                    z[order[1]].times(rest.over(z[order[1]].pow(5)).times(-1).pow(0.2));
            return Math.log(Stream.of(z).mapToDouble(Complex::norm).sum()) / Math.PI
                    + model.evaluate(z, "It").phi();
        };
        double step = 1e-4;
        double[][] second = new double[6][6];
        for (int i = 0; i < 6; i++) {
            for (int j = 0; j <= i; j++) {
                for (int corner = 0; corner < 4; corner++) {
                    double[] shift = new double[6];
                    shift[i] += corner % 2 == 0 ? step : -step;
                    shift[j] += corner < 2 ? step : -step;
                    second[i][j] += (corner % 3 == 0 ? 1 : -1) * potential.applyAsDouble(shift) / (4 * step * step);
                }
                second[j][i] = second[i][j];
            }
        }
        // The Hermitian part of the real Hessian has the determinant (det g)².
        Matrix hermitian = new Matrix(6, 6);
        for (int k = 0; k < 36; k++) {
            int i = k / 6;
            int j = k % 6;
            hermitian.set(i, j, (second[i][j] + ((i + j) % 2 == 0 ? 1 : -1) * second[i ^ 1][j ^ 1]) / 4);
        }
        return Math.sqrt(hermitian.lu().det()) * 25 * Math.pow(point[order[1]].norm(), 4);
    }

    @Tag("slow")
    @Test
    void theFittedReferenceMetricStaysInItsClassAndIsFarCloserThanTheUsualOne() {
        Measures measures = train("1,1,12,28,42", 0).measures();
        assertThat(measures.sigma().value()).isLessThan(0.2);
        assertThat(measures.nonPositive().value()).isZero();
        assertThat(measures.volume().agreesWith(84.0 / (12 * 28 * 42), 3)).isTrue();
    }

    @Test
    void aResidualPullsAMetricThatIsNotPositiveBack() {
        Hermitian indefinite = new Hermitian(new double[] {-0.3, -0.2, 2, 0.1, 0, 0, 0.1, 0, 0});
        assertThat(indefinite.determinant()).isPositive();
        assertThat(Residuals.logDeterminant(indefinite)).isLessThan(-10);
        assertThat(Residuals.cotangent(indefinite).isPositive()).isTrue();
    }
}
