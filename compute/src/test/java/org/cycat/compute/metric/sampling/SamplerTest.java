package org.cycat.compute.metric.sampling;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.concurrent.ForkJoinPool;
import org.cycat.compute.metric.Examples;
import org.cycat.compute.metric.calculus.Jet;
import org.cycat.compute.metric.geometry.Frame;
import org.cycat.compute.metric.geometry.Geometry;
import org.cycat.compute.metric.geometry.ReferenceMetric;
import org.cycat.compute.metric.measure.Estimate;
import org.cycat.compute.metric.measure.Measures;
import org.cycat.compute.metric.network.Activation;
import org.cycat.compute.metric.network.Architecture;
import org.cycat.compute.metric.network.Network;
import org.cycat.compute.metric.network.PhiModel;
import org.cycat.compute.metric.symmetry.Inputs;
import org.cycat.compute.weights.WeightParser;
import org.cycat.compute.weights.WeightSystem;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SamplerTest {
    private static Measures reference(Geometry geometry, int points, int curvaturePoints) {
        Inputs inputs = Inputs.ofLayers(geometry, List.of());
        Architecture shape = new Architecture(inputs.size(), 16, 1, Activation.TANH);
        PhiModel zero = new PhiModel(inputs, new Network(shape, new float[shape.parameters()]));
        return Measures.of(
                zero,
                Examples.sample(geometry, points),
                curvaturePoints,
                !geometry.ambient().isWeighted());
    }

    /** The first rows of Tables 1 and 2 of arXiv:2407.06914, and cymetric's κ. */
    @Tag("slow")
    @Test
    void fubiniStudyHasThePublishedMeasures() {
        Measures quintic = reference(Examples.geometry("fermat-quintic"), 30_000, 12_000);
        assertThat(quintic.sigma().value()).isCloseTo(0.3720, within(0.006));
        assertThat(quintic.ricci().value()).isCloseTo(0.6919, within(0.02));
        assertThat(quintic.kappa().value()).isCloseTo(0.0176, within(0.0002));
        assertThat(quintic.euler().error()).isLessThan(15);
        assertThat(quintic.euler().agreesWith(-200, 3))
                .as("%s", quintic.euler())
                .isTrue();

        Measures tetraquadric = reference(Examples.geometry("tetraquadric"), 30_000, 1000);
        assertThat(tetraquadric.sigma().value()).isCloseTo(0.4393, within(0.01));
        assertThat(tetraquadric.ricci().value()).isCloseTo(7.09, within(0.6));
    }

    /** The volume is what the points are drawn by, so the tests are the integrals of other forms. */
    @Tag("slow")
    @ParameterizedTest
    @ValueSource(strings = {"tetraquadric", "split"})
    void mixedVolumesAreTheIntersectionNumbers(String name) {
        Geometry geometry = Examples.geometry(name);
        Sample sample = Examples.sample(geometry, 8000);
        ReferenceMetric reference = ReferenceMetric.standard(geometry);
        int last = geometry.ambient().factors() - 1;
        double mixed = 0;
        double volume = 0;
        for (int i = 0; i < sample.size(); i++) {
            assertThat(geometry.distance(sample.point(i))).isLessThan(1e-9);
            Frame frame = reference.orthonormalFrame(sample.point(i));
            Jet[] radii = reference.radii(frame);
            double mass = sample.weight(i) / frame.omega().norm() / sample.size();
            volume += mass;
            mixed += mass
                    * radii[1].hessian().cross(radii[last].hessian()).pair(radii[0].hessian())
                    / 6
                    / Math.pow(Math.PI, 3);
        }
        assertThat(volume).isCloseTo(geometry.volume(), within(1e-6));
        assertThat(mixed / geometry.topology().intersection(0, 1, last)).isCloseTo(1, within(0.04));
    }

    @Tag("slow")
    @Test
    void theEulerIntegralHoldsForSeveralPolynomials() {
        Estimate euler = reference(Examples.geometry("cubic-pair"), 3000, 3000).euler();
        assertThat(euler.error()).isLessThan(8);
        assertThat(euler.agreesWith(-144, 3)).as("%s", euler).isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"1,1,1,1,2", "22,29,49,50,75", "4,11,60,75,90"})
    void aWeightedHypersurfaceHasTheVolumeOfItsDegreeOverItsWeights(String weights) {
        WeightSystem system = WeightParser.parse(weights);
        double exact =
                system.degree() / system.weights().stream().mapToDouble(w -> w).reduce(1, (x, y) -> x * y);
        Estimate volume = reference(Examples.geometry(weights), 20_000, 100).volume();
        assertThat(volume.error()).isLessThan(0.03 * exact);
        assertThat(volume.agreesWith(exact, 3)).as("%s for %s", volume, exact).isTrue();
    }

    @Test
    void pointsDependOnTheSeedAndNotOnTheThreads() throws Exception {
        Geometry geometry = Examples.geometry("cubic-pair");
        ForkJoinPool single = new ForkJoinPool(1);
        Sample alone = single.submit(() -> Examples.sample(geometry, 600)).get();
        single.shutdown();
        assertThat(Examples.sample(geometry, 600).point(599)).isEqualTo(alone.point(599));
        assertThat(new Sampler(geometry).draw(600, 7, Sampler.Purpose.TRAINING).point(0))
                .isNotEqualTo(alone.point(0));
    }
}
