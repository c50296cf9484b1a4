package org.cycat.compute.metric.training;

import java.util.List;
import org.cycat.compute.metric.calculus.Hermitian;

/** The quick measures of a model on points held out from its training. */
record Validation(double sigma, double mongeAmpere, double volume, int nonPositive) {
    static Validation of(List<TrainingPoint> points, Hermitian[] metrics) {
        double[] ratios = new double[metrics.length];
        double mass = 0;
        double weight = 0;
        int nonPositive = 0;
        for (int i = 0; i < ratios.length; i++) {
            ratios[i] = metrics[i].determinant() * points.get(i).referenceRatio;
            mass += points.get(i).weight * ratios[i];
            weight += points.get(i).weight;
            nonPositive += metrics[i].isPositive() ? 0 : 1;
        }
        double kappa = mass / weight;
        double weighted = 0;
        double plain = 0;
        for (int i = 0; i < ratios.length; i++) {
            plain += Math.abs(1 - ratios[i] / kappa);
            weighted += points.get(i).weight * Math.abs(1 - ratios[i] / kappa);
        }
        return new Validation(weighted / weight, plain / ratios.length, mass / ratios.length, nonPositive);
    }
}
