package org.cycat.compute.metric.sampling;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.cycat.compute.BadInputException;
import org.cycat.compute.metric.calculus.Complex;
import org.cycat.compute.metric.calculus.Vectors;
import org.cycat.compute.metric.geometry.Geometries;
import org.cycat.compute.metric.geometry.Geometry;
import org.cycat.compute.metric.geometry.GeometryFile;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SingularitiesTest {
    private static final int SEEDS = Boolean.getBoolean("cycat.long") ? 25 : 2;

    private enum Verdict {
        SMOOTH,
        ISOLATED,
        REFUSED
    }

    private static Optional<List<Complex>> find(Geometry geometry) {
        return Singularities.find(new Sampler(geometry));
    }

    private static void assertVerdict(Geometry geometry, Verdict verdict) {
        if (verdict == Verdict.REFUSED) {
            assertThatThrownBy(() -> find(geometry))
                    .isInstanceOf(BadInputException.class)
                    .hasMessageContaining("singular along");
        } else {
            assertThat(find(geometry).isPresent()).as(geometry.definition()).isEqualTo(verdict == Verdict.ISOLATED);
        }
    }

    @Tag("slow")
    @ParameterizedTest
    @ValueSource(strings = {"[4|5]", "[2|3; 2|3]", "[1|2; 1|2; 1|2; 1|2]", "[5|3 3]", "[7|2 2 2 2]", "[1|1 1; 4|4 1]"})
    void aNodeInGeneralPositionIsToldFromItsSmoothingAndFromALine(String configuration) {
        for (int seed = 0; seed < SEEDS; seed++) {
            Geometry nodal = new SingularMembers(configuration, seed).node("0");
            Complex[] node = find(nodal).orElseThrow().toArray(Complex[]::new);
            assertThat(Vectors.norm(nodal.equations(node))).isLessThan(1e-18);
            assertVerdict(new SingularMembers(configuration, seed).node("1/100000000"), Verdict.SMOOTH);
            assertVerdict(new SingularMembers(configuration, seed).vanishing(2, 1), Verdict.REFUSED);
        }
    }

    @Tag("slow")
    @Test
    void aNodeIsFoundAmongManyPolynomials() {
        assertVerdict(
                new SingularMembers("[1|1 1 0 0 0 0; 4|1 0 2 2 0 0; 4|0 1 0 0 2 2]", 1).node("0"), Verdict.ISOLATED);
    }

    @Tag("slow")
    @ParameterizedTest
    @CsvSource({"[4|5], 4", "[2|3; 2|3], 3", "[1|2; 3|4], 3", "[5|4 2], 3"})
    void aPointOfHigherMultiplicityIsIsolated(String configuration, int multiplicity) {
        assertVerdict(new SingularMembers(configuration, 1).vanishing(multiplicity, 0), Verdict.ISOLATED);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        a^5+b^5+c^5+d^5+e^5 - 5 a b c d e                   | ISOLATED
        a^5+b^5+c^5+d^5+e^5 - 5.0000000000000001 a b c d e  | SMOOTH
        i*a^5+b^5+c^5+d^5+e^5 - 5i a b c d e                | ISOLATED
        a^5+b^5+c^5+d^5+e^5 - 5i a b c d e                  | SMOOTH
        a^5+b^5+c^5+d^5                                     | ISOLATED
        a^5+b^5+c^5+d^5+e^5/100000000000                    | SMOOTH
        a^5+b^5+c^5+d^5+2147483629e^5                       | SMOOTH
        a*(a^4+b^4+c^4+d^4+e^4) + b*(a^4+2b^4+3c^4+4d^4+5e^4) | ISOLATED
        a^5+b^5+c^5                                         | REFUSED
        a*(a^4+b^4+c^4+d^4+e^4)                             | REFUSED
        (a^2+i*b^2+c^2+d^2+e^2)*(a^3+b^3+c^3+d^3+e^3)       | REFUSED
        (a+b)^2*(a^3+b^3+c^3+d^3+e^3)                       | REFUSED
        e^5                                                 | REFUSED
        """)
    void quinticsAreDecidedExactly(String polynomial, Verdict verdict) {
        assertVerdict(GeometryFile.parse("factor: a b c d e\npolynomial: " + polynomial), verdict);
    }

    @Tag("slow")
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        a b c;x y z   | (a x+b y+c z)*(a^2 x^2+b^2 y^2+c^2 z^2+a b y z+b c x z)                      | REFUSED
        a b c;x y z   | (a x+b y+c z)^3                                                              | REFUSED
        a b c;x y z   | a^3 x^3+b^3 y^3+c^3 z^3                                                      | REFUSED
        a b c x y z   | a^3+b^3+c^3+x^3+y^3+z^3;a*(b^2+c^2+x^2+y^2+z^2)                              | REFUSED
        a b c x y z   | a^3+b^3+c^3+x^3+y^3+z^3;2a^3+2b^3+2c^3+2x^3+2y^3+2z^3                        | REFUSED
        a b c x y z   | a^3+b^3+c^3+x^3+y^3+z^3;a^3+2b^3+3c^3+4x^3+5y^3+6z^3                         | SMOOTH
        a b c x y z   | a^3+b^3+c^3+x^3+y^3+z^3;a^3+b^3+3c^3+4x^3+5y^3+6z^3                          | ISOLATED
        a b c x y z   | a^3+b^3+c^3+x^3+y^3+z^3;a^3+1.000001b^3+3c^3+4x^3+5y^3+6z^3                  | SMOOTH
        a b c x y z   | a^3+b^3+c^3+x^3+y^3+z^3;a^3+2b^3+3c^3+4x^3+5y^3+6z^3+a b c/100000000000      | SMOOTH
        a b c x y z   | (a/1000)^3+(1000b)^3+c^3+x^3+y^3+z^3;(a/1000)^3+2*(1000b)^3+3c^3+4x^3+5y^3+6z^3 | SMOOTH
        a b c x y z   | (a/1000)^3+(1000b)^3+c^3-3x y z;x^3+y^3+z^3-3a b c               | ISOLATED
        s t;a b c d e | s^2+t^2;a^5+b^5+c^5+d^5+e^5                                                  | REFUSED
        """)
    void productsAndSeveralPolynomialsAreSearched(String factors, String polynomials, Verdict verdict) {
        assertVerdict(
                GeometryFile.parse("factor: " + factors.replace(";", "\nfactor: ") + "\npolynomial: "
                        + polynomials.replace(";", "\npolynomial: ")),
                verdict);
    }

    @Test
    void ofTheBuiltInGeometriesOnlyThePapersCubicPairIsSingular() {
        assertThat(Stream.of(Geometries.values())
                        .filter(name -> find(name.geometry()).isPresent()))
                .containsExactly(Geometries.SINGULAR_CUBIC_PAIR);
    }
}
