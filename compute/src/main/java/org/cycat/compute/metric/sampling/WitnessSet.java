package org.cycat.compute.metric.sampling;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import org.cycat.compute.metric.calculus.Complex;
import org.cycat.compute.metric.calculus.LuDecomposition;
import org.cycat.compute.metric.calculus.Vectors;
import org.cycat.compute.metric.geometry.Ambient;
import org.cycat.compute.metric.geometry.Geometry;

/**
 * All points in which n hyperplanes meet a complete intersection of dimension n. Following them while the hyperplanes move gives
 * the points of any other such slice. Their number is an intersection number, so a set of that many distinct points is
 * known to be complete, however boldly the paths were followed.
 */
final class WitnessSet {
    private static final int MAX_LOOPS = 300;
    private static final int MAX_STEPS = 2000;
    private static final int POLISHING_STEPS = 8;

    /** The largest ratio of Newton's second step to its first, for successive attempts at one slice. */
    private static final double[] CONTRACTIONS = {0.25, 0.06, 0.01};

    private static final double SETTLED = 1e-8;
    private static final double SAME_POINT = 1e-12;

    private final Geometry geometry;
    private final Ambient ambient;
    private final List<Integer> factors;
    private final Complex[][] hyperplanes;
    private final List<Complex[]> points = new ArrayList<>();

    /** Begins with one point and finds the rest by monodromy: a loop of slices permutes the points. */
    WitnessSet(Geometry geometry, List<Integer> factors, int count) {
        this.geometry = geometry;
        this.factors = factors;
        ambient = geometry.ambient();
        RandomGenerator random = new SplittableRandom(factors.hashCode());
        Complex[] first = firstPoint(random);
        hyperplanes = randomSlice(random);
        for (int a = 0; a < hyperplanes.length; a++) {
            Complex miss = Vectors.dot(hyperplanes[a], first);
            hyperplanes[a] = Vectors.add(hyperplanes[a], miss.times(-1), dual(first, factors.get(a)));
        }
        points.add(first);
        for (int loop = 0; points.size() < count; loop++) {
            if (loop == MAX_LOOPS) {
                throw Sampler.cannotSample();
            }
            Complex[][] one = randomSlice(random);
            Complex[][] other = randomSlice(random);
            for (int k = 0; k < points.size() && points.size() < count; k++) {
                follow(points.get(k), hyperplanes, one, CONTRACTIONS[1])
                        .flatMap(z -> follow(z, one, other, CONTRACTIONS[1]))
                        .flatMap(z -> follow(z, other, hyperplanes, CONTRACTIONS[1]))
                        .filter(z -> isNew(z, points))
                        .ifPresent(points::add);
            }
        }
    }

    static Complex[] randomIn(Ambient ambient, int factor, RandomGenerator random) {
        Complex[] vector = Complex.zeros(ambient.size());
        int size = ambient.sizes().get(factor);
        System.arraycopy(Complex.gaussian(size, random), 0, vector, ambient.start(factor), size);
        return vector;
    }

    List<Complex[]> moveToRandomSlice(RandomGenerator random) {
        Complex[][] target = randomSlice(random);
        for (double contraction : CONTRACTIONS) {
            List<Complex[]> moved = new ArrayList<>();
            for (Complex[] point : points) {
                follow(point, hyperplanes, target, contraction)
                        .filter(z -> isNew(z, moved))
                        .ifPresent(moved::add);
            }
            if (moved.size() == points.size()) {
                return moved;
            }
        }
        return List.of();
    }

    private Complex[][] randomSlice(RandomGenerator random) {
        return factors.stream().map(r -> randomIn(ambient, r, random)).toArray(Complex[][]::new);
    }

