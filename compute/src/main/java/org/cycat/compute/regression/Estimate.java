package org.cycat.compute.regression;

/**
 * A predicted value with its conformal interval.
 *
 * @param outside whether the input is unlike all that the model trained on, so that the interval promises nothing
 */
public record Estimate(double value, double low, double high, boolean outside) {
    /** The share of true values that intervals are made to hold. */
    public static final double LEVEL = 0.9;

    public boolean covers(double truth) {
        return low <= truth && truth <= high;
    }

    /** For a count. The interval keeps every whole number that it held. */
    Estimate whole() {
        double nearest = Math.rint(value);
        return new Estimate(nearest, Math.min(nearest, Math.ceil(low)), Math.max(nearest, Math.floor(high)), outside);
    }
}
