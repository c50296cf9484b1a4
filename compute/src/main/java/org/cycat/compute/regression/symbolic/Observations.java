package org.cycat.compute.regression.symbolic;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import smile.math.MathEx;
import smile.validation.metric.MAD;

/** Named columns, and the target that a formula in them should give. */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
public record Observations(List<String> names, double[][] columns, double[] target) {
    public int size() {
        return target.length;
    }

    public Observations shuffled(Random random) {
        List<Integer> rows = new ArrayList<>(IntStream.range(0, size()).boxed().toList());
        Collections.shuffle(rows, random);
        return map(column -> rows.stream().mapToDouble(row -> column[row]).toArray());
    }

    public Observations rows(int from, int to) {
        return map(column -> Arrays.copyOfRange(column, from, to));
    }

    private Observations map(UnaryOperator<double[]> change) {
        return new Observations(
                names, Arrays.stream(columns).map(change).toArray(double[][]::new), change.apply(target));
    }

    /** The mean absolute error, which is infinite if the formula has a pole here. */
    public double error(Expression formula) {
        double error = MAD.of(target, formula.evaluate(columns));
        return Double.isNaN(error) ? Double.POSITIVE_INFINITY : error;
    }

    /** Errors below this are only rounding. */
    double rounding() {
        return 1e-10 * (1 + MathEx.norm1(target) / size());
    }

    /** Whether the formula gives the target in every row, but for rounding. */
    public boolean satisfy(Expression formula) {
        double[] values = formula.evaluate(columns);
        return IntStream.range(0, size())
                .allMatch(i -> Math.abs(values[i] - target[i]) <= 1e-12 * (1 + Math.abs(target[i])));
    }
}
