package org.cycat.compute.metric.sampling;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.cycat.compute.metric.calculus.Complex;
import org.cycat.compute.metric.calculus.LuDecomposition;
import org.cycat.compute.metric.calculus.Vectors;
import org.cycat.compute.metric.geometry.ComplexPolynomial;
import org.cycat.compute.metric.geometry.Geometry;

/**
 * Looks for a singular point of a complete intersection: one where p = 0 and some combination λᵀ∂p/∂z of the gradients
 * vanishes. It runs Gauss–Newton on those equations from the sample points whose Jacobian is nearest to losing rank.
 * A point found is singular to rounding error; finding none is evidence of smoothness, not a proof.
 */
public final class Singularities {
    private static final int POINTS = 2000;
    private static final int STARTS = 40;
    private static final int STEPS = 60;
    private static final double RESIDUAL = 1e-11;

    private final Geometry geometry;
    private final int variables;
    private final int polynomials;
    private final double[] scales;
    private final ComplexPolynomial[][][] hessians;

    private Singularities(Geometry geometry) {
        this.geometry = geometry;
        variables = geometry.ambient().size();
        polynomials = geometry.polynomials().size();
        scales =
                geometry.polynomials().stream().mapToDouble(p -> 1 / p.length()).toArray();
        hessians = new ComplexPolynomial[polynomials][variables][variables];
        for (int k = 0; k < polynomials; k++) {
            for (int i = 0; i < variables; i++) {
                Arrays.setAll(hessians[k][i], geometry.derivative(k, i)::derivative);
            }
        }
    }

    /** Weighted hypersurfaces have none but the ambient space's: that was proved when they were read. */
    public static Optional<List<Complex>> find(Sampler sampler) {
        if (sampler.geometry().ambient().isWeighted()) {
            return Optional.empty();
        }
        Sample sample = sampler.draw(POINTS, 0, Sampler.Purpose.DESIGN);
        Singularities search = new Singularities(sampler.geometry());
        return IntStream.range(0, POINTS)
                .boxed()
                .sorted(Comparator.comparingDouble(i -> -sample.weight(i)))
                .limit(STARTS)
                .flatMap(i -> search.descend(sample.point(i), new SplittableRandom(i)).stream())
                .findFirst();
    }

    private Optional<List<Complex>> descend(Complex[] start, RandomGenerator random) {
        Complex[] z = start;
        Complex[] multipliers = Complex.gaussian(polynomials, random);
        double previous = Double.POSITIVE_INFINITY;
        for (int step = 0; step < STEPS; step++) {
            z = geometry.ambient().normalize(z);
            multipliers = Vectors.scale(new Complex(1 / Math.sqrt(Vectors.norm(multipliers)), 0), multipliers);
            Complex[][] system = linearize(z, multipliers);
            double residual = Math.sqrt(Vectors.norm(system[variables + polynomials]));
            if (residual < RESIDUAL) {
                return Optional.of(List.of(z));
            }
            if (!(Math.abs(residual / previous - 1) > 1e-3)) {
                break;
            }
            previous = residual;
            Complex[] correction = leastSquares(system, residual * residual / 100);
            z = Vectors.add(z, new Complex(-1, 0), Arrays.copyOf(correction, variables));
            multipliers = Vectors.add(
                    multipliers, new Complex(-1, 0), Arrays.copyOfRange(correction, variables, correction.length));
        }
        return Optional.empty();
    }

    /** The columns of the derivative by z and by λ, then the residual. The last rows hold the scales of z and λ. */
    private Complex[][] linearize(Complex[] z, Complex[] multipliers) {
        int[] patch = geometry.ambient().patch(z);
        int unknowns = variables + polynomials;
        Complex[][] columns = new Complex[unknowns + 1][];
        Arrays.setAll(columns, unused -> Complex.zeros(unknowns + patch.length + 1));
        Complex[][] jacobian = geometry.jacobian(z);
        for (int k = 0; k < polynomials; k++) {
            columns[unknowns][variables + k] =
                    geometry.polynomials().get(k).at(z).times(scales[k]);
            columns[variables + k][unknowns + patch.length] = multipliers[k].conjugate();
            for (int i = 0; i < variables; i++) {
                Complex slope = jacobian[k][i].times(scales[k]);
                columns[i][variables + k] = slope;
                columns[variables + k][i] = slope;
                columns[unknowns][i] = columns[unknowns][i].plus(multipliers[k].times(slope));
                for (int j = 0; j < variables; j++) {
                    columns[j][i] = columns[j][i].plus(
                            multipliers[k].times(hessians[k][i][j].at(z)).times(scales[k]));
                }
            }
        }
        for (int r = 0; r < patch.length; r++) {
            columns[patch[r]][unknowns + r] = Complex.ONE;
        }
        return columns;
    }

    private static Complex[] leastSquares(Complex[][] columns, double damping) {
        int unknowns = columns.length - 1;
        Complex[][] normal = new Complex[unknowns][unknowns];
        Complex[] right = new Complex[unknowns];
        for (int i = 0; i < unknowns; i++) {
            Complex[] adjoint = Vectors.conjugate(columns[i]);
            Arrays.setAll(normal[i], j -> Vectors.dot(adjoint, columns[j]));
            normal[i][i] = normal[i][i].times(1 + 1e-14).plus(new Complex(damping, 0));
            right[i] = Vectors.dot(adjoint, columns[unknowns]);
        }
        return new LuDecomposition(normal).solve(right);
    }
}
