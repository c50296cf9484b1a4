package org.cycat.compute.metric.symmetry;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.IntBinaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.cycat.compute.metric.calculus.Complex;
import org.cycat.compute.metric.geometry.ComplexPolynomial;
import org.cycat.compute.metric.geometry.Geometry;
import org.cycat.compute.metric.symmetry.ProgramBuilder.Pair;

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

    private record Bimonomial(List<Integer> holomorphic, List<Integer> conjugate) {}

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
            level = level.stream()
                    .flatMap(m -> IntStream.range(0, size).mapToObj(i -> changed(m, (j, e) -> e + (j == i ? 1 : 0))))
                    .distinct()
                    .toList();
        }
    }

    List<Integer> write(ProgramBuilder builder, UnitCoordinates unit) {
        List<Integer> sums = new ArrayList<>();
        Set<Bimonomial> done = new HashSet<>();
        List<MonomialMap> group = symmetries.cosets();
        for (Iterator<Bimonomial> next = candidates().iterator();
                next.hasNext() && sums.size() < MAX_SUMS && done.size() < MAX_TERMS; ) {
            Bimonomial seed = next.next();
            if (done.contains(seed)) {
                continue;
            }
            ProgramBuilder.Sum sum = builder.sum();
            for (MonomialMap map : group) {
                List<Integer> left = map.pullBack(map.antiholomorphic() ? seed.conjugate() : seed.holomorphic());
                List<Integer> right = map.pullBack(map.antiholomorphic() ? seed.holomorphic() : seed.conjugate());
                Complex phase = map.phaseOf(seed.holomorphic()).over(map.phaseOf(seed.conjugate()));
                sum.addConjugate(phase.times(1.0 / group.size()), unit.monomial(left), unit.monomial(right));
                done.add(new Bimonomial(left, right));
                done.add(new Bimonomial(right, left));
            }
            Pair parts = sum.pair();
            IntStream.of(parts.re(), parts.im())
                    .filter(part -> part != ProgramBuilder.ZERO)
                    .forEach(sums::add);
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
                    (a, b) -> carriers.add(
                            new Ranked(ratio(a, b), geometry.ambient().isWeighted() ? 2 : MAX_DEGREE)));
            // Where a permutation fixes the moduli, only sums of second order in the phases tell orbits apart.
            List<List<Integer>> products = terms.stream()
                    .flatMap(a -> terms.stream().map(b -> changed(a, (i, e) -> e + b.get(i))))
                    .distinct()
                    .toList();
            forPairs(products, (a, b) -> carriers.add(new Ranked(ratio(a, b), MAX_DEGREE + 1)));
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

    /** z^a z̄^b without its factors |zᵢ|². */
    private static Bimonomial ratio(List<Integer> a, List<Integer> b) {
        return new Bimonomial(
                changed(a, (i, e) -> Math.max(0, e - b.get(i))), changed(b, (i, e) -> Math.max(0, e - a.get(i))));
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

    /** Each exponent changed by a function of its place and value. */
    private static List<Integer> changed(List<Integer> exponents, IntBinaryOperator change) {
        return IntStream.range(0, exponents.size())
                .mapToObj(i -> change.applyAsInt(i, exponents.get(i)))
                .toList();
    }

    private static int degree(List<Integer> exponents) {
        int sum = 0;
        for (int exponent : exponents) {
            sum += exponent;
        }
        return sum;
    }
}
