package org.cycat.compute.regression.symbolic;

import java.math.BigDecimal;
import java.util.Arrays;

/** A formula in + − × ÷. It prints in a syntax that Python, Sage and Mathematica all read. */
public sealed interface Expression {
    /** The number of nodes: operators, variables and constants. */
    int size();

    /** Its value in each row of these columns, in an array that must not be changed. */
    double[] evaluate(double[][] columns);

    default double at(double[] row) {
        return evaluate(
                Arrays.stream(row).mapToObj(value -> new double[] {value}).toArray(double[][]::new))[0];
    }

    /** Nodes are numbered in preorder, from 0. */
    default Expression node(int index) {
        return this;
    }

    default Expression withNode(int index, Expression replacement) {
        return replacement;
    }

    default Expression plus(Expression other) {
        return Operator.PLUS.of(this, other);
    }

    default Expression times(Expression other) {
        return Operator.TIMES.of(this, other);
    }

    default Expression over(Expression other) {
        return Operator.OVER.of(this, other);
    }

    record Variable(int column, String name) implements Expression {
        @Override
        public int size() {
            return 1;
        }

        @Override
        public double[] evaluate(double[][] columns) {
            return columns[column];
        }

        @Override
        public String toString() {
            return name;
        }
    }

    record Constant(double value) implements Expression {
        @Override
        public int size() {
            return 1;
        }

        @Override
        public double[] evaluate(double[][] columns) {
            double[] values = new double[columns[0].length];
            Arrays.fill(values, value);
            return values;
        }

        @Override
        public String toString() {
            return BigDecimal.valueOf(value).stripTrailingZeros().toPlainString();
        }
    }

    /** Made by {@link Operator#of}, which counts its size. */
    record Operation(Operator operator, Expression left, Expression right, int size) implements Expression {
        @Override
        public double[] evaluate(double[][] columns) {
            return operator.apply(left.evaluate(columns), right.evaluate(columns));
        }

        @Override
        public Expression node(int index) {
            if (index == 0) {
                return this;
            }
            return index <= left.size() ? left.node(index - 1) : right.node(index - 1 - left.size());
        }

        @Override
        public Expression withNode(int index, Expression replacement) {
            if (index == 0) {
                return replacement;
            }
            return index <= left.size()
                    ? operator.of(left.withNode(index - 1, replacement), right)
                    : operator.of(left, right.withNode(index - 1 - left.size(), replacement));
        }

        @Override
        public String toString() {
            boolean bracketLeft = isSum(left) && !operator.isAdditive();
            boolean bracketRight = (right instanceof Constant constant && constant.value() < 0)
                    || (operator == Operator.OVER
                            ? right instanceof Operation
                            : operator != Operator.PLUS && isSum(right));
            return (bracketLeft ? "(" + left + ")" : left.toString())
                    + operator
                    + (bracketRight ? "(" + right + ")" : right.toString());
        }

        private static boolean isSum(Expression expression) {
            return expression instanceof Operation operation
                    && operation.operator().isAdditive();
        }
    }
}
