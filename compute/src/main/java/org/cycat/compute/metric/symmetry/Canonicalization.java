package org.cycat.compute.metric.symmetry;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.cycat.compute.metric.calculus.Complex;
import org.cycat.compute.metric.calculus.ComplexJet;
import org.cycat.compute.metric.geometry.Ambient;

/**
 * A layer without parameters that maps every point of an orbit to the same point (§4 of arXiv:2407.06914). Where a
 * layer chooses among group elements it is smooth only between the walls of a fundamental domain.
 */
interface Canonicalization {
    /** The smooth map that the layer is near this point. */
    UnaryOperator<ComplexJet[]> branchAt(Complex[] z);

    /** They generate the layer's group. */
    List<MonomialMap> generators();

    /** The order of the roots of unity that it multiplies by, or 0 if it uses none. */
    default int order() {
        return 0;
    }

    /** §4.1.1: divides each factor by its largest coordinate. */
    record Homogeneous(Ambient ambient) implements Canonicalization {
        @Override
        public UnaryOperator<ComplexJet[]> branchAt(Complex[] anchor) {
            int[] patch = ambient.patch(anchor);
            return z -> {
                ComplexJet[] scaled = new ComplexJet[z.length];
                for (int r = 0; r < patch.length; r++) {
                    ComplexJet inverse =
                            z[patch[r]].conjugate().times(z[patch[r]].norm().pow(-1));
                    for (int i = ambient.start(r); i < ambient.end(r); i++) {
                        scaled[i] = z[i].times(inverse);
                    }
                }
                return scaled;
            };
        }

        @Override
        public List<MonomialMap> generators() {
            return List.of(MonomialMap.diagonal(ambient.size(), i -> Complex.polar(0.7, 1 + ambient.factorOf(i))));
        }
    }

    /** §4.1.2: sorts the first factor by modulus, and puts every other factor in the same order. */
    record DiagonalPermutation(int factors, int size) implements Canonicalization {
        @Override
        public UnaryOperator<ComplexJet[]> branchAt(Complex[] z) {
            return everyFactor(descending(z, 0, size))::apply;
        }

        @Override
        public List<MonomialMap> generators() {
            return IntStream.range(1, size)
                    .mapToObj(i -> everyFactor(swapWithFirst(size, i)))
                    .toList();
        }

        private MonomialMap everyFactor(List<Integer> order) {
            return MonomialMap.permutation(IntStream.range(0, factors * size)
                    .mapToObj(i -> i - i % size + order.get(i % size))
                    .toList());
        }
    }

    /** §5.3: sorts each half of the coordinates, then puts the half with the larger sum of moduli first. */
    record TwoBlocks(int half) implements Canonicalization {
        @Override
        public UnaryOperator<ComplexJet[]> branchAt(Complex[] z) {
            double excess = IntStream.range(0, half)
                    .mapToDouble(i -> z[i].abs() - z[half + i].abs())
                    .sum();
            int first = excess >= 0 ? 0 : half;
            List<Integer> order = new ArrayList<>(descending(z, first, half));
            order.addAll(descending(z, half - first, half));
            return MonomialMap.permutation(order)::apply;
        }

        @Override
        public List<MonomialMap> generators() {
            return Stream.concat(
                            IntStream.range(1, half).mapToObj(i -> MonomialMap.permutation(swapWithFirst(2 * half, i))),
                            Stream.of(rotation(2 * half, half)))
                    .toList();
        }
    }

    /** §4.1.3: turns each coordinate by a root of unity into the first sector, 0 ≤ arg z &lt; 2π/order. */
    record RootScaling(int size, int order) implements Canonicalization {
        @Override
        public UnaryOperator<ComplexJet[]> branchAt(Complex[] z) {
            return MonomialMap.diagonal(size, i -> Complex.rootOfUnity(-sector(z[i], order), order))::apply;
        }

        @Override
        public List<MonomialMap> generators() {
            return IntStream.range(0, size)
                    .mapToObj(j -> MonomialMap.diagonal(size, i -> Complex.rootOfUnity(i == j ? 1 : 0, order)))
                    .toList();
        }
    }

    /** §6: turns the coordinates cyclically until the largest is first. */
    record Shift(Ambient ambient) implements Canonicalization {
        @Override
        public UnaryOperator<ComplexJet[]> branchAt(Complex[] z) {
            return rotation(z.length, ambient.patch(z)[0])::apply;
        }

        @Override
        public List<MonomialMap> generators() {
            return List.of(rotation(ambient.size(), 1));
        }
    }

    /** §6: multiplies zₖ by aᵏ, with the root of unity a that brings arg(z₁/z₀) into the first sector. */
    record FreeRootScaling(int order) implements Canonicalization {
        @Override
        public UnaryOperator<ComplexJet[]> branchAt(Complex[] z) {
            return power(-sector(z[1].over(z[0]), order))::apply;
        }

        @Override
        public List<MonomialMap> generators() {
            return List.of(power(1));
        }

        private MonomialMap power(int exponent) {
            return MonomialMap.diagonal(order, k -> Complex.rootOfUnity(Math.floorMod(k * exponent, order), order));
        }
    }

    /** A patch's coordinate 1 lies on a wall, so rounding must not push it over. */
    private static int sector(Complex z, int order) {
        return (int) Math.floor(z.arg() * order / (2 * Math.PI) + 1e-12);
    }

    private static List<Integer> descending(Complex[] z, int from, int count) {
        return IntStream.range(from, from + count)
                .boxed()
                .sorted(Comparator.comparingDouble(i -> -z[i].norm()))
                .toList();
    }

    private static List<Integer> swapWithFirst(int size, int other) {
        return IntStream.range(0, size)
                .mapToObj(i -> i == 0 ? other : i == other ? 0 : i)
                .toList();
    }

    private static MonomialMap rotation(int size, int first) {
        return MonomialMap.permutation(
                IntStream.range(0, size).mapToObj(i -> (first + i) % size).toList());
    }
}
