package org.cycat.compute.metric.calculus;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HermitianTest {
    private static Hermitian random(int size, Random random) {
        return new Hermitian(random.doubles((long) size * size, -1, 1).toArray());
    }

    private static double distance(Hermitian one, Hermitian other) {
        Hermitian miss = one.plus(-1, other);
        return Math.sqrt(miss.pair(miss));
    }

    private static double determinantByPivoting(Hermitian h) {
        Complex[][] rows = new Complex[h.size()][h.size()];
        for (int a = 0; a < h.size(); a++) {
            for (int b = 0; b < h.size(); b++) {
                rows[a][b] = h.at(a, b);
            }
        }
        return new LuDecomposition(rows).determinant().re();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4})
    void itsAlgebraHoldsOnRandomMatrices(int size) {
        Random random = new Random(size);
        for (int trial = 0; trial < 50; trial++) {
            Hermitian h = random(size, random);
            double least = h.smallestEigenvalue();
            assertThat(h.determinant()).isCloseTo(determinantByPivoting(h), within(1e-9));
            assertThat(determinantByPivoting(h.plus(-least))).isCloseTo(0, within(1e-9));
            assertThat(h.isPositive()).isEqualTo(least > 0);
            assertThat(distance(h.inverse().inBasis(h::at), h)).isLessThan(1e-8);

            Hermitian positive = h.plus(0.5 - least);
            Complex[][] basis = positive.orthonormalBasis();
            assertThat(distance(positive.inBasis((a, b) -> basis[a][b]), Hermitian.identity(size)))
                    .isLessThan(1e-12);

            Hermitian direction = random(size, random);
            Hermitian difference = positive.plus(1e-5, direction)
                    .adjugate()
                    .plus(-1, positive.plus(-1e-5, direction).adjugate());
            assertThat(distance(positive.cross(direction), difference.times(0.5e5)))
                    .isLessThan(1e-7);
        }
    }
}
