package org.cycat.compute.metric.symmetry;

import static org.cycat.compute.metric.symmetry.ProgramBuilder.ONE;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.cycat.compute.metric.calculus.Complex;
import org.cycat.compute.metric.geometry.Ambient;
import org.cycat.compute.metric.geometry.Geometry;
import org.cycat.compute.metric.symmetry.ProgramBuilder.Pair;

/**
 * Invariants made of the gradients n and Hessians H of the polynomials. The reference metric's error is ln‖n‖², and its
 * curvature is H/‖n‖, so these tell a network where the manifold has narrow necks. All are unitary invariants, or sums
 * over orbits of blocks of coordinates: the factors of a product, or the single coordinates of one projective space.
 */
final class ShapeFeatures {
    private static final int MAX_POWER_SUM = 3;
    private static final int LADDER_STEPS = 3;

    private final Geometry geometry;
    private final Ambient ambient;
    private final ProgramBuilder builder;
    private final UnitCoordinates unit;
    private final List<MonomialMap> group;
    private final int size;
    private final List<Integer> features = new ArrayList<>();

    ShapeFeatures(Geometry geometry, Symmetries symmetries, ProgramBuilder builder, UnitCoordinates unit) {
        this.geometry = geometry;
        this.builder = builder;
        this.unit = unit;
        ambient = geometry.ambient();
        group = symmetries.cosets();
        size = ambient.size();
    }

    List<Integer> write() {
        int polynomials = geometry.polynomials().size();
        Pair[][] gradients = new Pair[polynomials][size];
        for (int k = 0; k < polynomials; k++) {
            for (int i = 0; i < size; i++) {
                gradients[k][i] = unit.polynomial(geometry.derivative(k, i), scale(k, i));
            }
        }
        IntUnaryOperator steepness = i -> builder.total(Stream.of(gradients).mapToInt(n -> builder.norm(n[i])));
        int total = builder.total(IntStream.range(0, size).map(steepness));
        int inverse = builder.power(total, -1);
        features.add(builder.log(total));
        if (ambient.isWeighted()) {
            addRadii();
        }
        if (polynomials > 1) {
            features.add(builder.times(squaredGram(gradients), builder.power(total, -2)));
        }
        addCurvatures(gradients, builder.power(total, -0.5));
        addPowerSums(i -> builder.times(steepness.applyAsInt(i), inverse));
        return features;
    }

    /** Makes the coefficients a unit vector and, on a weighted space, takes out the large exponents. */
    private double scale(int polynomial, int... variables) {
        double scale = 1 / geometry.polynomials().get(polynomial).length();
        for (int i : variables) {
            scale *= ambient.isWeighted()
                    ? 5.0
                            * ambient.weights().get(i)
                            / ambient.anticanonicalDegree().get(0)
                    : 1;
        }
        return scale;
    }

    /** The moduli |zᵢ|² on the scale of the reference metric, and their powers down from that on which f varies. */
    private void addRadii() {
        features.add(builder.sum()
                .add(1, builder.radius(0), ONE)
                .add(-1, unit.logSize(0), ONE)
                .real());
        double degree = ambient.anticanonicalDegree().get(0);
        addPowerSums(i -> builder.times(
                builder.norm(builder.coordinate(i)),
                builder.sum()
                        .add(-ambient.weights().get(i), builder.radius(0), ONE)
                        .apply(Program.Operation.EXP, 0)));
        addPowerSums(i -> builder.power(
                builder.norm(unit.coordinate(i)), degree / ambient.weights().get(i)));
        for (int step = 1; step <= LADDER_STEPS; step++) {
            int divisor = (int) Math.pow(3, step);
            addPowerSums(i -> builder.power(
                    builder.norm(unit.coordinate(i)),
                    Math.max(1, (int) degree / ambient.weights().get(i) / divisor)));
        }
    }

