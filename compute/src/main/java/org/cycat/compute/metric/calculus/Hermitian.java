package org.cycat.compute.metric.calculus;

/**
 * A small Hermitian matrix, such as a metric g_ab̄. Its n² real components are the diagonal, then the real and imaginary
 * parts of the entries 01, 02, 12, 03 and so on. Threefolds are the common case, so 3×3 has closed formulas.
 */
public final class Hermitian {
    private static final int UNROLLED = 3;
    private static final int BISECTIONS = 50;

    private final double[] h;
    private final int size;

    /** Keeps the array, which the caller must not change afterwards. */
    public Hermitian(double[] components) {
        h = components;
        size = (int) Math.sqrt(h.length);
    }

    public static Hermitian zero(int size) {
        return new Hermitian(new double[size * size]);
    }

    public static Hermitian identity(int size) {
        return zero(size).plus(1);
    }

    /** Reads the upper triangle. */
    public static Hermitian of(int size, Entries entries) {
        double[] h = new double[size * size];
        for (int a = 0; a < size; a++) {
            h[a] = entries.at(a, a).re();
            for (int b = a + 1; b < size; b++) {
                Complex entry = entries.at(a, b);
                h[place(size, a, b)] = entry.re();
                h[place(size, a, b) + 1] = entry.im();
            }
        }
        return new Hermitian(h);
    }

    /** A matrix as a function of row and column. */
    public interface Entries {
        Complex at(int row, int column);
    }

    /** The component that is the real part of an entry off the diagonal. The next is the imaginary part of the upper one. */
    public static int place(int size, int a, int b) {
        int column = Math.max(a, b);
        return size + column * (column - 1) + 2 * Math.min(a, b);
    }

    public int size() {
        return size;
    }

    public double component(int index) {
        return h[index];
    }

    public Complex at(int a, int b) {
        int place = place(size, a, b);
        return a == b ? new Complex(h[a], 0) : new Complex(h[place], (a < b ? 1 : -1) * h[place + 1]);
    }

    /** This + factor · other. */
    public Hermitian plus(double factor, Hermitian other) {
        double[] sum = new double[h.length];
        for (int c = 0; c < sum.length; c++) {
            sum[c] = h[c] + factor * other.h[c];
        }
        return new Hermitian(sum);
    }

    /** This + a multiple of the identity. */
    public Hermitian plus(double multiple) {
        double[] sum = h.clone();
        for (int a = 0; a < size; a++) {
            sum[a] += multiple;
        }
        return new Hermitian(sum);
    }

    public Hermitian times(double factor) {
        double[] product = new double[h.length];
        for (int c = 0; c < product.length; c++) {
            product[c] = factor * h[c];
        }
        return new Hermitian(product);
    }

    public double trace() {
        double sum = 0;
        for (int a = 0; a < size; a++) {
            sum += h[a];
        }
        return sum;
    }

    /** The trace of the product. */
    public double pair(Hermitian other) {
        double sum = 0;
        for (int c = 0; c < h.length; c++) {
            sum += (c < size ? 1 : 2) * h[c] * other.h[c];
        }
        return sum;
    }

    public double determinant() {
        return size == UNROLLED ? pair(adjugate()) / UNROLLED : new Elimination(this).determinant;
    }

    /** The derivative of the determinant: δ det g = tr(adj g · δg). */
    public Hermitian adjugate() {
        if (size != UNROLLED) {
            Elimination elimination = new Elimination(this);
            return elimination.inverse().times(elimination.determinant);
        }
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
        if (size == UNROLLED) {
            return plus(1, direction).adjugate().plus(-1, adjugate()).plus(-1, direction.adjugate());
        }
        Hermitian inverse = inverse();
        return inverse.times(inverse.pair(direction))
                .plus(-1, direction.inBasis(inverse::at))
                .times(determinant());
    }

    public Hermitian inverse() {
        if (size != UNROLLED) {
            return new Elimination(this).inverse();
        }
        Hermitian adjugate = adjugate();
        return adjugate.times(UNROLLED / pair(adjugate));
    }

    /** M H M†: the same form in the basis whose vectors are the rows of M. */
    public Hermitian inBasis(Entries m) {
        return of(size, (a, b) -> {
            Complex sum = Complex.ZERO;
            for (int i = 0; i < size; i++) {
                for (int j = 0; j < size; j++) {
                    sum = sum.plus(m.at(a, i).times(at(i, j)).times(m.at(b, j).conjugate()));
                }
            }
            return sum;
        });
    }

    /** Sylvester's criterion. False if an entry is not a number. */
    public boolean isPositive() {
        return size == UNROLLED
                ? h[0] > 0 && h[0] * h[1] > h[3] * h[3] + h[4] * h[4] && determinant() > 0
                : new Elimination(this).positive;
    }

    /** By bisection, as it is needed only at the few points where a metric nearly fails. */
    public double smallestEigenvalue() {
        double above = trace() / size;
        double below = -Math.sqrt(pair(this));
        for (int step = 0; step < BISECTIONS; step++) {
            double middle = (above + below) / 2;
            if (plus(-middle).isPositive()) {
                below = middle;
            } else {
                above = middle;
            }
        }
        return below;
    }

    /** A basis that is orthonormal for this positive form, by Gram–Schmidt: the rows of L⁻¹, where H = LL†. */
    public Complex[][] orthonormalBasis() {
        Complex[][] rows = new Complex[size][];
        for (int a = 0; a < size; a++) {
            Complex[] row = Complex.zeros(size);
            row[a] = Complex.ONE;
            double norm = h[a];
            for (int b = 0; b < a; b++) {
                Complex overlap = Complex.ZERO;
                for (int j = 0; j <= b; j++) {
                    overlap = overlap.plus(at(a, j).times(rows[b][j].conjugate()));
                }
                row = Vectors.add(row, overlap.times(-1), rows[b]);
                norm -= overlap.norm();
            }
            rows[a] = Vectors.scale(new Complex(1 / Math.sqrt(norm), 0), row);
        }
        return rows;
    }
}
