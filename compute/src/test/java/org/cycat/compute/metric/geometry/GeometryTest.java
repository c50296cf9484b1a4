package org.cycat.compute.metric.geometry;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.apache.commons.numbers.fraction.BigFraction;
import org.cycat.compute.BadInputException;
import org.cycat.compute.Budget;
import org.cycat.compute.groebner.Basis;
import org.cycat.compute.groebner.Groebner;
import org.cycat.compute.groebner.JacobianIdeal;
import org.cycat.compute.groebner.MonomialOrder;
import org.cycat.compute.metric.calculus.Complex;
import org.cycat.compute.polynomial.Polynomial;
import org.cycat.compute.polynomial.Term;
import org.cycat.compute.weights.WeightEnumeration;
import org.cycat.compute.weights.WeightSystem;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GeometryTest {
    private static final String QUINTIC = "factor: a b c d e\npolynomial: a^5+b^5+c^5+d^5+e^5";

    @ParameterizedTest
    @CsvSource({"FERMAT_QUINTIC, 5, -200", "TETRAQUADRIC, 48, -128", "CUBIC_PAIR, 9, -144", "Z5Z5_QUINTIC, 5, -200"})
    void volumesAndEulerNumbersFollowFromTheConfiguration(Geometries name, double volume, long euler) {
        assertThat(name.geometry().volume()).isEqualTo(volume);
        assertThat(name.geometry().topology().euler()).hasValue(euler);
        assertThat(GeometryFile.parse(name.geometry().text()).text())
                .isEqualTo(name.geometry().text());
    }

    @Test
    void theBicubicHasTheKnownIntersectionForm() {
        Geometry bicubic =
                GeometryFile.parse("factor: a b c\nfactor: x y z\nkahler: 1, 2\npolynomial: a^3x^3 + b^3y^3 + c^3z^3");
        assertThat(bicubic.topology().intersection(0, 0, 1)).isEqualTo(3);
        assertThat(bicubic.topology().intersection(0, 0, 0)).isZero();
        assertThat(bicubic.volume()).isEqualTo(9 * 2 + 9 * 4);
        assertThat(bicubic.topology().euler()).hasValue(-162);
    }

    @Test
    void theFourfoldOfTheHighestDegreeNeedsNoBasis() {
        assertThat(Geometries.find("1805,1806,151662,931638,2173822,3260733").dimension())
                .isEqualTo(4);
        assertThatThrownBy(() -> Geometries.find("34,187,308,452,1654,2635"))
                .hasMessageContaining("Only a Gröbner basis");
    }

    @Test
    void whatTheMonomialsProveAGroebnerBasisConfirms() {
        Random random = new Random(2);
        int proved = 0;
        int singular = 0;
        for (WeightSystem weights : WeightEnumeration.calabiYau(4)) {
            List<Term> all = Polynomial.complete(weights, () -> BigFraction.of(random.nextBoolean() ? 1 : -1))
                    .terms();
            for (int trial = 0; trial < 40; trial++) {
                // Monomials in few variables, since others seldom give an isolated singularity.
                List<Term> some = all.stream()
                        .filter(term -> random.nextInt(3) < Collections.frequency(term.exponents(), 0))
                        .toList();
                if (!some.isEmpty()) {
                    JacobianIdeal ideal = new JacobianIdeal(
                            weights,
                            new Polynomial(Polynomial.standardVariables(4), some),
                            MonomialOrder.LEXICOGRAPHIC);
                    boolean isolated = new Groebner(ideal, Budget.unlimited()).moduloLargePrime() instanceof Basis;
                    boolean proof = SparseCriterion.provesIsolated(
                            some.stream().map(Term::exponents).toList());
                    assertThat(isolated || !proof).as("%s", ideal).isTrue();
                    proved += proof ? 1 : 0;
                    singular += isolated ? 0 : 1;
                }
            }
        }
        assertThat(Math.min(proved, singular)).isGreaterThan(50);
    }

    @Test
    void sectionsOfAWeightedSpaceAreRefused() {
        assertThatThrownBy(() -> new Sections(Geometries.find("1,1,2").ambient(), List.of(List.of(0, 0, 200))))
                .hasMessageContaining("unweighted");
    }

    @Test
    void coefficientsMayBeComplex() {
        Geometry dwork = GeometryFile.parse(QUINTIC + " + (1/2 - 3i)^2 a b c d e");
        assertThat(dwork.polynomials().get(0).terms()).containsEntry(List.of(1, 1, 1, 1, 1), new Complex(-8.75, -3));
    }

    @Test
    void aFileReadsTheSameHoweverItWasTyped() {
        String typed =
                "\uFEFF# mine\r\n\r\nFACTOR = a, b, c, d, e\r\nKähler:\t1.0\r\nPolynomial 1: e^5 + d^5 # two\r\n\r\n + a^5+b^5\r\n+c^5\r\n";
        assertThat(GeometryFile.parse(typed).definition())
                .isEqualTo(GeometryFile.parse(QUINTIC).definition());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        factor: a b c d e/polynomial: a^4+b^4+c^4+d^4+e^4      | not Calabi–Yau: the degrees add up to 4, and in P4 that takes 5
        factor: a b c d e/polynomial: a^5+b^4                  | not homogeneous: a^5 has degree 5, but b^4 has degree 4
        factor: a b/polynomial: a^2+b^2                        | complex dimension 0
            factor: a b c d e f g/polynomial: a^7+b^7              | complex dimension 5
            factor: a b c d/weights: 1 1 1 2/polynomial: d/polynomial: a^3 | one polynomial
        factor: a b c d e/kahler: 1 2/polynomial: a^5          | 2 Kähler moduli for 1 factors
        factor: a b c d e/kahler: -1/polynomial: a^5           | not a number from 0.001 to 1000
        factor: a b c d e                                      | no line 'polynomial
        factor: a b c d e/polynomial: a^5-a^5                  | constant
        factor: a b c/weights: 1 1 1000000/polynomial: c^4000  | far higher degree
            factor: a b c d e/degree: 5                            | Unknown key on line 2
        name: <b>/factor: a b c d e/polynomial: a^5            | The name
        factor: a b c d e/weights: 1 1 1 1 2/polynomial: a^6+b^6+c^6+e^3 | not quasi-smooth
        """)
    void mistakesAreNamed(String lines, String message) {
        assertThatThrownBy(() -> GeometryFile.parse(lines.replace('/', '\n')))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(message);
    }

    @Test
    void everyWeightSystemHasASparseIsolatedPolynomial() {
        List<WeightSystem> systems = new ArrayList<>(WeightEnumeration.calabiYau(5));
        Collections.shuffle(systems, new Random(1));
        for (WeightSystem weights : Boolean.getBoolean("cycat.long") ? systems : systems.subList(0, 60)) {
            assertThat(WeightedHypersurface.of(weights).polynomials().get(0).terms())
                    .hasSizeBetween(5, 12);
        }
    }
}
