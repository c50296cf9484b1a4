package org.cycat.compute.metric.network;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.cycat.compute.metric.Examples;
import org.cycat.compute.metric.calculus.Hermitian;
import org.cycat.compute.metric.calculus.Jet;
import org.cycat.compute.metric.geometry.Chart;
import org.cycat.compute.metric.geometry.Frame;
import org.cycat.compute.metric.measure.Stencil;
import org.cycat.compute.metric.sampling.Sample;
import org.cycat.compute.metric.symmetry.Inputs;
import org.cycat.compute.metric.training.Recipe;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DerivativeTest {

    private static Inputs inputs(String geometry, String recipe) {
        return recipe.equals("best")
                ? Examples.invariants(Examples.geometry(geometry))
                : Inputs.ofLayers(
                        Examples.geometry(geometry), Recipe.parse(recipe).layers());
    }

    @ParameterizedTest
    @CsvSource({
        "fermat-quintic, dense",
        "fermat-quintic, hom+perm+root+spectral",
        "cubic-pair, perm+spectral",
        "split, best",
        "1-1-2-2-6, best",
        "1-2-3, best",
        "1-1-1-1, perm+spectral",
        "1-2-3-6, best",
        "1-1-1-1-1-1, dense",
        "1-1-1-1-2-2, best"
    })
    void jetsAgreeWithFiniteDifferences(String geometry, String recipe) {
        PhiModel model = Examples.model(inputs(geometry, recipe), Activation.GELU, 1);
        Sample sample = Examples.sample(model.geometry(), 5);
        for (int i = 0; i < sample.size(); i++) {
            Chart chart = new Chart(model.geometry(), sample.point(i));
            Stencil stencil = new Stencil(
                    chart,
                    Hermitian.identity(model.geometry().dimension()).orthonormalBasis(),
                    2e-5,
                    Stencil.Reach.ALL_DIRECTIONS);
            double[] values = stencil.frames().stream()
                    .mapToDouble(frame -> model.potential(Frame.stationary(frame.point()), frame.point())
                            .value())
                    .toArray();
            Hermitian exact = model.metric(chart.frame());
            Hermitian miss = stencil.hessian(k -> values[k]).plus(-1, exact);
            assertThat(miss.pair(miss)).isLessThan(1e-8 * exact.pair(exact));
        }
    }

    @ParameterizedTest
    @CsvSource({"fermat-quintic, GELU", "fermat-quintic, TANH", "1-1-1, GELU", "1-1-1-1, GELU", "1-1-1-1-1-1, GELU"})
    void parameterGradientsAgreeWithFiniteDifferences(String geometry, Activation activation) {
        PhiModel model = Examples.model(inputs(geometry, "spectral"), activation, 1);
        int dimension = model.geometry().dimension();
        Hermitian cotangent = new Hermitian(
                new Random(1).doubles((long) dimension * dimension, -1, 1).toArray());
        Sample sample = Examples.sample(model.geometry(), 7);
        List<Jet[]> jets = IntStream.range(0, sample.size())
                .mapToObj(i -> model.inputs().reference().orthonormalFrame(sample.point(i)))
                .map(frame ->
                        model.inputs().at(frame, model.inputs().reference().radii(frame)))
                .toList();
        Weights weights = new Weights(model.network());
        JetPass pass = new JetPass(weights, dimension);
        JetPass values = new JetPass(weights, 0);
        pass.forward(jets.size(), p -> JetPass.pack(jets.get(p)));
        values.forward(jets.size(), p -> JetPass.pack(jets.get(p)));
        for (int p = 0; p < jets.size(); p++) {
            Jet phi = model.network().apply(jets.get(p));
            Hermitian miss = pass.metric(p).plus(-1).plus(-1, phi.hessian());
            assertThat(miss.pair(miss)).isLessThan(1e-9);
            assertThat(values.phi(p)).isCloseTo(phi.value(), within(1e-5));
        }
        Architecture shape = weights.architecture();
        float[] gradient = new float[shape.parameters()];
        pass.backward(p -> cotangent.times(p));
        pass.addGradient(0, 3, gradient, 0);
        pass.addGradient(3, jets.size(), gradient, 0);
        values.addValueGradient(new float[] {2, 2, 2, 2, 2, 2, 2}, gradient);
        for (int k = shape.parameters() - 1; k >= 0; k -= 7) {
            double[] ends = new double[2];
            for (int side = 0; side < 2; side++) {
                float[] moved = model.network().parameters();
                moved[k] += (2 * side - 1) / 1024f;
                Network network = new Network(shape, moved);
                for (int p = 0; p < jets.size(); p++) {
                    Jet phi = network.apply(jets.get(p));
                    ends[side] += p * cotangent.pair(phi.hessian()) + 2 * phi.value();
                }
            }
            double expected = (ends[1] - ends[0]) * 512;
            assertThat((double) gradient[k])
                    .as("parameter %d", k)
                    .isCloseTo(expected, within(1e-3 * (1 + Math.abs(expected))));
        }
    }
}
