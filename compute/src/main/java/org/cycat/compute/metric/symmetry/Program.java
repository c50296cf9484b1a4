package org.cycat.compute.metric.symmetry;

import java.util.Arrays;
import java.util.List;
import org.cycat.compute.BadInputException;
import org.cycat.compute.metric.calculus.ComplexJet;
import org.cycat.compute.metric.calculus.Jet;
import org.cycat.compute.metric.geometry.Ambient;

/**
 * The network's inputs as a straight-line program. It is data, so a checkpoint carries it, and any language can run it.
 * The registers begin as 1, the real parts of the coordinates, their imaginary parts, and the reference potential of
 * each factor. Every step adds one register.
 */
public final class Program {
    /** What a step applies to its sum. */
    public enum Operation {
        SUM,
        LOG,
        EXP,
        POWER
    }

    /** coefficient · left · right, where left and right are registers. */
    public record Product(double coefficient, int left, int right) {}

    /** The operation applied to the sum of the products. Only {@code POWER} reads the exponent. */
    public record Step(Operation operation, double exponent, List<Product> products) {}

    private final int leaves;
    private final List<Step> steps;
    private final List<Integer> outputs;

    public Program(Ambient ambient, List<Step> steps, List<Integer> outputs) {
        leaves = leaves(ambient);
        this.steps = List.copyOf(steps);
        this.outputs = List.copyOf(outputs);
        for (int s = 0; s < steps.size(); s++) {
            for (Product product : steps.get(s).products()) {
                requireRegister(product.left(), leaves + s);
                requireRegister(product.right(), leaves + s);
            }
        }
        outputs.forEach(output -> requireRegister(output, leaves + steps.size()));
    }

    private static void requireRegister(int register, int filled) {
        if (register < 0 || register >= filled) {
            throw new BadInputException(
                    "The program of inputs reads register %d before it is filled.".formatted(register));
        }
    }

    static int leaves(Ambient ambient) {
        return 1 + 2 * ambient.size() + ambient.factors();
    }

    public List<Step> steps() {
        return steps;
    }

    public List<Integer> outputs() {
        return outputs;
    }

    Jet[] run(ComplexJet[] coordinates, Jet[] radii) {
        Jet[] registers = new Jet[leaves + steps.size()];
        registers[0] = Jet.constant(1, radii[0].dimension());
        for (int i = 0; i < coordinates.length; i++) {
            registers[1 + i] = coordinates[i].re();
            registers[1 + coordinates.length + i] = coordinates[i].im();
        }
        System.arraycopy(radii, 0, registers, leaves - radii.length, radii.length);
        for (int s = 0; s < steps.size(); s++) {
            registers[leaves + s] = execute(steps.get(s), registers);
        }
        Jet[] results = new Jet[outputs.size()];
        Arrays.setAll(results, k -> registers[outputs.get(k)]);
        return results;
    }

    private static Jet execute(Step step, Jet[] registers) {
        double[] channels = new double[registers[0].channels()];
        List<Product> products = step.products();
        for (int k = 0; k < products.size(); k++) {
            Product product = products.get(k);
            if (product.left() == 0) {
                registers[product.right()].addTo(channels, product.coefficient());
            } else {
                registers[product.left()].addProductTo(channels, product.coefficient(), registers[product.right()]);
            }
        }
        Jet sum = new Jet(channels);
        return switch (step.operation()) {
            case SUM -> sum;
            case LOG -> sum.log();
            case EXP -> sum.exp();
            case POWER -> sum.pow(step.exponent());
        };
    }
}
