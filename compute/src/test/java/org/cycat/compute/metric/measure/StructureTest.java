package org.cycat.compute.metric.measure;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.cycat.compute.metric.Examples;
import org.cycat.compute.metric.calculus.Complex;
import org.cycat.compute.metric.calculus.Hermitian;
import org.cycat.compute.metric.calculus.Vectors;
import org.cycat.compute.metric.geometry.Chart;
import org.cycat.compute.metric.geometry.Frame;
import org.cycat.compute.metric.geometry.Geometry;
import org.cycat.compute.metric.geometry.GeometryFile;
import org.cycat.compute.metric.network.Activation;
import org.cycat.compute.metric.network.PhiModel;
import org.cycat.compute.metric.sampling.Sample;
import org.cycat.compute.metric.symmetry.Inputs;
import org.cycat.compute.metric.symmetry.Layer;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import smile.math.matrix.Matrix;

class StructureTest {
    private static final int N = 7;
    private static final double STEP = 1e-5;

    @Tag("slow")
    @Test
    void theQuotientHasOneValueOnEachOrbitAndATwentyFifthOfTheTopology() {
        Geometry geometry = Examples.geometry("fermat-quintic");
        PhiModel model = Examples.model(Examples.invariants(geometry), Activation.TANH, 0.001f);
        Quotient quotient = new Quotient(model);
        Sample sample = Examples.sample(geometry, 25_000);
        Complex[] point = sample.point(0);
        Complex[] moved = IntStream.range(0, 5)
                .mapToObj(k -> point[(k + 2) % 5].times(Complex.rootOfUnity(3 * k, 5)))
                .toArray(Complex[]::new);
        Hermitian miss = quotient.evaluate(moved, "It")
                .metric()
                .plus(-1, quotient.evaluate(point, "It").metric());
        assertThat(miss.pair(miss)).isLessThan(1e-20);

        // The points are uniform for the Fubini–Study volume, so one in 25 lies in the fundamental domain already.
        long inside = IntStream.range(0, sample.size())
                .filter(i -> Vectors.norm(Vectors.add(
                                quotient.representative(sample.point(i)), new Complex(-1, 0), sample.point(i)))
                        < 1e-20)
                .count();
        assertThat(inside).isBetween(900L, 1100L);

        Measures measures = quotient.measure(Examples.sample(geometry, 3000), 3000, true);
        assertThat(measures.volume().agreesWith(0.2, 3)).isTrue();
        assertThat(quotient.exactEuler()).isEqualTo(-8);
        assertThat(measures.euler().error()).isLessThan(1.5);
        assertThat(measures.euler().agreesWith(-8, 3))
                .as("%s", measures.euler())
                .isTrue();
    }

    @Test
    void aQuotientNeedsAnInvariantModelAndAFreeAction() {
        Inputs spectral = Inputs.ofLayers(Examples.geometry("z5z5-quintic"), List.of(Layer.SPECTRAL));
        assertThatThrownBy(() -> new Quotient(Examples.model(spectral, Activation.GELU, 1)))
                .hasMessageContaining("not invariant");
        Geometry conifold = GeometryFile.parse("factor: a b c d e\npolynomial: a^5+b^5+c^5+d^5+e^5 - 5a b c d e");
        assertThatThrownBy(() -> new Quotient(Examples.model(Inputs.ofLayers(conifold, List.of()), Activation.GELU, 0)))
                .hasMessageContaining("fixed point");
    }

    @Test
    void theExteriorDerivativeOfTheG2FormIsOmegaSquared() {
        PhiModel model =
                Examples.model(Examples.invariants(Examples.geometry("22,29,49,50,75")), Activation.TANH, 1e-5f);
        Chart chart =
                new Chart(model.geometry(), Examples.sample(model.geometry(), 1).point(0));
        Frame centre = chart.frame();
        double kappa = model.metric(centre).determinant() / centre.omega().norm();
        LinkStructure[][] around = new LinkStructure[N][2];
        for (int i = 0; i < N; i++) {
            for (int side = 0; side < 2; side++) {
                // Nothing depends on the last coordinate, the angle.
                Complex[] shift = Complex.zeros(4);
                shift[i / 2] = (i % 2 == 0 ? Complex.ONE : Complex.I).times((2 * side - 1) * STEP);
                around[i][side] = new LinkStructure(model, kappa, chart.frame(Arrays.copyOf(shift, 3)), centre.point());
            }
        }
        LinkStructure at = new LinkStructure(model, kappa, centre, centre.point());
        double scale = 2 * at.omega(0, 1) * at.omega(2, 3);
        assertThat(scale).isPositive();
        for (int subset = 0; subset < 1 << N; subset++) {
            int[] x = BitSet.valueOf(new long[] {subset}).stream().toArray();
            if (x.length == 4) {
                double derivative = 0;
                for (int omitted = 0; omitted < 4; omitted++) {
                    int along = x[omitted];
                    int[] rest = IntStream.of(x).filter(i -> i != along).toArray();
                    derivative += (omitted % 2 == 0 ? 1 : -1)
                            * (around[along][1].threeForm(rest[0], rest[1], rest[2])
                                    - around[along][0].threeForm(rest[0], rest[1], rest[2]))
                            / (2 * STEP);
                }
                double square = 2
                        * (at.omega(x[0], x[1]) * at.omega(x[2], x[3])
                                - at.omega(x[0], x[2]) * at.omega(x[1], x[3])
                                + at.omega(x[0], x[3]) * at.omega(x[1], x[2]));
                assertThat(derivative).isCloseTo(square, within(1e-5 * scale));
            }
        }
        assertInducesTheSasakianMetric(at);
    }

    /** For a G₂ form, φᵢₖₗ φⱼᵏˡ = 6gᵢⱼ. */
    private static void assertInducesTheSasakianMetric(LinkStructure at) {
        double[][] g = new double[N][N];
        IntStream.range(0, N * N).forEach(ij -> g[ij / N][ij % N] = at.metric(ij / N, ij % N));
        Matrix inverse = Matrix.of(g).inverse();
        for (int i = 0; i < N; i++) {
            int j = (3 * i) % N;
            double sum = 0;
            for (int code = 0; code < N * N * N * N; code++) {
                int k = code % N;
                int l = code / N % N;
                int m = code / (N * N) % N;
                int n = code / (N * N * N);
                sum += at.threeForm(i, k, l) * at.threeForm(j, m, n) * inverse.get(k, m) * inverse.get(l, n);
            }
            assertThat(sum / 6).isCloseTo(g[i][j], within(1e-7 * Math.sqrt(g[i][i] * g[j][j])));
        }
    }
}
