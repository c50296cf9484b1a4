package org.cycat.compute.metric.symmetry;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.cycat.compute.metric.calculus.Complex;
import org.cycat.compute.metric.calculus.ComplexJet;
import org.cycat.compute.metric.calculus.Vectors;

/** The map whose i-th coordinate is phaseᵢ · z[sourceᵢ], with z conjugated first if the map is antiholomorphic. */
public record MonomialMap(List<Integer> sources, List<Complex> phases, boolean antiholomorphic) {
    public static MonomialMap permutation(List<Integer> sources) {
        return new MonomialMap(sources, Collections.nCopies(sources.size(), Complex.ONE), false);
    }

    public static MonomialMap diagonal(int size, IntFunction<Complex> phase) {
        return new MonomialMap(
                IntStream.range(0, size).boxed().toList(),
                IntStream.range(0, size).mapToObj(phase).toList(),
                false);
    }

    public Complex[] apply(Complex[] z) {
        Complex[] from = antiholomorphic ? Vectors.conjugate(z) : z;
        Complex[] image = new Complex[z.length];
        Arrays.setAll(image, i -> phases.get(i).times(from[sources.get(i)]));
        return image;
    }

    ComplexJet[] apply(ComplexJet[] z) {
        ComplexJet[] image = new ComplexJet[z.length];
        for (int i = 0; i < z.length; i++) {
            ComplexJet from = antiholomorphic ? z[sources.get(i)].conjugate() : z[sources.get(i)];
            image[i] = phases.get(i).equals(Complex.ONE) ? from : from.times(phases.get(i));
        }
        return image;
    }

    /** The exponents of the monomial that z^α becomes when it is composed with this map. */
    public List<Integer> pullBack(List<Integer> exponents) {
        Integer[] moved = new Integer[exponents.size()];
        for (int i = 0; i < moved.length; i++) {
            moved[sources.get(i)] = exponents.get(i);
        }
        return List.of(moved);
    }

    /** The phase that z^α gains. */
    Complex phaseOf(List<Integer> exponents) {
        double angle = 0;
        for (int i = 0; i < exponents.size(); i++) {
            angle += exponents.get(i) * phases.get(i).arg();
        }
        return Complex.polar(1, angle);
    }
}
