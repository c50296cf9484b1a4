package org.cycat.compute.regression;

import java.util.Locale;

/** A measure of predictions for examples that the model did not train on. */
public enum Metric {
    R2,
    MAE,
    /** The share of right answers, once rounded to the nearest possible value. */
    ACCURACY,
    /** The share of true values inside their interval. */
    COVERAGE,
    /** On the 5% of examples with the largest values, of a model trained on the others. */
    HARDEST_MAE,
    HARDEST_COVERAGE,
    /** The share of those that the model itself flags as outside what it has seen. */
    HARDEST_FLAGGED;

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
