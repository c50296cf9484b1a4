package org.cycat.compute.metric.symmetry;

import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.cycat.compute.metric.calculus.Complex;
import org.cycat.compute.metric.symmetry.ProgramBuilder.Pair;

/** Writes the means of monomials z^α z̄^β over a symmetry group into a program, each orbit once. */
final class Orbits {
    /** z^holomorphic times the conjugate of z^conjugate. */
    record Bimonomial(List<Integer> holomorphic, List<Integer> conjugate) {
        Bimonomial conjugated() {
            return new Bimonomial(/* holomorphic= */ conjugate, /* conjugate= */ holomorphic);
        }

        /** The exponents of its factors |zᵢ|². */
        List<Integer> moduli() {
            return changed(holomorphic, (i, e) -> Math.min(e, conjugate.get(i)));
        }

        /** What is left without them. */
        Bimonomial carrier() {
            return new Bimonomial(
                    changed(holomorphic, (i, e) -> Math.max(0, e - conjugate.get(i))),
                    changed(conjugate, (i, e) -> Math.max(0, e - holomorphic.get(i))));
        }
    }

    private final ProgramBuilder builder;
    private final UnitCoordinates unit;
    private final List<MonomialMap> group;
    private final Set<Bimonomial> done = new HashSet<>();
    private final Map<Bimonomial, Pair> carriers = new HashMap<>();

    Orbits(ProgramBuilder builder, UnitCoordinates unit, Symmetries symmetries) {
        this.builder = builder;
        this.unit = unit;
        group = symmetries.cosets();
    }

    /** Each exponent changed by a function of its place and value. */
    static List<Integer> changed(List<Integer> exponents, IntBinaryOperator change) {
        Integer[] result = new Integer[exponents.size()];
        Arrays.setAll(result, i -> change.applyAsInt(i, exponents.get(i)));
        return List.of(result);
    }

    /** The monomials whose degree is one more. */
    static List<List<Integer>> raised(List<List<Integer>> monomials) {
        return monomials.stream()
                .flatMap(m -> IntStream.range(0, m.size()).mapToObj(i -> changed(m, (j, e) -> e + (j == i ? 1 : 0))))
                .distinct()
                .toList();
    }

    /** How many monomials the orbits so far have. */
    int terms() {
        return done.size();
    }

    /** The real and imaginary parts of the mean, where they are not zero. None if the orbit was written before. */
    List<Integer> write(Bimonomial seed) {
        if (done.contains(seed)) {
            return List.of();
        }
        Map<Bimonomial, Complex> images = new LinkedHashMap<>();
        for (MonomialMap map : group) {
            Bimonomial image = new Bimonomial(map.pullBack(seed.holomorphic()), map.pullBack(seed.conjugate()));
            Complex phase = map.phaseOf(seed.holomorphic()).over(map.phaseOf(seed.conjugate()));
            images.merge(
                    map.antiholomorphic() ? image.conjugated() : image, phase.times(1.0 / group.size()), Complex::plus);
        }
        ProgramBuilder.Sum sum = builder.sum();
        images.forEach((image, coefficient) -> {
            add(sum, coefficient, image);
            done.add(image);
            done.add(image.conjugated());
        });
        Pair parts = sum.pair();
        return Stream.of(parts.re(), parts.im())
                .filter(part -> part != ProgramBuilder.ZERO)
                .toList();
    }

    /** As a real factor times a carrier that many terms share, a term costs one product. */
    private void add(ProgramBuilder.Sum sum, Complex coefficient, Bimonomial term) {
        Pair moduli = Pair.real(unit.moduli(term.moduli()));
        Bimonomial carrier = term.carrier();
        Pair conjugate = carriers.get(carrier.conjugated());
        if (conjugate != null) {
            sum.addConjugate(coefficient, moduli, conjugate);
        } else {
            sum.add(
                    coefficient,
                    moduli,
                    carriers.computeIfAbsent(
                            carrier,
                            unused -> builder.sum()
                                    .addConjugate(
                                            Complex.ONE,
                                            unit.monomial(carrier.holomorphic()),
                                            unit.monomial(carrier.conjugate()))
                                    .pair()));
        }
    }
}
