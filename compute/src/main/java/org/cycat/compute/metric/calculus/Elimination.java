package org.cycat.compute.metric.calculus;

/** Gauss–Jordan elimination of a Hermitian matrix. Without exchanges of rows, the pivots' signs are the eigenvalues'. */
final class Elimination {
    final double determinant;
    final boolean positive;
    private final int n;
    private final double[] re;
    private final double[] im;

    Elimination(Hermitian matrix) {
        n = matrix.size();
        re = new double[n * n];
        im = new double[n * n];
        for (int a = 0; a < n; a++) {
            for (int b = 0; b < n; b++) {
                Complex entry = matrix.at(a, b);
                re[a * n + b] = entry.re();
                im[a * n + b] = entry.im();
            }
        }
        double product = 1;
        double least = Double.POSITIVE_INFINITY;
        for (int k = 0; k < n; k++) {
            double pivot = re[k * n + k];
            product *= pivot;
            least = Math.min(least, pivot);
            eliminate(k, pivot);
        }
        determinant = product;
        positive = least > 0;
    }

    /** The column that is cleared takes the inverse's column in its place. */
    private void eliminate(int k, double pivot) {
        re[k * n + k] = 1;
        im[k * n + k] = 0;
        for (int j = k * n; j < (k + 1) * n; j++) {
            re[j] /= pivot;
            im[j] /= pivot;
        }
        for (int row = 0; row < n; row++) {
            if (row != k) {
                double factorRe = re[row * n + k];
                double factorIm = im[row * n + k];
                re[row * n + k] = 0;
                im[row * n + k] = 0;
                for (int j = 0; j < n; j++) {
                    re[row * n + j] -= factorRe * re[k * n + j] - factorIm * im[k * n + j];
                    im[row * n + j] -= factorRe * im[k * n + j] + factorIm * re[k * n + j];
                }
            }
        }
    }

    Hermitian inverse() {
        return Hermitian.of(n, (a, b) -> new Complex(re[a * n + b], im[a * n + b]));
    }
}
