package org.cycat.compute.regression;

import java.util.Arrays;
import smile.math.MathEx;

/** Moves each feature to mean 0 and variance 1 on the training data. A feature that never varied there becomes 0. */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record Standardizer(double[] means, double[] factors) {
    private static final double CONSTANT = 1e-9;

    static Standardizer of(double[][] features) {
        double[] means = MathEx.colMeans(features);
        double[] factors = new double[means.length];
        Arrays.setAll(factors, k -> {
            double deviation = Math.sqrt(Arrays.stream(features)
                            .mapToDouble(row -> (row[k] - means[k]) * (row[k] - means[k]))
                            .sum()
                    / features.length);
            return deviation < CONSTANT ? 0 : 1 / deviation;
        });
        return new Standardizer(means, factors);
    }

    double[] apply(double[] features) {
        double[] scaled = new double[means.length];
        Arrays.setAll(scaled, k -> (features[k] - means[k]) * factors[k]);
        return scaled;
    }

    double[][] apply(double[][] features) {
        return Arrays.stream(features).map(this::apply).toArray(double[][]::new);
    }
}
