package org.cycat.compute.regression.symbolic;

import org.jspecify.annotations.Nullable;

/** Weighted least squares for a handful of columns, where a call into LAPACK would cost more than the arithmetic. */
public final class LeastSquares {
    /** A column of which the earlier ones leave less than this share is taken to depend on them. */
    private static final double DEPENDENT = 1e-11;

    private LeastSquares() {}

    /** The coefficients of the columns, or null if those are dependent or not finite. */
    public static double @Nullable [] solve(double[][] columns, double[] target, double[] weights) {
        int n = columns.length;
        double[][] equations = new double[n][n + 1];
        double[] norms = new double[n];
        for (int j = 0; j < n; j++) {
            double[] weighted = Operator.TIMES.apply(columns[j], weights);
            for (int k = j; k <= n; k++) {
                equations[j][k] = dot(weighted, k < n ? columns[k] : target);
            }
            norms[j] = equations[j][j];
        }
        for (int j = 0; j < n; j++) {
            if (!(equations[j][j] > DEPENDENT * norms[j])) {
                return null;
            }
            for (int below = j + 1; below < n; below++) {
                double factor = equations[j][below] / equations[j][j];
                for (int k = below; k <= n; k++) {
                    equations[below][k] -= factor * equations[j][k];
                }
            }
        }
        double[] solution = new double[n];
        for (int j = n - 1; j >= 0; j--) {
            double rest = equations[j][n];
            for (int k = j + 1; k < n; k++) {
                rest -= equations[j][k] * solution[k];
            }
            solution[j] = rest / equations[j][j];
        }
        return solution;
    }

    /** In four sums, because one would wait for each addition before the next. */
    private static double dot(double[] x, double[] y) {
        double a = 0;
        double b = 0;
        double c = 0;
        double d = 0;
        int i = 0;
        for (; i + 3 < x.length; i += 4) {
            a += x[i] * y[i];
            b += x[i + 1] * y[i + 1];
            c += x[i + 2] * y[i + 2];
            d += x[i + 3] * y[i + 3];
        }
        for (; i < x.length; i++) {
            a += x[i] * y[i];
        }
        return a + b + c + d;
    }
}
