package org.cycat.compute.metric.symmetry;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.cycat.compute.BadInputException;
import org.cycat.compute.metric.Examples;
import org.cycat.compute.metric.calculus.Complex;
import org.cycat.compute.metric.geometry.Geometry;
import org.cycat.compute.metric.geometry.GeometryFile;
import org.cycat.compute.metric.sampling.Sample;
import org.cycat.compute.metric.sampling.Sampler;
import org.cycat.compute.metric.training.PaperRow;
import org.cycat.compute.metric.training.Recipe;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SymmetryTest {
    private static void assertInvariant(Inputs inputs, List<MonomialMap> generators) {
        Geometry geometry = inputs.geometry();
        Sample sample = Examples.sample(geometry, 30);
        Random random = new Random(1);
        for (int i = 0; i < sample.size(); i++) {
            Complex[] moved = sample.point(i);
            for (int k = 0; k < 25; k++) {
                moved = generators.get(random.nextInt(generators.size())).apply(moved);
            }
            assertThat(geometry.distance(moved)).isLessThan(1e-8);
            assertThat(inputs.values(geometry.ambient().normalize(moved)))
                    .containsExactly(inputs.values(sample.point(i)), within(1e-7));
        }
        assertThat(inputs.values(sample.point(0))).isNotEqualTo(inputs.values(sample.point(29)));
    }

    @Test
    void everyStackOfThePaperIsInvariantUnderItsWholeGroup() {
        for (PaperRow row : PaperRow.ALL) {
            Inputs inputs =
                    Inputs.ofLayers(row.geometry().geometry(), row.recipe().layers());
            if (!inputs.stack().generators().isEmpty()) {
                assertInvariant(inputs, inputs.stack().generators());
            }
        }
    }

    @ParameterizedTest
    @CsvSource({
        "tetraquadric, hom+root, needs a symmetry that tetraquadric does not have",
        "z5z5-quintic, perm, needs a symmetry that z5z5-quintic does not have",
        "z5z5-quintic, freeroot+shift, not invariant under",
        "fermat-quintic, spectral+perm, must come last",
        "1-1-1-1-2, hom, Use the recipe best"
    })
    void aStackThatIsNotInvariantIsRefused(String geometry, String recipe, String reason) {
        assertThatThrownBy(() -> LayerStack.of(
                        Examples.geometry(geometry), Recipe.parse(recipe).layers()))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(reason);
    }

    /** The Fermat quintic has Z₅⁴ ⋊ (S₅ × Z₂). The Z₅² family also has zₖ ↦ z₋ₖ. A factor 2 is conjugation. */
    @Tag("slow")
    @ParameterizedTest
    @CsvSource({"fermat-quintic, 150000", "z5z5-quintic, 100", "tetraquadric, 4", "1-1-1-1-2, 31104", "split, 1"})
    void theGroupIsFoundAndTheFeaturesAreInvariant(String name, long order) {
        Geometry geometry = Examples.geometry(name);
        Symmetries symmetries = new Symmetries(geometry);
        assertThat(symmetries.order()).isEqualTo(order);
        assertInvariant(
                Examples.invariants(geometry),
                Stream.concat(symmetries.cosets().stream(), symmetries.phases().stream())
                        .toList());
    }

    @Test
    void symmetriesAreFoundWhenPhasesHideThem() {
        Geometry twisted = GeometryFile.parse("factor: a b c d e\npolynomial: a^5 - b^5 + i*c^5 + (3+4i)/5*d^5 + e^5");
        Symmetries symmetries = new Symmetries(twisted);
        assertThat(symmetries.order()).isEqualTo(150_000);
        assertInvariant(Examples.invariants(twisted), symmetries.cosets());
    }

    /** A plane cubic has 3k sections of degree k, and their products z^α z̄^β are independent. */
    @Test
    void withoutSymmetryTheRingHasEveryProductOfTwoSections() {
        Geometry cubic = Examples.generic("3");
        InvariantRing ring = new InvariantRing(new Sampler(cubic), new Symmetries(cubic));

        for (int degree = 1; degree <= 4; degree++) {
            ring.grow();
            assertThat(ring.size()).isEqualTo(9 * degree * degree);
        }
    }
}
