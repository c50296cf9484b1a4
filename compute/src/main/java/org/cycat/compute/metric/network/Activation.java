package org.cycat.compute.metric.network;

import org.cycat.compute.metric.calculus.Jet;

/** The activation of the hidden layers, as DL4J defines it. Both are written with one hyperbolic tangent. */
public enum Activation {
    /** x·s(1.702x) with s the logistic function: Hendrycks and Gimpel's short form of x·Φ(x). */
    GELU,
    /** No recipe trains with it, but a checkpoint of format 1 may name it. */
    TANH;

    static final double GELU_SLOPE = 1.702;

    Jet apply(Jet a) {
        double x = a.value();
        if (this == TANH) {
            double t = 1 - 2 / (Math.exp(2 * x) + 1);
            return a.compose(t, 1 - t * t, -2 * t * (1 - t * t));
        }
        double s = 1 / (1 + Math.exp(-GELU_SLOPE * x));
        double slope = GELU_SLOPE * s * (1 - s);
        return a.compose(x * s, s + x * slope, slope * (2 + GELU_SLOPE * x * (1 - 2 * s)));
    }
}
