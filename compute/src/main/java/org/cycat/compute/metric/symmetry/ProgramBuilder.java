package org.cycat.compute.metric.symmetry;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.cycat.compute.metric.calculus.Complex;
import org.cycat.compute.metric.geometry.Ambient;
import org.cycat.compute.metric.symmetry.Program.Operation;
import org.cycat.compute.metric.symmetry.Program.Product;
import org.cycat.compute.metric.symmetry.Program.Step;

/** Writes a {@link Program} from real and complex formulas. Equal steps are shared, and unused ones left out. */
final class ProgramBuilder {
    static final int ONE = 0;

    /** Not a register: products with it are dropped. */
    static final int ZERO = -1;

    /** The registers of a complex value. */
    record Pair(int re, int im) {
        static Pair real(int register) {
            return new Pair(register, ZERO);
        }
    }

    private static final double CANCELLED = 1e-12;

    private final Ambient ambient;
    private final int leaves;
    private final List<Step> steps = new ArrayList<>();
    private final Map<Step, Integer> known = new HashMap<>();

    ProgramBuilder(Ambient ambient) {
        this.ambient = ambient;
        leaves = Program.leaves(ambient);
    }

    /** The coordinates themselves, as the dense φ-model takes them. */
    static Program coordinates(Ambient ambient) {
        return new Program(
                ambient,
                List.of(),
                IntStream.rangeClosed(1, 2 * ambient.size()).boxed().toList());
    }

    /** The spectral layer of §3.3 of arXiv:2407.06914: the independent real entries of zᵢz̄ⱼ/‖z‖² in each factor. */
    static Program spectral(Ambient ambient) {
        ProgramBuilder builder = new ProgramBuilder(ambient);
        List<Integer> outputs = new ArrayList<>();
        for (int r = 0; r < ambient.factors(); r++) {
            int inverse = builder.power(builder.squaredLength(r), -1);
            for (int i = ambient.start(r); i < ambient.end(r); i++) {
                for (int j = i; j < ambient.end(r); j++) {
                    Pair entry = builder.sum()
                            .addConjugate(Complex.ONE, builder.coordinate(i), builder.coordinate(j))
                            .pair();
                    outputs.add(builder.times(entry.re(), inverse));
                    if (j > i) {
                        outputs.add(builder.times(entry.im(), inverse));
                    }
                }
            }
        }
        return builder.build(outputs);
    }

    Pair coordinate(int variable) {
        return new Pair(1 + variable, 1 + ambient.size() + variable);
    }

    /** The reference potential of a factor. */
    int radius(int factor) {
        return 1 + 2 * ambient.size() + factor;
    }

    int squaredLength(int factor) {
        return total(IntStream.range(ambient.start(factor), ambient.end(factor)).map(i -> norm(coordinate(i))));
    }

    Sum sum() {
        return new Sum();
    }

    int total(IntStream registers) {
        Sum sum = sum();
        registers.forEachOrdered(register -> sum.add(1, register, ONE));
        return sum.real();
    }

    int times(int left, int right) {
        return sum().add(1, left, right).real();
    }

    Pair times(Pair left, Pair right) {
        return sum().add(Complex.ONE, left, right).pair();
    }

    int norm(Pair z) {
        return sum().addConjugate(Complex.ONE, z, z).real();
    }

    int power(int base, double exponent) {
        return exponent == 1 || base == ZERO ? base : sum().add(1, base, ONE).apply(Operation.POWER, exponent);
    }

    int log(int register) {
        return sum().add(1, register, ONE).apply(Operation.LOG, 0);
    }

    /** The logarithm of a linear combination. It keeps every coefficient, as none is what a cancellation left. */
    int log(double[] coefficients, List<Integer> registers) {
        return append(new Step(
                Operation.LOG,
                0,
                IntStream.range(0, coefficients.length)
                        .mapToObj(k -> new Product(coefficients[k], ONE, registers.get(k)))
                        .toList()));
    }

    /** A complex sum of products in the making. */
    final class Sum {
        private final Map<List<Integer>, Double> re = new LinkedHashMap<>();
        private final Map<List<Integer>, Double> im = new LinkedHashMap<>();

        Sum add(double coefficient, int left, int right) {
            return add(new Complex(coefficient, 0), left, right);
        }

        Sum add(Complex coefficient, Pair left, Pair right) {
            return add(coefficient, left, right, 1);
        }

        /** Adds coefficient · left · the conjugate of right. */
        Sum addConjugate(Complex coefficient, Pair left, Pair right) {
            return add(coefficient, left, right, -1);
        }

        private Sum add(Complex coefficient, Pair left, Pair right, int sign) {
            Complex turned = coefficient.times(Complex.I);
            return add(coefficient, left.re(), right.re())
                    .add(coefficient.times(-sign), left.im(), right.im())
                    .add(turned, left.im(), right.re())
                    .add(turned.times(sign), left.re(), right.im());
        }

        private Sum add(Complex coefficient, int left, int right) {
            if (left != ZERO && right != ZERO) {
                List<Integer> key = List.of(Math.min(left, right), Math.max(left, right));
                re.merge(key, coefficient.re(), Double::sum);
                im.merge(key, coefficient.im(), Double::sum);
            }
            return this;
        }

        int real() {
            return apply(Operation.SUM, 0);
        }

        Pair pair() {
            return new Pair(real(), emit(Operation.SUM, 0, im));
        }

        /** The operation applied to the real part. */
        int apply(Operation operation, double exponent) {
            return emit(operation, exponent, re);
        }
    }

    private int emit(Operation operation, double exponent, Map<List<Integer>, Double> terms) {
        List<Product> products = terms.entrySet().stream()
                .filter(term -> Math.abs(term.getValue()) > CANCELLED)
                .map(term -> new Product(
                        term.getValue(), term.getKey().get(0), term.getKey().get(1)))
                .toList();
        if (operation == Operation.SUM && products.isEmpty()) {
            return ZERO;
        }
        if (operation == Operation.SUM
                && products.size() == 1
                && products.get(0).left() == ONE
                && products.get(0).coefficient() == 1) {
            return products.get(0).right();
        }
        return known.computeIfAbsent(new Step(operation, exponent, products), this::append);
    }

    private int append(Step step) {
        steps.add(step);
        return leaves + steps.size() - 1;
    }

    Program build(List<Integer> outputs) {
        BitSet needed = new BitSet();
        outputs.forEach(needed::set);
        for (int s = steps.size() - 1; s >= 0; s--) {
            for (Product product : needed.get(leaves + s) ? steps.get(s).products() : List.<Product>of()) {
                needed.set(product.left());
                needed.set(product.right());
            }
        }
        int[] moved = IntStream.range(0, leaves + steps.size()).toArray();
        List<Step> kept = new ArrayList<>();
        for (int s = 0; s < steps.size(); s++) {
            if (needed.get(leaves + s)) {
                Step step = steps.get(s);
                moved[leaves + s] = leaves + kept.size();
                kept.add(new Step(
                        step.operation(),
                        step.exponent(),
                        step.products().stream()
                                .map(p -> new Product(p.coefficient(), moved[p.left()], moved[p.right()]))
                                .toList()));
            }
        }
        return new Program(
                ambient, kept, outputs.stream().map(output -> moved[output]).toList());
    }
}
