package org.cycat.compute.polynomial;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.cycat.compute.groebner.JacobianIdeal;
import org.cycat.compute.groebner.MonomialOrder;
import org.cycat.compute.weights.WeightSystem;
import org.junit.jupiter.api.Test;

class GradingTest {
    private static WeightSystem infer(String text) {
        return Grading.infer(PolynomialParser.parse(text, 0));
    }

    @Test
    void infersTheWeightsOfThePapersExample() {
        assertThat(infer("z1^8*z3+z1^4*z2^3*z4+z1*z2^7+z1*z2*z3*z4*z5+z2*z3^4+z4^3*z5+z5^3"))
                .isEqualTo(WeightSystem.calabiYau(22, 29, 49, 50, 75));
        assertThat(infer("x^3+x*y^3+z^2")).isEqualTo(WeightSystem.of(18, 6, 4, 9));
    }

    /** arXiv:2310.03064 prints z1^4*z2^3*z3 for z1^4*z2^3*z4. */
    @Test
    void namesThePapersMisprint() {
        Polynomial misprinted =
                PolynomialParser.parse("z1^8*z3+z1^4*z2^3*z3+z1*z2^7+z1*z2*z3*z4*z5+z2*z3^4+z4^3*z5+z5^3", 0);
        for (WeightSystem weights :
                List.of(Grading.infer(misprinted), Grading.withWeights(misprinted, new int[] {22, 29, 49, 50, 75}))) {
            assertThatThrownBy(() -> new JacobianIdeal(weights, misprinted, MonomialOrder.LEXICOGRAPHIC))
                    .hasMessage(
                            "The polynomial is not homogeneous for the weights (22,29,49,50,75): the term z1^4*z2^3*z3 has degree 224, not 225.");
        }
    }

    @Test
    void saysWhyThereAreNoWeights() {
        assertThatThrownBy(() -> infer("x*y+z^2")).hasMessageContaining("does not determine its weights");
        assertThatThrownBy(() -> infer("x^2+x^3*y")).hasMessageContaining("give y the weight -1/2·d");
        assertThatThrownBy(() -> infer("x^2+x^3+y^2")).hasMessageContaining("no weights give the term x^2");
        assertThatThrownBy(() -> infer("x-x")).hasMessage("The polynomial is zero.");
    }
}
