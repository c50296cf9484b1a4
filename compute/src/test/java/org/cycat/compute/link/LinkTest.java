package org.cycat.compute.link;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.regex.Pattern;
import org.cycat.compute.polynomial.Polynomial;
import org.cycat.compute.polynomial.PolynomialParser;
import org.cycat.compute.weights.WeightEnumeration;
import org.cycat.compute.weights.WeightParser;
import org.cycat.compute.weights.WeightSystem;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LinkTest {
    /** The Hodge numbers are Kreuzer and Skarke's; ν = 27 and 35 are from arXiv:2310.03064. */
    @ParameterizedTest
    @CsvSource({
        "1 1 1 1 1,       1, 101, 101,   1024,    580, 204,   240,  5",
        "22 29 49 50 75, 86,   2,   2,   1568,   1046,   6,   516, 27",
        "31 35 36 42 108, 122, 2,   2,   1768,   1178,   6,   584, 35",
        "1 1 12 28 42,   11, 491, 491,  82668,  54630, 984, 27054, 37",
        "1 6 40 93 140,  59, 275, 274, 153714, 102222, 550, 50942, 19"
    })
    void threefolds(
            String weights, long h11, long h21, long sasaki, long milnor, long plus, long zero, long minus, int nu) {
        Link link = Link.of(WeightParser.parse(weights));
        assertThat(link.hodge().rows())
                .containsExactly(
                        List.of(1L, 0L, 0L, 1L),
                        List.of(0L, h11, h21, 0L),
                        List.of(0L, h21, h11, 0L),
                        List.of(1L, 0L, 0L, 1L));
        assertThat(link.graded())
                .isEqualTo(new GradedInvariants(
                        milnor, List.of(1L, sasaki, sasaki, 1L), new Signature(plus, zero, minus)));
        assertThat(link.nu()).isEqualTo(nu);
    }

    @Test
    void everyK3SurfaceHasEulerNumber24() {
        assertThat(WeightEnumeration.calabiYau(4))
                .hasSize(95)
                .allSatisfy(
                        weights -> assertThat(Link.of(weights).hodge().euler()).isEqualTo(24));
    }

    @Test
    void theLargestFourfoldNeedsLongs() {
        Link link = Link.of(WeightSystem.calabiYau(1805, 1806, 151662, 931638, 2173822, 3260733));
        assertThat(link.weights().degree()).isEqualTo(6_521_466);
        assertThat(link.hodge().euler())
                .isEqualTo(6
                        * (8
                                + link.hodge().h(1, 1)
                                + link.hodge().h(3, 1)
                                - link.hodge().h(2, 1)));
        assertThat(Link.of(WeightSystem.calabiYau(1, 1, 1, 1, 1, 1)).hodge().euler())
                .isEqualTo(2610);
    }

    /** Brieskorn's Σ(2,2,2,3,6k−1) are homotopy spheres that bound manifolds of signature 8k. */
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 28})
    void exoticSpheres(int k) {
        int last = 6 * k - 1;
        Link link = Link.of(WeightSystem.of(6 * last, 3 * last, 3 * last, 3 * last, 2 * last, 6));
        assertThat(link.graded().betti()).isZero();
        assertThat(link.torsion().group()).isEqualTo("0");
        assertThat(link.graded().signature().plus() - link.graded().signature().minus())
                .isEqualTo(8L * k);
        assertThat(link.nu()).isNull();
        assertThat(link.hodge()).isNull();
    }

    @Test
    void weightsWithoutALinkGetTheReason() {
        assertThatThrownBy(() -> Link.of(WeightSystem.calabiYau(1, 1, 1, 1, 7)))
                .hasMessage(
                        "The weights (1,1,1,1,7) admit no link: no monomial of degree 11 is a power of z5 (weight 7), alone or times one other variable, so every polynomial is singular along that axis.");
        assertThatThrownBy(() -> Link.of(WeightSystem.of(1_000_000, 1, 1, 1, 1, 1)))
                .hasMessageContaining("too large");
    }

    @Test
    void aBasisThatDisagreesWithTheFormulasIsReported() {
        Link quintic = Link.of(WeightSystem.calabiYau(1, 1, 1, 1, 1));
        quintic.requireAgreementWith(CatalogPolynomial.basis(quintic.weights()));
        assertThatThrownBy(() ->
                        quintic.requireAgreementWith(CatalogPolynomial.basis(WeightSystem.calabiYau(1, 1, 1, 1, 2))))
                .isInstanceOf(IllegalStateException.class)
                .hasMessageContaining("the closed formulas give");
    }

    @Test
    void permutedWeightsHaveTheSameDrawnPolynomial() {
        Polynomial ascending = CatalogPolynomial.basis(WeightSystem.calabiYau(14, 15, 21, 25, 30))
                .ideal()
                .polynomial();
        Polynomial permuted = CatalogPolynomial.basis(WeightSystem.calabiYau(30, 14, 25, 15, 21))
                .ideal()
                .polynomial();
        assertThat(ascending.hasUnitCoefficients()).isFalse();
        assertThat(permuted)
                .hasToString(PolynomialParser.parse(ascending.toString(), List.of("z5", "z1", "z4", "z2", "z3"))
                        .toString()
                        .transform(text -> Pattern.compile("z(\\d)")
                                .matcher(text)
                                .replaceAll(z -> "z" + ("51423".indexOf(z.group(1)) + 1))));
    }
}
