package org.cycat.compute.metric.training;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.cycat.compute.metric.geometry.Ambient;
import org.cycat.compute.metric.geometry.Geometry;
import org.cycat.compute.metric.geometry.Potential;
import org.cycat.compute.metric.geometry.Potential.Term;
import org.cycat.compute.metric.symmetry.Symmetries;

/**
 * The terms that a weighted hypersurface's reference {@link Potential} may have: a ladder of powers of each variable up
 * to degree d, the products of two variables, and the terms of a sparse f. They are split into levels by their degree,
 * the highest first, with a new level wherever the weights fall by half or more.
 */
final class ReferenceShape {
    private static final int LADDER = 2;

    /** The powers of the level before, as multiples of a level's least weight. */
    private static final int[] POWERS = {1, 3, 9};

    private static final int MAX_POLYNOMIAL_TERMS = 10;

    final List<List<Term>> levels = new ArrayList<>();

    /** For each term of each level, the number of its parameter. Terms that a symmetry exchanges share one. */
    final List<List<Integer>> parameters = new ArrayList<>();

    /** The level of each parameter. */
    final List<Integer> levelOf = new ArrayList<>();

    ReferenceShape(Geometry geometry, Symmetries symmetries) {
        Ambient ambient = geometry.ambient();
        Set<List<Integer>> left = exponents(geometry);
        for (int least : leastWeights(ambient)) {
            levels.add(new ArrayList<>());
            parameters.add(new ArrayList<>());
            for (int power : levels.size() == 1 ? new int[0] : POWERS) {
                addOrbit(List.of(new Term(List.of(), power * least, 0)));
            }
            for (List<Integer> seed : List.copyOf(left)) {
                int degree = ambient.degree(seed).get(0);
                if (degree >= least && left.contains(seed)) {
                    List<List<Integer>> orbit = symmetries.cosets().stream()
                            .map(map -> map.pullBack(seed))
                            .distinct()
                            .toList();
                    orbit.forEach(left::remove);
                    addOrbit(orbit.stream()
                            .map(exponents -> new Term(exponents, degree, 0))
                            .toList());
                }
            }
        }
    }

    private void addOrbit(List<Term> terms) {
        int level = levels.size() - 1;
        levels.get(level).addAll(terms);
        parameters.get(level).addAll(Collections.nCopies(terms.size(), levelOf.size()));
        levelOf.add(level);
    }

    /** Of each level, in descending order. */
    private static List<Integer> leastWeights(Ambient ambient) {
        List<Integer> least = new ArrayList<>();
        for (int weight : new TreeSet<>(ambient.weights())) {
            if (least.isEmpty() || weight >= LADDER * least.get(0)) {
                least.add(0, weight);
            }
        }
        return least;
    }

    private static Set<List<Integer>> exponents(Geometry geometry) {
        Ambient ambient = geometry.ambient();
        int degree = ambient.anticanonicalDegree().get(0);
        Set<List<Integer>> exponents = new LinkedHashSet<>();
        for (int i = 0; i < ambient.size(); i++) {
            int top = Math.round((float) degree / ambient.weights().get(i));
            for (int power = 1; power < top * LADDER; power *= LADDER) {
                exponents.add(product(ambient, i, Math.min(power, top), i, 0));
            }
            for (int j = 0; j < i; j++) {
                exponents.add(product(ambient, i, 1, j, 1));
            }
        }
        geometry.polynomials().get(0).terms().keySet().stream()
                .limit(MAX_POLYNOMIAL_TERMS)
                .forEach(exponents::add);
        return exponents;
    }

    private static List<Integer> product(Ambient ambient, int i, int powerOfI, int j, int powerOfJ) {
        return IntStream.range(0, ambient.size())
                .mapToObj(k -> (k == i ? powerOfI : 0) + (k == j ? powerOfJ : 0))
                .toList();
    }

    /** A term's pull on t is its coefficient times its degree, and at first all terms of a level pull alike. */
    double[] start() {
        double[] start = new double[levelOf.size()];
        for (int l = 0; l < levels.size(); l++) {
            List<Term> terms = levels.get(l);
            double total =
                    terms.stream().mapToDouble(term -> 1.0 / term.degree()).sum();
            for (int m = 0; m < terms.size(); m++) {
                start[parameters.get(l).get(m)] = -Math.log(total * terms.get(m).degree());
            }
        }
        return start;
    }

    double[] coefficients(int level, double[] x) {
        return parameters.get(level).stream().mapToDouble(k -> x[k]).toArray();
    }

    Potential potential(double[] x) {
        return new Potential(IntStream.range(0, levels.size())
                .mapToObj(l -> IntStream.range(0, levels.get(l).size())
                        .mapToObj(m -> new Term(
                                levels.get(l).get(m).exponents(),
                                levels.get(l).get(m).degree(),
                                x[parameters.get(l).get(m)]))
                        .toList())
                .toList());
    }
}
