package org.cycat.compute.metric.calculus;

/** Gaussian elimination with row pivoting, for the small complex systems that are solved at every point. */
public final class LuDecomposition {
    private final int size;
    private final double[] re;
    private final double[] im;
    private final int[] swaps;

    public LuDecomposition(Complex[][] matrix) {
        size = matrix.length;
        re = new double[size * size];
        im = new double[size * size];
        swaps = new int[size];
        for (int i = 0; i < size; i++) {
            for (int j = 0; j < size; j++) {
                re[i * size + j] = matrix[i][j].re();
                im[i * size + j] = matrix[i][j].im();
            }
        }
        for (int column = 0; column < size; column++) {
            pivot(column);
            eliminate(column);
        }
    }

    private Complex at(int row, int column) {
        return new Complex(re[row * size + column], im[row * size + column]);
    }

    private void set(int row, int column, Complex value) {
        re[row * size + column] = value.re();
        im[row * size + column] = value.im();
    }

    private void pivot(int column) {
        int best = column;
        for (int row = column + 1; row < size; row++) {
            best = at(row, column).norm() > at(best, column).norm() ? row : best;
        }
        swaps[column] = best;
        for (int j = 0; best != column && j < size; j++) {
            Complex held = at(column, j);
            set(column, j, at(best, j));
            set(best, j, held);
        }
    }

    private void eliminate(int column) {
        if (at(column, column).norm() == 0) {
            return;
        }
        Complex inverse = at(column, column).reciprocal();
        for (int row = column + 1; row < size; row++) {
            Complex factor = at(row, column).times(inverse);
            set(row, column, factor);
            for (int j = column + 1; j < size; j++) {
                set(row, j, at(row, j).minus(factor.times(at(column, j))));
            }
        }
    }

    public Complex determinant() {
        Complex product = Complex.ONE;
        for (int i = 0; i < size; i++) {
            product = product.times(at(i, i)).times(swaps[i] == i ? 1 : -1);
        }
        return product;
    }

    /** The x with Ax = b. Its entries are not finite if A is singular. */
    public Complex[] solve(Complex[] b) {
        Complex[] x = b.clone();
        for (int i = 0; i < size; i++) {
            Complex held = x[i];
            x[i] = x[swaps[i]];
            x[swaps[i]] = held;
        }
        for (int i = 0; i < size; i++) {
            x[i] = x[i].minus(dot(i, x, 0, i));
        }
        for (int i = size - 1; i >= 0; i--) {
            x[i] = x[i].minus(dot(i, x, i + 1, size)).over(at(i, i));
        }
        return x;
    }

    private Complex dot(int row, Complex[] x, int from, int to) {
        double sumRe = 0;
        double sumIm = 0;
        for (int j = from; j < to; j++) {
            Complex term = at(row, j).times(x[j]);
            sumRe += term.re();
            sumIm += term.im();
        }
        return new Complex(sumRe, sumIm);
    }
}
