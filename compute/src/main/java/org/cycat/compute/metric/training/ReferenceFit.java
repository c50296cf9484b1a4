package org.cycat.compute.metric.training;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.cycat.compute.metric.calculus.Jet;
import org.cycat.compute.metric.geometry.Chart;
import org.cycat.compute.metric.geometry.Frame;
import org.cycat.compute.metric.geometry.Geometry;
import org.cycat.compute.metric.geometry.Potential;
import org.cycat.compute.metric.geometry.ReferenceMetric;
import org.cycat.compute.metric.sampling.Sample;
import org.cycat.compute.metric.sampling.Sampler;
import org.cycat.compute.metric.symmetry.Symmetries;
import smile.math.MathEx;
import smile.math.matrix.Matrix;

/**
 * Fits the reference metric of a weighted hypersurface before any network is trained. With unequal weights the usual
 * orbifold metric misses the volume form by orders of magnitude, too far for a correction φ to stay positive on the
 * way. A {@link Potential} is positive for any coefficients, so they can be fitted freely, by Levenberg–Marquardt.
 */
final class ReferenceFit {
    private static final int POINTS = 1200;
    private static final int ROUNDS = 10;
    private static final double DIFFERENCE = 1e-5;
    private static final double LARGEST_STEP = 2;
    private static final double LARGEST_DAMPING = 1e3;

    /** Keeps a coefficient that the sample hardly sees from drifting off, where the metric would degenerate. */
    private static final double PRIOR = 1e-4;

    private final ReferenceShape shape;
    private final Jet one;
    private final double[] start;

    /** By level, then by point. */
    private final List<List<Potential.Level>> levels;

    private final double[] logOmegas;
    private final double[] weights;

    private ReferenceFit(Sampler sampler, Symmetries symmetries) {
        Geometry geometry = sampler.geometry();
        shape = new ReferenceShape(geometry, symmetries);
        one = Jet.constant(1, geometry.dimension());
        start = shape.start();
        Sample sample = sampler.draw(POINTS, 1, Sampler.Purpose.DESIGN);
        List<Frame> frames = IntStream.range(0, POINTS)
                .mapToObj(i -> new Chart(geometry, sample.point(i)).frame())
                .toList();
        levels = shape.levels.stream()
                .map(terms -> frames.stream()
                        .map(frame -> new Potential.Level(terms, frame))
                        .toList())
                .toList();
        logOmegas = frames.stream()
                .mapToDouble(frame -> Math.log(frame.omega().norm()))
                .toArray();
        double total = IntStream.range(0, POINTS).mapToDouble(sample::weight).sum();
        weights = IntStream.range(0, POINTS)
                .mapToDouble(i -> sample.weight(i) / total)
                .toArray();
    }

    static ReferenceMetric of(Sampler sampler, Symmetries symmetries) {
        return new ReferenceMetric(sampler.geometry(), List.of(new ReferenceFit(sampler, symmetries).fit()));
    }

    private Potential fit() {
        double[] x = start;
        double damping = 1e-2;
        for (int round = 0; round < ROUNDS; round++) {
            List<Jet[]> solved = solve(x, List.of());
            double[] residuals = residuals(solved);
            Matrix transposed = jacobian(x, solved, residuals);
            for (double cost = cost(x); damping < LARGEST_DAMPING; damping *= 4) {
                double[] trial = step(transposed, residuals, x, damping);
                if (cost(trial) < cost) {
                    x = trial;
                    damping /= 4;
                    break;
                }
            }
        }
        return shape.potential(x);
    }

    /** By differences, a row for each parameter. The levels before a parameter's own do not change. */
    private Matrix jacobian(double[] x, List<Jet[]> solved, double[] residuals) {
        return Matrix.of(IntStream.range(0, x.length)
                .parallel()
                .mapToObj(k -> {
                    double[] moved = x.clone();
                    moved[k] += DIFFERENCE;
                    double[] row = residuals(solve(moved, solved.subList(0, shape.levelOf.get(k))));
                    Arrays.setAll(row, i -> (row[i] - residuals[i]) / DIFFERENCE);
                    return row;
                })
                .toArray(double[][]::new));
    }

    private double cost(double[] x) {
        double[] residuals = residuals(solve(x, List.of()));
        return MathEx.dot(residuals, residuals) + PRIOR * MathEx.squaredDistance(x, start);
    }

    private double[] step(Matrix transposed, double[] residuals, double[] x, double damping) {
        double[] gradient = transposed.mv(residuals);
        Arrays.setAll(gradient, k -> gradient[k] + PRIOR * (x[k] - start[k]));
        double[] step = transposed.aat().addDiag(damping + PRIOR).cholesky().solve(gradient);
        return IntStream.range(0, x.length)
                .mapToDouble(k -> x[k] - Math.max(-LARGEST_STEP, Math.min(LARGEST_STEP, step[k])))
                .toArray();
    }

    /** Each level's solution at each point, given the first few. */
    private List<Jet[]> solve(double[] x, List<Jet[]> known) {
        List<Jet[]> solved = new ArrayList<>(known);
        for (int l = known.size(); l < levels.size(); l++) {
            double[] coefficients = shape.coefficients(l, x);
            Jet[] jets = new Jet[POINTS];
            for (int i = 0; i < POINTS; i++) {
                jets[i] = levels.get(l).get(i).solve(coefficients, l == 0 ? one : solved.get(l - 1)[i]);
            }
            solved.add(jets);
        }
        return solved;
    }

    /** ln(det g/κ|Ω|²), times the square root of the weight. */
    private double[] residuals(List<Jet[]> solved) {
        Jet[] potential = solved.get(solved.size() - 1);
        double[] r = new double[POINTS];
        Arrays.setAll(
                r,
                i -> Math.log(Math.max(Double.MIN_NORMAL, potential[i].hessian().determinant())) - logOmegas[i]);
        double mean = MathEx.dot(r, weights);
        Arrays.setAll(r, i -> (r[i] - mean) * Math.sqrt(weights[i]));
        return r;
    }
}
