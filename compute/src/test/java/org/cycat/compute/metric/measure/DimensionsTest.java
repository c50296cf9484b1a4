package org.cycat.compute.metric.measure;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.cycat.compute.metric.Examples;
import org.cycat.compute.metric.calculus.Complex;
import org.cycat.compute.metric.geometry.Geometries;
import org.cycat.compute.metric.geometry.Geometry;
import org.cycat.compute.metric.geometry.GeometryFile;
import org.cycat.compute.metric.network.Activation;
import org.cycat.compute.metric.network.PhiModel;
import org.cycat.compute.metric.sampling.Sampler;
import org.cycat.compute.metric.sampling.Singularities;
import org.cycat.compute.metric.symmetry.Inputs;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Curves, K3 surfaces and fourfolds against their topology. */
class DimensionsTest {
    private static Measures ofReference(Geometry geometry, int points, int withCurvature) {
        PhiModel model = Examples.model(Inputs.ofLayers(geometry, List.of()), Activation.GELU, 0);
        return Measures.of(
                model,
                Examples.sample(geometry, points),
                withCurvature,
                !geometry.ambient().isWeighted());
    }

    /** In one projective space, χ is also the top coefficient of ∏d·(1 + x)ᴺ/∏(1 + dx). */
    @ParameterizedTest
    @CsvSource({
        "3, 1, 0",
        "2 2, 1, 0",
        "4, 2, 24",
        "2 3, 2, 24",
        "2; 3, 2, 24",
        "3 0; 0 3, 2, 0",
        "6, 4, 2610",
        "2 5, 4, 2190",
        "3 4, 4, 1476",
        "2 2 4, 4, 1632",
        "2 3 3, 4, 1206"
    })
    void theEulerNumberIsTheKnownOne(String degrees, int dimension, long euler) {
        Geometry geometry = Examples.generic(degrees);

        assertThat(geometry.dimension()).isEqualTo(dimension);
        assertThat(geometry.topology().euler()).hasValue(euler);
    }

    @ParameterizedTest
    @ValueSource(strings = {"1,1,2", "1,2,3", "1,1,1,3", "1,2,3,6", "1,1,1,1,2,2", "1,1,1,1,4,8"})
    void thePointsOfAWeightedHypersurfaceGiveItsVolume(String weights) {
        Geometry geometry = Geometries.find(weights);
        Estimate volume = ofReference(geometry, 10_000, 100).volume();

        assertThat(volume.agreesWith(geometry.volume(), 3.5)).as("%s", volume).isTrue();
        assertThat(volume.error()).isLessThan(0.04 * geometry.volume());
    }

    @ParameterizedTest
    @ValueSource(strings = {"3", "2; 2", "4", "2 3", "2; 3"})
    void theCurvatureIntegratesToTheEulerNumber(String degrees) {
        Geometry geometry = Examples.generic(degrees);
        Measures measures = ofReference(geometry, 3000, 3000);

        assertThat(measures.volume().value()).isCloseTo(geometry.volume(), within(1e-9));
        assertThat(measures.euler()
                        .agreesWith((double) geometry.topology().euler().orElseThrow(), 3.5))
                .as("%s", measures.euler())
                .isTrue();
        assertThat(measures.euler().error()).isLessThan(3);
    }

    /** There a Fermat hypersurface has the curvature of a hyperplane Pⁿ, whose χ is n + 1 and whose volume is 1/n!. */
    @ParameterizedTest
    @CsvSource({"1-1-1, 2", "1-1-1-1, 6", "1-1-1-1-1, 24", "1-1-1-1-1-1, 120"})
    void theEulerDensityIsThatOfProjectiveSpaceWhereAllButTwoCoordinatesVanish(String weights, double density) {
        Geometry fermat = Geometries.find(weights);
        Complex[] point = Complex.zeros(fermat.ambient().size());
        point[0] = Complex.ONE;
        point[1] = Complex.rootOfUnity(1, 2 * point.length);
        PhiModel model = Examples.model(Inputs.ofLayers(fermat, List.of()), Activation.GELU, 0);

        assertThat(Curvature.at(model, point, true).orElseThrow().eulerDensity())
                .isCloseTo(density, within(1e-3));
    }

    @Test
    void aSingularCurveIsRefusedAndANodalQuarticIsMarked() {
        Geometry nodalCubic = GeometryFile.parse("factor: x y z\npolynomial: y^2*z - x^3 - x^2*z");
        Geometry nodalQuartic = GeometryFile.parse("factor: a b c d\npolynomial: a^4 + b^4 + c^4 + d^4 - 4*a*b*c*d");

        assertThatThrownBy(() -> Singularities.find(new Sampler(nodalCubic)))
                .hasMessageContaining("This curve is singular");
        assertThat(Singularities.find(new Sampler(nodalQuartic))).isPresent();
        assertThat(Singularities.find(new Sampler(Geometries.find("1,1,1,1")))).isEmpty();
    }
}
