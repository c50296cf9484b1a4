package org.cycat.compute.metric.geometry;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Collections;
import java.util.Random;
import org.cycat.compute.metric.Examples;
import org.cycat.compute.metric.calculus.Complex;
import org.cycat.compute.metric.network.Activation;
import org.cycat.compute.metric.network.PhiModel;
import org.cycat.compute.metric.sampling.Sample;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PointScaleTest {
    @Tag("slow")
    @ParameterizedTest
    @ValueSource(strings = {"fermat-quintic", "tetraquadric", "split", "1,1,2,2,6", "1,1,12,28,42"})
    void aMetricIsTheSameAtEveryMultipleOfAPoint(String name) {
        Geometry geometry = Examples.geometry(name);
        Ambient ambient = geometry.ambient();
        PhiModel model = Examples.model(Examples.invariants(geometry), Activation.GELU, 0.01f);
        Sample sample = Examples.sample(geometry, 40);
        Random random = new Random(1);
        for (int n = 0; n < sample.size(); n++) {
            Complex[] z = sample.point(n);
            PhiModel.Value expected = model.evaluate(z, "The point");
            for (int r = 0; r < ambient.factors(); r++) {
                double digits = random.nextDouble(-290, 300) / Collections.max(ambient.weights());
                double angle = random.nextDouble(7);
                for (int i = ambient.start(r); i < ambient.end(r); i++) {
                    int weight = ambient.weights().get(i);
                    z[i] = z[i].times(Complex.polar(Math.pow(10, weight * digits), weight * angle));
                }
            }
            PhiModel.Value scaled = model.evaluate(z, "Its multiple");
            assertThat(scaled.patch()).isEqualTo(expected.patch());
            assertThat(scaled.phi()).isCloseTo(expected.phi(), within(1e-9));
            assertThat(scaled.volumeRatio() / expected.volumeRatio()).isCloseTo(1, within(1e-8));

            Complex[] off = z.clone();
            off[ambient.patch(z)[0]] = off[ambient.patch(z)[0]].times(1.5);
            assertThatThrownBy(() -> model.evaluate(off, "It")).hasMessageContaining("off the manifold");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"fermat-quintic", "1,1,2,2,6"})
    void theOriginAndInfinityAreNoPoints(String name) {
        Geometry geometry = Examples.geometry(name);
        Complex[] z = Complex.zeros(5);
        assertThatThrownBy(() -> geometry.requireOnManifold(z, "It")).hasMessageContaining("not all zero");
        z[1] = new Complex(Double.POSITIVE_INFINITY, 0);
        assertThatThrownBy(() -> geometry.requireOnManifold(z, "It")).hasMessageContaining("must be finite");
    }
}
