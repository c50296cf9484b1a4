package org.cycat.compute.regression.symbolic;

/** The four operations. Division is not protected: a formula with a pole in the data is thrown away. */
public enum Operator {
    PLUS(" + "),
    MINUS(" - "),
    TIMES("*"),
    OVER("/");

    private final String symbol;

    Operator(String symbol) {
        this.symbol = symbol;
    }

    public Expression of(Expression left, Expression right) {
        return new Expression.Operation(this, left, right, 1 + left.size() + right.size());
    }

    /** The operator ∘′ with −(a ∘ b) = (−a) ∘′ b. */
    Operator negated() {
        return this == PLUS ? MINUS : this == MINUS ? PLUS : this;
    }

    boolean isAdditive() {
        return this == PLUS || this == MINUS;
    }

    /** A loop for each, so that the compiler turns them into vector instructions. */
    double[] apply(double[] left, double[] right) {
        double[] result = left.clone();
        if (isAdditive()) {
            double sign = this == PLUS ? 1 : -1;
            for (int i = 0; i < result.length; i++) {
                result[i] += sign * right[i];
            }
        } else if (this == TIMES) {
            for (int i = 0; i < result.length; i++) {
                result[i] *= right[i];
            }
        } else {
            for (int i = 0; i < result.length; i++) {
                result[i] /= right[i];
            }
        }
        return result;
    }

    @Override
    public String toString() {
        return symbol;
    }
}
