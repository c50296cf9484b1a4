package org.cycat.compute.metric.measure;

import java.util.List;
import java.util.Optional;
import org.cycat.compute.metric.calculus.Complex;
import org.cycat.compute.metric.calculus.Hermitian;
import org.cycat.compute.metric.calculus.Vectors;
import org.cycat.compute.metric.geometry.Chart;
import org.cycat.compute.metric.geometry.Frame;
import org.cycat.compute.metric.network.PhiModel;

/**
 * The curvature of a model at a point, by central differences of its exact metric in double precision. All of it is
 * taken on the point's own smooth branch, so the walls of a canonicalization layer contribute nothing.
 *
 * @param scalar g^(ab̄) ∂ₐ∂̄_b ln det g
 * @param dj the largest |∂_c g_ab̄ − ∂ₐg_cb̄|, which for a Kähler metric is only the error of the differences
 * @param eulerDensity the top Chern form divided by the volume form; zero if it was not asked for
 */
public record Curvature(double scalar, double eulerDensity, double dj) {
    /** For the quintic, and in proportion to the size of other manifolds. Truncation and rounding balance here. */
    private static final double STEP = 1e-4;

    /** Nothing where the metric is not positive. The Euler density costs n times as much as the scalar. */
    public static Optional<Curvature> at(PhiModel model, Complex[] point, boolean withEuler) {
        Chart chart = new Chart(model.geometry(), point);
        Frame centre = chart.frame();
        Hermitian metric = model.metric(centre);
        if (!metric.isPositive()) {
            return Optional.empty();
        }
        Stencil stencil = new Stencil(
                chart,
                metric.orthonormalBasis(),
                STEP * Math.sqrt(model.geometry().size()),
                withEuler ? Stencil.Reach.ALL_DIRECTIONS : Stencil.Reach.AXES);
        List<Frame> frames = stencil.frames();
        List<Hermitian> g = frames.stream()
                .map(frame -> model.potential(frame, centre.point()).hessian())
                .toList();
        // ln|Ω|² is pluriharmonic. Taking it off leaves a nearly constant function, which differences well.
        double scalar = stencil.laplacian(
                k -> Math.log(g.get(k).determinant() / frames.get(k).omega().norm()));
        Complex[][][] slopes = slopes(stencil, g);
        return Optional.of(new Curvature(
                        scalar, withEuler ? topChernForm(riemann(stencil, g, slopes)) : 0, torsion(slopes)))
                .filter(curvature -> Double.isFinite(curvature.scalar + curvature.eulerDensity));
    }

    /** ∂_c g_ap̄, by a, c and p. */
    private static Complex[][][] slopes(Stencil stencil, List<Hermitian> g) {
        int n = g.get(0).size();
        Complex[][][] slopes = new Complex[n][n][n];
        for (int acp = 0; acp < n * n * n; acp++) {
            int a = acp / (n * n);
            int c = acp / n % n;
            int p = acp % n;
            slopes[a][c][p] = stencil.derivative(k -> g.get(k).at(a, p).re(), c)
                    .plus(Complex.I.times(
                            stencil.derivative(k -> g.get(k).at(a, p).im(), c)));
        }
        return slopes;
    }

    private static double torsion(Complex[][][] slopes) {
        double largest = 0;
        for (int a = 0; a < slopes.length; a++) {
            for (int c = 0; c < a; c++) {
                for (int p = 0; p < slopes.length; p++) {
                    largest = Math.max(
                            largest, slopes[a][c][p].minus(slopes[c][a][p]).abs());
                }
            }
        }
        return largest;
    }

    /** R_ab̄cd̄ = −∂_c∂̄_d g_ab̄ + Σ ∂_c g_ap̄ ∂̄_d g_pb̄, where g = 1. */
    private static Complex[][][][] riemann(Stencil stencil, List<Hermitian> g, Complex[][][] slopes) {
        int n = slopes.length;
        Complex[][][][] riemann = new Complex[n][n][n][n];
        for (int ab = 0; ab < n * n; ab++) {
            int a = ab / n;
            int b = ab % n;
            Hermitian re = stencil.hessian(k -> g.get(k).at(a, b).re());
            Hermitian im = stencil.hessian(k -> g.get(k).at(a, b).im());
            for (int c = 0; c < n; c++) {
                for (int d = 0; d < n; d++) {
                    riemann[a][b][c][d] = Vectors.dot(slopes[a][c], Vectors.conjugate(slopes[b][d]))
                            .minus(re.at(c, d).plus(Complex.I.times(im.at(c, d))));
                }
            }
        }
        return riemann;
    }

    /** det(iR/2π), expanded in both the matrix indices and the form indices. */
    private static double topChernForm(Complex[][][][] r) {
        return expand(r, 0, 0, 0, 0).re() / Math.pow(Math.PI, r.length);
    }

    /** Laplace's expansion from a row on, over the three other indices at once. The masks hold those that are taken. */
    private static Complex expand(Complex[][][][] r, int row, int takenB, int takenC, int takenD) {
        if (row == r.length) {
            return Complex.ONE;
        }
        Complex sum = Complex.ZERO;
        for (int b = free(takenB, 0); b < r.length; b = free(takenB, b + 1)) {
            for (int c = free(takenC, 0); c < r.length; c = free(takenC, c + 1)) {
                for (int d = free(takenD, 0); d < r.length; d = free(takenD, d + 1)) {
                    int inversions = Integer.bitCount(takenB >> b)
                            + Integer.bitCount(takenC >> c)
                            + Integer.bitCount(takenD >> d);
                    Complex minor = expand(r, row + 1, takenB | 1 << b, takenC | 1 << c, takenD | 1 << d);
                    sum = sum.plus(r[row][b][c][d].times(minor).times(inversions % 2 == 0 ? 1 : -1));
                }
            }
        }
        return sum;
    }

    /** The first index from a given one on that is not taken. */
    private static int free(int taken, int from) {
        return from + Integer.numberOfTrailingZeros(~taken >> from);
    }
}
