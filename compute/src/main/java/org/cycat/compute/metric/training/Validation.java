package org.cycat.compute.metric.training;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.cycat.compute.metric.calculus.Hermitian;
import org.cycat.compute.metric.geometry.Chart;
import org.cycat.compute.metric.geometry.Frame;
import org.cycat.compute.metric.network.PhiModel;
import org.cycat.compute.metric.sampling.Sample;

/** The quick measures of a model on points held out from its training. */
record Validation(double sigma, double mongeAmpere, double volume, int nonPositive) {
    static Validation of(List<TrainingPoint> points, Hermitian[] metrics) {
        return of(metrics, i -> points.get(i).referenceRatio, i -> points.get(i).weight);
    }

    /** In double precision. */
    static Validation of(PhiModel model, Sample sample) {
        List<Frame> frames = IntStream.range(0, sample.size())
                .parallel()
                .mapToObj(i -> new Chart(model.geometry(), sample.point(i)).frame())
                .toList();
        return of(
                frames.parallelStream().map(model::metric).toArray(Hermitian[]::new),
                i -> 1 / frames.get(i).omega().norm(),
                sample::weight);
    }

    private static Validation of(Hermitian[] metrics, IntToDoubleFunction inverseOmegas, IntToDoubleFunction weights) {
        double[] ratios = new double[metrics.length];
        Arrays.setAll(ratios, i -> metrics[i].determinant() * inverseOmegas.applyAsDouble(i));
        return of(ratios, weights, (int)
                Stream.of(metrics).filter(g -> !g.isPositive()).count());
    }

    /** Given det g/|Ω|² at each point. */
    static Validation of(double[] ratios, IntToDoubleFunction weights, int nonPositive) {
        double mass = 0;
        double weight = 0;
        for (int i = 0; i < ratios.length; i++) {

            mass += weights.applyAsDouble(i) * ratios[i];
            weight += weights.applyAsDouble(i);
        }
        double kappa = mass / weight;
        double weighted = 0;
        double plain = 0;
        for (int i = 0; i < ratios.length; i++) {
            plain += Math.abs(1 - ratios[i] / kappa);
            weighted += weights.applyAsDouble(i) * Math.abs(1 - ratios[i] / kappa);
        }
        return new Validation(weighted / weight, plain / ratios.length, mass / ratios.length, nonPositive);
    }
}
