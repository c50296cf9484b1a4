package org.cycat.compute.regression;

/** A trained model, as a function of the features it was trained on. */
@FunctionalInterface
public interface Regressor {
    double predict(double[] features);
}
