package org.cycat.compute.metric.symmetry;

import static org.cycat.compute.metric.symmetry.Orbits.changed;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.cycat.compute.metric.geometry.ComplexPolynomial;
import org.cycat.compute.metric.geometry.Geometry;
import org.cycat.compute.metric.symmetry.Orbits.Bimonomial;

/**
 * Smooth invariants, simplest first: sums over the symmetry group of monomials z^α z̄^β of charge zero. Each is a
 * carrier, whose α and β share no variable, times a few factors |zᵢ|².
 */
final class OrbitSums {
    private static final int MAX_DEGREE = 5;
    private static final int MAX_MONOMIALS = 1300;
    private static final int MAX_CARRIER_FACTORS = 2;
    private static final int MAX_TERMS = 12_000;
    private static final int MAX_SUMS = 300;

    /** Polynomials with at most so many terms lend the ratios of their terms as carriers, whatever their degree. */
    private static final int FEW_TERMS = 12;

    private record Ranked(Bimonomial monomial, int rank) {}

    private final Geometry geometry;
    private final Symmetries symmetries;
    private final List<List<Integer>> monomials = new ArrayList<>();

    OrbitSums(Geometry geometry, Symmetries symmetries) {
        this.geometry = geometry;
        this.symmetries = symmetries;
        int size = geometry.ambient().size();
        List<List<Integer>> level = List.of(Collections.nCopies(size, 0));
        for (int degree = 0; degree <= MAX_DEGREE && monomials.size() + level.size() <= MAX_MONOMIALS; degree++) {
            monomials.addAll(level);
            level = Orbits.raised(level);
        }
    }

    List<Integer> write(ProgramBuilder builder, UnitCoordinates unit) {
        List<Integer> sums = new ArrayList<>();
        Orbits orbits = new Orbits(builder, unit, symmetries);
        for (Iterator<Bimonomial> next = candidates().iterator();
                next.hasNext() && sums.size() < MAX_SUMS && orbits.terms() < MAX_TERMS; ) {
            sums.addAll(orbits.write(next.next()));
        }
        return sums;
    }

    private Stream<Bimonomial> candidates() {
        List<Ranked> carriers = new ArrayList<>();
        for (List<List<Integer>> alike : monomials.stream()
                .collect(Collectors.groupingBy(symmetries::charge, LinkedHashMap::new, Collectors.toList()))
                .values()) {
            forPairs(alike, (a, b) -> {
                if (IntStream.range(0, a.size()).allMatch(i -> a.get(i) == 0 || b.get(i) == 0)) {
                    carriers.add(new Ranked(new Bimonomial(a, b), Math.max(degree(a), degree(b))));
                }
            });
        }
        for (ComplexPolynomial polynomial : geometry.polynomials()) {
            List<List<Integer>> terms = polynomial.terms().size() <= FEW_TERMS
                    ? List.copyOf(polynomial.terms().keySet())
                    : List.of();
            forPairs(
                    terms,
                    (a, b) -> carriers.add(new Ranked(
                            new Bimonomial(a, b).carrier(), geometry.ambient().isWeighted() ? 2 : MAX_DEGREE)));
            // Where a permutation fixes the moduli, only sums of second order in the phases tell orbits apart.
            List<List<Integer>> products = terms.stream()
                    .flatMap(a -> terms.stream().map(b -> changed(a, (i, e) -> e + b.get(i))))
                    .distinct()
                    .toList();
            forPairs(products, (a, b) -> carriers.add(new Ranked(new Bimonomial(a, b).carrier(), MAX_DEGREE + 1)));
        }
        // Lazily, rank by rank: without symmetry there are far more than are wanted.
        return IntStream.rangeClosed(1, MAX_DEGREE + MAX_CARRIER_FACTORS)
                .boxed()
                .flatMap(rank -> Stream.concat(
                                ofDegree(rank).map(m -> new Bimonomial(m, m)),
                                carriers.stream()
                                        .filter(carrier -> rank - carrier.rank() <= MAX_CARRIER_FACTORS)
                                        .flatMap(carrier ->
                                                ofDegree(rank - carrier.rank()).map(m -> times(carrier.monomial(), m))))
                        .limit(MAX_TERMS));
    }

    private Stream<List<Integer>> ofDegree(int degree) {
        return monomials.stream()
                .filter(m -> degree(m) == degree)
                .sorted(Comparator.comparingInt(m -> -Collections.max(m)));
    }

    private static Bimonomial times(Bimonomial carrier, List<Integer> moduli) {
        return new Bimonomial(
                changed(carrier.holomorphic(), (i, e) -> e + moduli.get(i)),
                changed(carrier.conjugate(), (i, e) -> e + moduli.get(i)));
    }

    private static void forPairs(List<List<Integer>> items, BiConsumer<List<Integer>, List<Integer>> action) {
        for (int i = 0; i < items.size(); i++) {
            for (int j = 0; j < i; j++) {
                action.accept(items.get(i), items.get(j));
            }
        }
    }

    private static int degree(List<Integer> exponents) {
        int sum = 0;
        for (int exponent : exponents) {
            sum += exponent;
        }
        return sum;
    }
}
