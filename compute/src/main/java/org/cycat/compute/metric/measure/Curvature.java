package org.cycat.compute.metric.measure;

import java.util.List;
import java.util.Optional;
import org.cycat.compute.metric.calculus.Complex;
import org.cycat.compute.metric.calculus.Hermitian;
import org.cycat.compute.metric.calculus.Vectors;
import org.cycat.compute.metric.geometry.Chart;
import org.cycat.compute.metric.geometry.Frame;
import org.cycat.compute.metric.geometry.Geometry;
import org.cycat.compute.metric.network.PhiModel;

/**
 * The curvature of a model at a point, by central differences of its exact metric in double precision. All of it is
 * taken on the point's own smooth branch, so the walls of a canonicalization layer contribute nothing.
 *
 * @param scalar g^(ab̄) ∂ₐ∂̄_b ln det g
 * @param dj the largest |∂_c g_ab̄ − ∂ₐg_cb̄|, which for a Kähler metric is only the error of the differences
 * @param eulerDensity the third Chern form divided by the volume form; zero if it was not asked for
 */
public record Curvature(double scalar, double eulerDensity, double dj) {
    /** For the quintic, and in proportion to the size of other manifolds. Truncation and rounding balance here. */
    private static final double STEP = 1e-4;

    private static final int N = Geometry.DIMENSION;

    /** Even and odd in turn. */
    private static final int[][] PERMUTATIONS = {{0, 1, 2}, {0, 2, 1}, {1, 2, 0}, {1, 0, 2}, {2, 0, 1}, {2, 1, 0}};

    /** Nothing where the metric is not positive. The Euler density costs three times as much as the scalar. */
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
                withEuler ? Stencil.ALL_DIRECTIONS : Stencil.AXES);
        List<Frame> frames = stencil.frames();
        List<Hermitian> g = frames.stream()
                .map(frame -> model.potential(frame, centre.point()).hessian())
                .toList();
        // ln|Ω|² is pluriharmonic. Taking it off leaves a nearly constant function, which differences well.
        double scalar = stencil.laplacian(
                k -> Math.log(g.get(k).determinant() / frames.get(k).omega().norm()));
        Complex[][][] slopes = slopes(stencil, g);
        return Optional.of(new Curvature(
                        scalar, withEuler ? thirdChernForm(riemann(stencil, g, slopes)) : 0, torsion(slopes)))
                .filter(curvature -> Double.isFinite(curvature.scalar + curvature.eulerDensity));
    }

    /** ∂_c g_ap̄, by a, c and p. */
    private static Complex[][][] slopes(Stencil stencil, List<Hermitian> g) {
        Complex[][][] slopes = new Complex[N][N][N];
        for (int acp = 0; acp < N * N * N; acp++) {
            int a = acp / (N * N);
            int c = acp / N % N;
            int p = acp % N;
            slopes[a][c][p] = stencil.derivative(k -> g.get(k).at(a, p).re(), c)
                    .plus(Complex.I.times(
                            stencil.derivative(k -> g.get(k).at(a, p).im(), c)));
        }
        return slopes;
    }

    private static double torsion(Complex[][][] slopes) {
        double largest = 0;
        for (int a = 0; a < N; a++) {
            for (int p = 0; p < N; p++) {
                largest = Math.max(
                        largest,
                        slopes[a][(a + 1) % N][p]
                                .minus(slopes[(a + 1) % N][a][p])
                                .abs());
            }
        }
        return largest;
    }

    /** R_ab̄cd̄ = −∂_c∂̄_d g_ab̄ + Σ ∂_c g_ap̄ ∂̄_d g_pb̄, where g = 1. */
    private static Complex[][][][] riemann(Stencil stencil, List<Hermitian> g, Complex[][][] slopes) {
        Complex[][][][] riemann = new Complex[N][N][N][N];
        for (int ab = 0; ab < N * N; ab++) {
            int a = ab / N;
            int b = ab % N;
            Hermitian re = stencil.hessian(k -> g.get(k).at(a, b).re());
            Hermitian im = stencil.hessian(k -> g.get(k).at(a, b).im());
            for (int c = 0; c < N; c++) {
                for (int d = 0; d < N; d++) {
                    riemann[a][b][c][d] = Vectors.dot(slopes[a][c], Vectors.conjugate(slopes[b][d]))
                            .minus(re.at(c, d).plus(Complex.I.times(im.at(c, d))));
                }
            }
        }
        return riemann;
    }

    /** det(iR/2π), expanded in both the matrix indices and the form indices. */
    private static double thirdChernForm(Complex[][][][] r) {
        double sum = 0;
        for (int i = 0; i < PERMUTATIONS.length; i++) {
            for (int j = 0; j < PERMUTATIONS.length; j++) {
                for (int k = 0; k < PERMUTATIONS.length; k++) {
                    int[] b = PERMUTATIONS[i];
                    int[] c = PERMUTATIONS[j];
                    int[] d = PERMUTATIONS[k];
                    Complex product =
                            r[0][b[0]][c[0]][d[0]].times(r[1][b[1]][c[1]][d[1]]).times(r[2][b[2]][c[2]][d[2]]);
                    sum += (i + j + k) % 2 == 0 ? product.re() : -product.re();
                }
            }
        }
        return sum / Math.pow(Math.PI, N);
    }
}