    /** tr (MM†)² for a matrix M given by its rows. */
    private int squaredGram(Pair[][] rows) {
        ProgramBuilder.Sum trace = builder.sum();
        for (int k = 0; k < rows.length; k++) {
            for (int l = 0; l <= k; l++) {
                trace.add(k == l ? 1 : 2, builder.norm(inner(rows[k], rows[l])), ONE);
            }
        }
        return trace.real();
    }

    private Pair inner(Pair[] x, Pair[] y) {
        ProgramBuilder.Sum sum = builder.sum();
        for (int i = 0; i < x.length; i++) {
            sum.addConjugate(Complex.ONE, x[i], y[i]);
        }
        return sum.pair();
    }

    /** ‖H‖², ‖Hn̄‖², |n̄ᵀHn̄|² and tr (HH†)², with H and n divided by ‖n‖, each as ln(1 + ·). */
    private void addCurvatures(Pair[][] gradients, int inverseLength) {
        int inverse = builder.power(inverseLength, 2);
        List<List<Integer>> rowNorms =
                Stream.<List<Integer>>generate(ArrayList::new).limit(size).toList();
        List<List<Integer>> bends =
                Stream.<List<Integer>>generate(ArrayList::new).limit(size).toList();
        List<Integer> normals = new ArrayList<>();
        List<Integer> quartics = new ArrayList<>();
        for (int k = 0; k < gradients.length; k++) {
            Pair[][] hessian = new Pair[size][size];
            Pair[] bend = new Pair[size];
            for (int i = 0; i < size; i++) {
                for (int j = 0; j < size; j++) {
                    hessian[i][j] = j < i
                            ? hessian[j][i]
                            : unit.polynomial(geometry.derivative(k, i).derivative(j), scale(k, i, j));
                }
                bend[i] = inner(hessian[i], gradients[k]);
                rowNorms.get(i).add(inner(hessian[i], hessian[i]).re());
                bends.get(i).add(builder.norm(bend[i]));
            }
            normals.add(builder.norm(inner(bend, gradients[k])));
            quartics.add(squaredGram(hessian));
        }
        addTamed(rowNorms.stream().flatMap(List::stream).toList(), inverse, 1);
        addTamed(bends.stream().flatMap(List::stream).toList(), inverse, 2);
        addTamed(normals, inverse, 3);
        addTamed(quartics, inverse, 2);
        if (ambient.factors() > 1) {
            addPowerSums(i -> tamed(rowNorms.get(i), inverse, 1));
            addPowerSums(i -> tamed(bends.get(i), inverse, 2));
        }
    }

    private void addTamed(List<Integer> terms, int inverse, int power) {
        features.add(tamed(terms, inverse, power));
    }

    private int tamed(List<Integer> terms, int inverse, int power) {
        int total = builder.total(terms.stream().mapToInt(term -> term));
        return builder.sum()
                .add(1, ONE, ONE)
                .add(1, total, builder.power(inverse, power))
                .apply(Program.Operation.LOG, 0);
    }

    /** Adds a quantity of each variable within blocks, then takes the first power sums over each orbit of blocks. */
    private void addPowerSums(IntUnaryOperator quantity) {
        IntUnaryOperator block = i -> ambient.factors() > 1 ? ambient.factorOf(i) : i;
        Set<Set<Integer>> orbits = new LinkedHashSet<>();
        for (int i = 0; i < size; i++) {
            int variable = i;
            orbits.add(group.stream()
                    .map(map -> block.applyAsInt(map.sources().get(variable)))
                    .collect(Collectors.toCollection(TreeSet::new)));
        }
        for (Set<Integer> orbit : orbits) {
            int[] values = orbit.stream()
                    .mapToInt(b -> builder.total(IntStream.range(0, size)
                            .filter(i -> block.applyAsInt(i) == b)
                            .map(quantity)))
                    .toArray();
            int[] powers = values.clone();
            for (int exponent = 1; exponent <= Math.min(MAX_POWER_SUM, values.length); exponent++) {
                features.add(builder.total(IntStream.of(powers)));
                Arrays.setAll(powers, b -> builder.times(powers[b], values[b]));
            }
        }
    }
}