    /** Newton's method with the shortest steps that the too few equations allow. */
    private Complex[] firstPoint(RandomGenerator random) {
        for (int attempt = 0; attempt < MAX_LOOPS; attempt++) {
            Complex[] z = unit(Complex.gaussian(ambient.size(), random));
            for (int step = 0; step < 4 * POLISHING_STEPS; step++) {
                Complex[][] jacobian = geometry.jacobian(z);
                Complex[][] gram = new Complex[jacobian.length][jacobian.length];
                for (int k = 0; k < gram.length; k++) {
                    Complex[] row = jacobian[k];
                    Arrays.setAll(gram[k], l -> Vectors.dot(row, Vectors.conjugate(jacobian[l])));
                }
                Complex[] multipliers = new LuDecomposition(gram).solve(geometry.equations(z));
                for (int k = 0; k < gram.length; k++) {
                    z = Vectors.add(z, multipliers[k].times(-1), Vectors.conjugate(jacobian[k]));
                }
                z = unit(z);
            }
            if (geometry.distance(z) < SAME_POINT) {
                return z;
            }
        }
        throw Sampler.cannotSample();
    }

    private Optional<Complex[]> follow(Complex[] start, Complex[][] from, Complex[][] to, double contraction) {
        Complex[] z = start;
        double done = 0;
        double stride = contraction;
        for (int step = 0; done < 1; step++) {
            if (step == MAX_STEPS || Double.isNaN(stride)) {
                return Optional.empty();
            }
            double next = Math.min(1, done + stride);
            Complex[][] slice = new Complex[from.length][];
            Arrays.setAll(
                    slice,
                    a -> Vectors.add(Vectors.scale(new Complex(1 - next, 0), from[a]), new Complex(next, 0), to[a]));
            Complex[] first = newtonStep(z, slice);
            Complex[] guess = Vectors.add(z, Complex.ONE, first);
            Complex[] second = newtonStep(guess, slice);
            double size = Math.sqrt(Vectors.norm(first));
            double ratio = Math.max(Math.sqrt(Vectors.norm(second)) / (size + SETTLED), size / 3);
            stride = (next - done) * Math.max(0.3, Math.min(2, 0.6 * contraction / ratio));
            if (ratio <= contraction) {
                z = unit(Vectors.add(guess, Complex.ONE, second));
                done = next;
            }
        }
        for (int step = 0; step < POLISHING_STEPS; step++) {
            Complex[] correction = newtonStep(z, to);
            z = unit(Vectors.add(z, Complex.ONE, correction));
            if (Vectors.norm(correction) < SETTLED * SETTLED) {
                return Optional.of(z);
            }
        }
        return Optional.empty();
    }

    /** Steps at right angles to each factor's coordinates, which takes the place of an affine patch. */
    private Complex[] newtonStep(Complex[] z, Complex[][] slice) {
        int polynomials = geometry.polynomials().size();
        Complex[][] matrix = Arrays.copyOf(geometry.jacobian(z), z.length);
        Complex[] values = Complex.zeros(z.length);
        for (int k = 0; k < polynomials; k++) {
            values[k] = geometry.polynomials().get(k).at(z).times(-1);
        }
        for (int a = 0; a < slice.length; a++) {
            matrix[polynomials + a] = slice[a];
            values[polynomials + a] = Vectors.dot(slice[a], z).times(-1);
        }
        for (int r = 0; r < ambient.factors(); r++) {
            matrix[polynomials + slice.length + r] = dual(z, r);
        }
        return new LuDecomposition(matrix).solve(values);
    }

    private Complex[] dual(Complex[] z, int factor) {
        Complex[] dual = Complex.zeros(z.length);
        for (int i = ambient.start(factor), end = ambient.end(factor); i < end; i++) {
            dual[i] = z[i].conjugate();
        }
        return dual;
    }

    private Complex[] unit(Complex[] z) {
        Complex[] unit = new Complex[z.length];
        for (int r = 0; r < ambient.factors(); r++) {
            int start = ambient.start(r);
            int end = ambient.end(r);
            double scale = 1 / Math.sqrt(Vectors.norm(Arrays.copyOfRange(z, start, end)));
            for (int i = start; i < end; i++) {
                unit[i] = z[i].times(scale);
            }
        }
        return unit;
    }

    private boolean isNew(Complex[] z, List<Complex[]> known) {
        Complex[][] duals = new Complex[ambient.factors()][];
        Arrays.setAll(duals, r -> dual(z, r));
        for (Complex[] other : known) {
            double overlap = 1;
            for (Complex[] dual : duals) {
                overlap *= Vectors.dot(dual, other).norm();
            }
            if (overlap > 1 - SAME_POINT) {
                return false;
            }
        }
        return true;
    }
}
