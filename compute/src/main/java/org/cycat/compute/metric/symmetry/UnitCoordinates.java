package org.cycat.compute.metric.symmetry;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.cycat.compute.metric.geometry.Ambient;
import org.cycat.compute.metric.geometry.ComplexPolynomial;
import org.cycat.compute.metric.symmetry.ProgramBuilder.Pair;

/**
 * The coordinates rescaled to unit size, as registers of a program, and polynomials in them. The size is ‖z‖ on Pⁿ. On
 * a weighted space it is (Σ|zᵢ|^(2d/wᵢ))^(1/2d), which keeps every monomial of degree d below 1.
 */
final class UnitCoordinates {
    private final ProgramBuilder builder;
    private final Pair[] coordinates;
    private final int[] logSizes;
    private final Map<List<Integer>, Pair> monomials = new HashMap<>();
    private final Map<List<Integer>, Pair> moduli = new HashMap<>();

    UnitCoordinates(ProgramBuilder builder, Ambient ambient) {
        this.builder = builder;
        coordinates = new Pair[ambient.size()];
        logSizes = new int[ambient.factors()];
        for (int r = 0; r < logSizes.length; r++) {
            double degree = ambient.isWeighted() ? ambient.anticanonicalDegree().get(r) : 1;
            int sum = builder.total(IntStream.range(ambient.start(r), ambient.end(r))
                    .map(i -> builder.power(
                            builder.norm(builder.coordinate(i)),
                            degree / ambient.weights().get(i))));
            logSizes[r] = builder.sum()
                    .add(1 / degree, builder.log(sum), ProgramBuilder.ONE)
                    .real();
            for (int i = ambient.start(r); i < ambient.end(r); i++) {
                int scale = builder.power(sum, -ambient.weights().get(i) / (2 * degree));
                coordinates[i] = builder.times(builder.coordinate(i), Pair.real(scale));
            }
        }
    }

    Pair coordinate(int variable) {
        return coordinates[variable];
    }

    /** The logarithm of the squared size of a factor, which scales like its Kähler potential. */
    int logSize(int factor) {
        return logSizes[factor];
    }

    Pair monomial(List<Integer> exponents) {
        return product(exponents, i -> coordinates[i], monomials);
    }

    /** The squared modulus of a monomial. */
    int moduli(List<Integer> exponents) {
        return product(exponents, i -> Pair.real(builder.norm(coordinates[i])), moduli)
                .re();
    }

    /** Splits off the last variable, or halves a pure power, so that monomials share their factors. */
    private Pair product(List<Integer> exponents, IntFunction<Pair> variable, Map<List<Integer>, Pair> written) {
        Pair known = written.get(exponents);
        if (known != null) {
            return known;
        }
        int[] used = IntStream.range(0, exponents.size())
                .filter(i -> exponents.get(i) > 0)
                .toArray();
        if (used.length == 0) {
            return Pair.real(ProgramBuilder.ONE);
        }
        int last = used[used.length - 1];
        int split = used.length > 1 ? exponents.get(last) : exponents.get(last) / 2;
        if (split == 0) {
            return variable.apply(last);
        }
        List<Integer> rest = new ArrayList<>(exponents);
        rest.set(last, exponents.get(last) - split);
        List<Integer> power = new ArrayList<>(Collections.nCopies(exponents.size(), 0));
        power.set(last, split);
        Pair product = builder.times(product(rest, variable, written), product(power, variable, written));
        written.put(exponents, product);
        return product;
    }

    Pair polynomial(ComplexPolynomial polynomial, double scale) {
        ProgramBuilder.Sum sum = builder.sum();
        polynomial
                .terms()
                .forEach((exponents, coefficient) ->
                        sum.add(coefficient.times(scale), monomial(exponents), Pair.real(ProgramBuilder.ONE)));
        return sum.pair();
    }
}
