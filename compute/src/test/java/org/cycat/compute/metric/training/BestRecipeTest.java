package org.cycat.compute.metric.training;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.Arrays;
import java.util.Comparator;
import java.util.Random;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.cycat.compute.metric.Examples;
import org.cycat.compute.metric.archive.CheckpointFile;
import org.cycat.compute.metric.calculus.Complex;
import org.cycat.compute.metric.calculus.Hermitian;
import org.cycat.compute.metric.geometry.Geometry;
import org.cycat.compute.metric.geometry.SectionPotential;
import org.cycat.compute.metric.geometry.Sections;
import org.cycat.compute.metric.measure.Measures;
import org.cycat.compute.metric.network.Activation;
import org.cycat.compute.metric.network.AdamState;
import org.cycat.compute.metric.network.Architecture;
import org.cycat.compute.metric.network.Network;
import org.cycat.compute.metric.network.PhiModel;
import org.cycat.compute.metric.sampling.Sample;
import org.cycat.compute.metric.sampling.Sampler;
import org.cycat.compute.metric.symmetry.AlgebraicShape;
import org.cycat.compute.metric.symmetry.Inputs;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import smile.math.matrix.Matrix;
import smile.math.special.Beta;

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

    /** The bounds are about ten times what is reached. */
    @ParameterizedTest
    @CsvSource({"1-1-1, 3, 1e-10", "1-1-1-1, 4, 2e-5", "fermat-quintic, 3, 5e-4", "1-1-1-1-1-1, 1, 3e-3"})
    @Tag("slow")
    void anAlgebraicPotentialConvergesAndFiniteDifferencesOfPhiConfirmIt(String geometry, int epochs, double bound) {
        Checkpoint trained = train(geometry, epochs);
        assertThat(trained.model().algebraic()).isPresent();
        assertThat(trained.measures().sigma().value()).isLessThan(bound);
        assertThat(trained.whyNotConverged()).isEmpty();
        assertThat(trained.stop()).isEqualTo(Stop.EPOCHS);

        Sample sample = Examples.sample(trained.geometry(), 50);
        double kappa = trained.measures().kappa().value();
        assertThat(IntStream.range(0, sample.size())
                        .parallel()
                        .mapToDouble(i -> Math.abs(1 - volumeRatio(trained.model(), sample.point(i)) / kappa))
                        .average()
                        .orElseThrow())
                .isLessThan(bound + 1e-6);
    }

    @ParameterizedTest
    @ValueSource(strings = {"1-1-1", "1-1-1-1", "fermat-quintic", "1-1-1-1-1-1"})
    void finiteDifferencesOfPhiGiveTheVolumeFormOfANetworkOnFeaturesAndSections(String name) {
        Geometry fermat = Examples.geometry(name);
        Inputs features = Examples.invariants(fermat);
        Sections sections = new Sections(fermat.ambient(), Sections.basis(fermat, 2));
        float[] matrix = new float[sections.size() * (sections.size() + 1)];
        Random random = new Random(1);
        for (int k = 0; k < matrix.length; k++) {
            matrix[k] = random.nextFloat(-1, 1);
        }
        Inputs inputs = new Inputs(
                features.reference(), features.stack(), features.program(), new SectionPotential(sections, matrix));
        PhiModel model = Examples.model(inputs, Activation.GELU, 0.001f);
        Sample sample = Examples.sample(model.geometry(), 3);

        for (int i = 0; i < sample.size(); i++) {
            assertThat(volumeRatio(model, sample.point(i))
                            / model.at(sample.point(i)).volumeRatio())
                    .isCloseTo(1, within(1e-5));
        }
    }

    @Test
    void anEllipticCurveComesOutFlatAndTheRunEndsThere() {
        Checkpoint flat = train("1,1,1", 1000);

        assertThat(flat.measures().sigma().value()).isLessThan(1e-13);
        assertThat(flat.stop()).isEqualTo(Stop.STALL);
        // The area of C/Λ for Ω = dx/3y² on x³ + y³ = 1 is √3·B(⅓,⅓)²/18, and the volume of g is 3.
        double area = Math.sqrt(3) * Math.pow(Beta.beta(1.0 / 3, 1.0 / 3), 2) / 18;
        assertThat(flat.measures().kappa().value()).isCloseTo(3 / area, within(1e-9));
    }

    @Test
    void aRunStopsAtItsTargetAndGoesOnFromItsDegree() {
        Plan plan =
                Plan.of(Recipe.BEST, 1, Goal.of(Recipe.BEST, 100, null, 1e-4)).withMeasures(100, 100);
        Checkpoint first = CheckpointFile.read(
                CheckpointFile.write(Training.run(Examples.geometry("1,1,1,1"), plan, null, TrainingListener.NONE)));
        Checkpoint second = Training.resume(
                first, Goal.of(Recipe.BEST, 2, null, null).after(first.last()), null, TrainingListener.NONE);

        assertThat(first.stop()).isEqualTo(Stop.TARGET);
        assertThat(second.model().algebraic().orElseThrow().degree())
                .isEqualTo(first.model().algebraic().orElseThrow().degree() + 2);
        assertThat(second.last().sigma()).isLessThan(first.last().sigma() / 3);
    }

    @Test
    @Tag("slow")
    void withoutSymmetryAllSectionsAreFittedAndDoublePrecisionConfirmsIt() {
        Checkpoint trained = Training.run(
                Examples.generic("4"), Examples.plan("best", 4, LossWeights.PAPER), null, TrainingListener.NONE);
        Checkpoint read = CheckpointFile.read(CheckpointFile.write(trained));

        // A quartic surface has 2k² + 2 sections of degree k.
        assertThat(read.model().algebraic()).hasValue(new AlgebraicShape(5, 52 * 52));
        assertThat(read.id()).isEqualTo(trained.id());
        assertThat(read.measuredAgain().measures()).isEqualTo(trained.measures());
        assertThat(trained.measures().sigma().value())
                .isLessThan(trained.history().get(0).sigma() / 5)
                .isCloseTo(trained.last().sigma(), withinPercentage(30));
        assertThat(trained.measures().volume().agreesWith(4, 3.5)).isTrue();
        assertThat(trained.last().volume()).isCloseTo(4, withinPercentage(8));
    }

    /** det g/|Ω|² on a Fermat hypersurface from values of φ alone, with a chart and a Hessian of its own. */
    private static double volumeRatio(PhiModel model, Complex[] point) {
        int degree = point.length;
        int axes = 2 * (degree - 2);
        int[] order = IntStream.range(0, degree)
                .boxed()
                .sorted(Comparator.comparingDouble(i -> -point[i].norm()))
                .mapToInt(i -> i)
                .toArray();
        ToDoubleFunction<double[]> potential = shift -> {
            Complex[] z = point.clone();
            Complex rest = z[order[0]].pow(degree);
            for (int a = 0; a < degree - 2; a++) {
                z[order[a + 2]] = z[order[a + 2]].plus(new Complex(shift[2 * a], shift[2 * a + 1]));
                rest = rest.plus(z[order[a + 2]].pow(degree));
            }
            z[order[1]] = z[order[1]].times(
                    rest.over(z[order[1]].pow(degree)).times(-1).pow(1.0 / degree));
            return Math.log(Stream.of(z).mapToDouble(Complex::norm).sum()) / Math.PI
                    + model.evaluate(z, "It").phi();
        };
        double step = 1e-4;
        double[][] second = new double[axes][axes];
        for (int i = 0; i < axes; i++) {
            for (int j = 0; j <= i; j++) {
                for (int corner = 0; corner < 4; corner++) {
                    double[] shift = new double[axes];
                    shift[i] += corner % 2 == 0 ? step : -step;
                    shift[j] += corner < 2 ? step : -step;
                    second[i][j] += (corner % 3 == 0 ? 1 : -1) * potential.applyAsDouble(shift) / (4 * step * step);
                }
                second[j][i] = second[i][j];
            }
        }
        // The Hermitian part of the real Hessian has the determinant (det g)².
        Matrix hermitian = new Matrix(axes, axes);
        for (int k = 0; k < axes * axes; k++) {
            int i = k / axes;
            int j = k % axes;
            hermitian.set(i, j, (second[i][j] + ((i + j) % 2 == 0 ? 1 : -1) * second[i ^ 1][j ^ 1]) / 4);
        }
        return Math.sqrt(hermitian.lu().det()) * degree * degree * Math.pow(point[order[1]].norm(), degree - 1);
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
