package org.cycat.compute.metric.calculus;

/**
 * A 3×3 Hermitian matrix, such as a metric g_ab̄ on a threefold. Its nine real components are the diagonal, then the
 * real and imaginary parts of the entries 01, 02 and 12.
 */
public final class Hermitian {
    public static final int SIZE = 3;
    public static final int COMPONENTS = 9;
    public static final Hermitian ZERO = new Hermitian(new double[COMPONENTS]);
    public static final Hermitian IDENTITY = new Hermitian(new double[] {1, 1, 1, 0, 0, 0, 0, 0, 0});

    private final double[] h;

    /** Keeps the array, which the caller must not change afterwards. */
    public Hermitian(double[] components) {
        h = components;
    }

    /** Reads the upper triangle. */
    public static Hermitian of(Entries entries) {
        double[] h = new double[COMPONENTS];
        for (int a = 0; a < SIZE; a++) {
            h[a] = entries.at(a, a).re();
            for (int b = a + 1; b < SIZE; b++) {
                Complex entry = entries.at(a, b);
                h[place(a, b)] = entry.re();
                h[place(a, b) + 1] = entry.im();
            }
        }
        return new Hermitian(h);
    }

    /** A matrix as a function of row and column. */
    public interface Entries {
        Complex at(int row, int column);
    }

    private static int place(int a, int b) {
        return 2 * (a + b) + 1;
    }

    public double component(int index) {
        return h[index];
    }

    public Complex at(int a, int b) {
        return a == b ? new Complex(h[a], 0) : new Complex(h[place(a, b)], (a < b ? 1 : -1) * h[place(a, b) + 1]);
    }

    /** This + factor · other. */
    public Hermitian plus(double factor, Hermitian other) {
        double[] sum = new double[COMPONENTS];
        for (int c = 0; c < COMPONENTS; c++) {
            sum[c] = h[c] + factor * other.h[c];
        }
        return new Hermitian(sum);
    }

    public Hermitian times(double factor) {
        return ZERO.plus(factor, this);
    }

    public double trace() {
        return h[0] + h[1] + h[2];
    }

    /** The trace of the product. */
    public double pair(Hermitian other) {
        double sum = 0;
        for (int c = 0; c < COMPONENTS; c++) {
            sum += (c < SIZE ? 1 : 2) * h[c] * other.h[c];
        }
        return sum;
    }

    public double determinant() {
        return pair(adjugate()) / SIZE;
    }

    /** The derivative of the determinant: δ det g = tr(adj g · δg). */
    public Hermitian adjugate() {
        return new Hermitian(new double[] {
            h[1] * h[2] - h[7] * h[7] - h[8] * h[8],
            h[0] * h[2] - h[5] * h[5] - h[6] * h[6],
            h[0] * h[1] - h[3] * h[3] - h[4] * h[4],
            h[5] * h[7] + h[6] * h[8] - h[2] * h[3],
            h[6] * h[7] - h[5] * h[8] - h[2] * h[4],
            h[3] * h[7] - h[4] * h[8] - h[1] * h[5],
            h[3] * h[8] + h[4] * h[7] - h[1] * h[6],
            h[3] * h[5] + h[4] * h[6] - h[0] * h[7],
            h[3] * h[6] - h[4] * h[5] - h[0] * h[8]
        });
    }

    /** The derivative of the adjugate at this matrix, in the given direction. */
    public Hermitian cross(Hermitian direction) {
        return plus(1, direction).adjugate().plus(-1, adjugate()).plus(-1, direction.adjugate());
    }

    public Hermitian inverse() {
        Hermitian adjugate = adjugate();
        return adjugate.times(SIZE / pair(adjugate));
    }

    /** M H M†: the same form in the basis whose vectors are the rows of M. */
    public Hermitian inBasis(Entries m) {
        return of((a, b) -> {
            Complex sum = Complex.ZERO;
            for (int i = 0; i < SIZE; i++) {
                for (int j = 0; j < SIZE; j++) {
                    sum = sum.plus(m.at(a, i).times(at(i, j)).times(m.at(b, j).conjugate()));
                }
            }
            return sum;
        });
    }

    /** Sylvester's criterion. False if an entry is not a number. */
    public boolean isPositive() {
        return h[0] > 0 && h[0] * h[1] > h[3] * h[3] + h[4] * h[4] && determinant() > 0;
    }

    /** By Viète's solution of the characteristic cubic. */
    public double smallestEigenvalue() {
        double mean = trace() / SIZE;
        Hermitian traceless = plus(-mean, IDENTITY);
        double spread = Math.sqrt(traceless.pair(traceless) / 6);
        if (spread == 0) {
            return mean;
        }
        double cosine = traceless.times(1 / spread).determinant() / 2;
        return mean + 2 * spread * Math.cos((Math.acos(Math.max(-1, Math.min(1, cosine))) + 2 * Math.PI) / 3);
    }

    /** The rows of L⁻¹, where H = LL†: a basis that is orthonormal for this positive form. */
    public Complex[][] orthonormalBasis() {
        double l00 = Math.sqrt(h[0]);
        Complex l10 = at(1, 0).times(1 / l00);
        Complex l20 = at(2, 0).times(1 / l00);
        double l11 = Math.sqrt(h[1] - l10.norm());
        Complex l21 = at(2, 1).minus(l20.times(l10.conjugate())).times(1 / l11);
        double l22 = Math.sqrt(h[2] - l20.norm() - l21.norm());
        Complex m10 = l10.times(-1 / (l00 * l11));
        Complex m20 = l20.times(1 / l00).plus(l21.times(m10)).times(-1 / l22);
        return new Complex[][] {
            {new Complex(1 / l00, 0), Complex.ZERO, Complex.ZERO},
            {m10, new Complex(1 / l11, 0), Complex.ZERO},
            {m20, l21.times(-1 / (l11 * l22)), new Complex(1 / l22, 0)}
        };
    }
}
