package org.cycat.compute.metric.training;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.function.DoubleSupplier;
import java.util.stream.IntStream;
import org.cycat.compute.metric.Examples;
import org.cycat.compute.metric.archive.CheckpointFile;
import org.cycat.compute.metric.geometry.Geometry;
import org.cycat.compute.metric.measure.Curvature;
import org.cycat.compute.metric.network.Activation;
import org.cycat.compute.metric.network.PhiModel;
import org.cycat.compute.metric.network.Weights;
import org.cycat.compute.metric.sampling.Sample;
import org.cycat.compute.metric.symmetry.Inputs;
import org.cycat.compute.metric.symmetry.Layer;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class TrainingTest {
    private static final Geometry FERMAT = Examples.geometry("fermat-quintic");

    @Tag("slow")
    @Test
    void aResumedRunEndsExactlyWhereAnUninterruptedOneDoes() {
        Plan plan = Examples.plan("hom+perm+root+spectral", 12, LossWeights.PAPER);
        Checkpoint whole = Training.run(FERMAT, plan, null, TrainingListener.NONE);
        assertThat(whole.measures().sigma().value()).isLessThan(0.15);

        Checkpoint stopped = Training.run(FERMAT, plan, null, new TrainingListener() {
            private int done;

            @Override
            public void progressed(Epoch epoch, Checkpoint unfinished) {
                done = epoch.number();
            }

            @Override
            public boolean stopRequested() {
                return done == 5;
            }
        });
        assertThat(stopped.whyNotConverged()).hasValue("the run was interrupted");
        Checkpoint reloaded = CheckpointFile.read(CheckpointFile.write(stopped));
        Checkpoint resumed = Training.resume(reloaded, plan.goal(), null, TrainingListener.NONE);
        assertThat(resumed.model().network().parameters())
                .isEqualTo(whole.model().network().parameters());
        assertThat(resumed.measures()).isEqualTo(whole.measures());
        assertThat(resumed.history())
                .extracting(Epoch::number)
                .isEqualTo(IntStream.rangeClosed(0, 12).boxed().toList());
    }

    @Tag("slow")
    @Test
    void theTransitionLossMakesADenseModelMoreOfAFunction() {
        double without = Training.run(
                        FERMAT, Examples.plan("dense", 4, new LossWeights(1, 0, 0, 0, 1)), null, TrainingListener.NONE)
                .measures()
                .transition()
                .value();
        double with = Training.run(
                        FERMAT,
                        Examples.plan("dense", 4, new LossWeights(1, 0, 300, 0, 1)),
                        null,
                        TrainingListener.NONE)
                .measures()
                .transition()
                .value();
        assertThat(with).isLessThan(without / 2);
    }

    @Tag("slow")
    @Test
    void theRicciLossAloneLowersTheRicciMeasure() {
        Checkpoint trained = Training.run(
                FERMAT, Examples.plan("spectral", 8, new LossWeights(0, 0, 0, 1, 0)), null, TrainingListener.NONE);
        assertThat(trained.last().ricci())
                .isLessThan(0.9 * trained.history().get(0).ricci());
    }

    @Test
    void theGradientsOfTheRicciAndKahlerClassLossesAgreeWithFiniteDifferences() {
        PhiModel model = Examples.model(
                Inputs.ofLayers(Examples.geometry("tetraquadric"), List.of(Layer.SPECTRAL)), Activation.GELU, 0.1f);
        Sample sample = Examples.sample(model.geometry(), 40);
        List<TrainingPoint> points = TrainingPoint.of(model.inputs(), sample);
        Weights weights = new Weights(model.network());
        Lanes lanes = new Lanes(weights, 3);
        PaperLosses losses = new PaperLosses(model.inputs(), lanes, 1);
        float[] gradient = new float[weights.architecture().parameters()];

        double scalar = losses.addRicci(1, sample.point(0));
        assertThat(scalar
                        / Curvature.at(model, sample.point(0), false)
                                .orElseThrow()
                                .scalar())
                .isCloseTo(1, within(0.03));
        lanes.collect(gradient);
        assertSlope(
                weights,
                gradient,
                () -> Math.abs(Curvature.at(new PhiModel(model.inputs(), weights.snapshot()), sample.point(0), false)
                        .orElseThrow()
                        .scalar()));

        lanes.forward(points, Lanes.descending(losses.kahlerClass(1, points)));
        lanes.collect(gradient);
        assertSlope(
                weights,
                gradient,
                () -> IntStream.range(0, 4)
                                .mapToDouble(a -> Math.abs(PaperLosses.slope(points, lanes.metrics(points), a) - 12))
                                .sum()
                        / 4
                        * points.size());
    }

    /** Along the gradient itself, the slope is its length. */
    private static void assertSlope(Weights weights, float[] gradient, DoubleSupplier loss) {
        double length = Math.sqrt(IntStream.range(0, gradient.length)
                .mapToDouble(k -> (double) gradient[k] * gradient[k])
                .sum());
        float step = (float) (1e-3 / length);
        weights.add(step, gradient);
        double above = loss.getAsDouble();
        weights.add(-2 * step, gradient);
        double below = loss.getAsDouble();
        weights.add(step, gradient);
        assertThat((above - below) / 2e-3 / length).isCloseTo(1, within(0.05));
    }
}
