package org.cycat.compute.groebner;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.cycat.compute.Budget;
import org.cycat.compute.Digests;
import org.cycat.compute.LimitExceededException;
import org.cycat.compute.field.PrimeField;
import org.cycat.compute.link.CatalogPolynomial;
import org.cycat.compute.polynomial.Grading;
import org.cycat.compute.polynomial.Polynomial;
import org.cycat.compute.polynomial.PolynomialParser;
import org.cycat.compute.weights.WeightSystem;
import org.junit.jupiter.api.Test;

/** What can be checked without another system. The module tests compares whole bases with Singular's. */
class GroebnerTest {
    private static Groebner problem(String text, String dividend) {
        Polynomial f = PolynomialParser.parse(text, 0);
        return new Groebner(
                new JacobianIdeal(Grading.infer(f), f, MonomialOrder.LEXICOGRAPHIC),
                PolynomialParser.parse(dividend, f.variables()),
                Budget.unlimited());
    }

    private static List<String> elements(GroebnerResult result) {
        List<String> elements = new ArrayList<>();
        ((Basis) result).elements(0, ((Basis) result).length()).forEachRemaining(elements::add);
        return elements;
    }

    @Test
    void theSingularityE7() {
        Groebner e7 = problem("x^3+x*y^3", "x^2*y + 5*x + x^9");
        Basis rational = (Basis) e7.overRationals(progress -> {});
        assertThat(elements(rational)).containsExactly("3*x^2+y^3", "x*y^2", "y^5");
        assertThat(rational.remainder(Budget.unlimited())).isEqualTo("-1/3*y^4+5*x");
        assertThat(elements(e7.modulo(PrimeField.of(7)))).containsExactly("x^2-2*y^3", "x*y^2", "y^5");
    }

    @Test
    void eachKindOfSingularityComesWithItsEvidence() {
        assertThat(problem("x^3+y^3+z^3-3*x*y*z", "0").moduloLargePrime())
                .isEqualTo(new NotIsolated.SingularPoint(List.of(1, 1, 1)));
        assertThat(problem("(x-2*y)^2*(x+3*y)", "0").moduloLargePrime())
                .isEqualTo(new NotIsolated.ExcessDimension(3, 1, 0, List.of(2147483647, 2147483629)));
        assertThat(problem("x^5+x*y^3+x*z^3", "0").moduloLargePrime())
                .isInstanceOf(NotIsolated.ImpossibleWeights.class);
    }

    @Test
    void aPolynomialThatIsSingularOnlyModuloTheFirstPrimeIsIsolated() {
        // The two roots 2 and 2 + p meet modulo p.
        Groebner groebner = problem("(x-2*y)*(x-2147483649*y)*(x+5*y)", "0");
        assertThat(groebner.modulo(PrimeField.LARGEST)).isInstanceOf(NotIsolated.ExcessDimension.class);
        assertThat(((Basis) groebner.moduloLargePrime()).characteristic()).isEqualTo(2147483629);
    }

    @Test
    void aPrimeThatDividesADenominatorIsRefused() {
        assertThatThrownBy(() -> problem("x^3/7+y^3", "0").modulo(PrimeField.of(7)))
                .hasMessageContaining("divides the denominator");
    }

    @Test
    void limitsStopAComputation() {
        WeightSystem large = WeightSystem.calabiYau(1, 1, 12, 28, 42);
        for (Budget budget : List.of(
                new Budget(Duration.ZERO, 1L << 30),
                new Budget(Duration.ofDays(1), 1 << 20),
                new Budget(Duration.ofDays(1), 6 << 20))) {
            assertThatThrownBy(() -> CatalogPolynomial.basis(large, MonomialOrder.LEXICOGRAPHIC, budget))
                    .isInstanceOf(LimitExceededException.class)
                    .hasMessageStartingWith("Stopped at the");
        }
        assertThatThrownBy(() -> problem("x^9999+y^9999+z^9999", "0").moduloLargePrime())
                .isInstanceOf(LimitExceededException.class);
    }

    @Test
    void longChainsOfNormalFormsNeedNoDeepStack() throws InterruptedException {
        AtomicInteger length = new AtomicInteger();
        Runnable longest = () -> length.set(CatalogPolynomial.basis(WeightSystem.calabiYau(1, 41, 252, 588, 882))
                .length());
        Thread thread = new Thread(null, longest, "small stack", 256 << 10);
        thread.start();
        thread.join();
        assertThat(length).hasValue(7299);
    }

    @Test
    void encodedBasesReadBackEqual() {
        for (MonomialOrder order : MonomialOrder.values()) {
            Basis modular = CatalogPolynomial.basis(WeightSystem.calabiYau(1, 2, 3, 6), order, Budget.unlimited());
            Basis rational = (Basis) new Groebner(modular.ideal(), Budget.unlimited()).overRationals(progress -> {});
            for (Basis basis : List.of(modular, rational)) {
                ByteArrayOutputStream coefficients = new ByteArrayOutputStream();
                BasisEncoding.coefficients(basis, coefficients::writeBytes);
                Basis read = BasisEncoding.read(
                        basis.ideal(),
                        basis.characteristic(),
                        BasisEncoding.leadingMonomials(basis),
                        coefficients.toByteArray());
                assertThat(elements(read)).isEqualTo(elements(basis));
                assertThat(BasisEncoding.digest(read)).isEqualTo(BasisEncoding.digest(basis));
                byte[] monomials = BasisEncoding.leadingMonomials(basis);
                assertThat(BasisEncoding.digest(monomials, basis))
                        .isEqualTo(BasisEncoding.digest(monomials, coefficients.toByteArray()));
            }
        }
    }

    /** Catalogs hold these bytes, so they are spelled out here from docs/formats.md. */
    @Test
    void theEncodingIsTheDocumentedOne() {
        Groebner e7 = problem("x^3+x*y^3", "0");
        String monomials = "0200" + "0102" + "0005";
        String modular = "00000001" + "00000002" + "00000000" + "00000000";
        String rational =
                "00000001" + "0000000103" + "00000001ff" + "00000000" + "0000000101" + "00000000" + "0000000101";
        assertThat(BasisEncoding.digest((Basis) e7.modulo(PrimeField.of(7)))).isEqualTo(sha256(monomials + modular));
        assertThat(BasisEncoding.digest((Basis) e7.overRationals(progress -> {})))
                .isEqualTo(sha256(monomials + rational));
        assertThat(BasisEncoding.leadingMonomials(
                        (Basis) problem("x^301+y^2", "0").moduloLargePrime()))
                .asHexString()
                .isEqualTo("0001AC0200");
    }

    private static String sha256(String hex) {
        return HexFormat.of()
                .formatHex(Digests.newSha256().digest(HexFormat.of().parseHex(hex)));
    }
}
