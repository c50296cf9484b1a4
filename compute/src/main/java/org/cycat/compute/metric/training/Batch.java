package org.cycat.compute.metric.training;

import java.util.List;

/**
 * Points with the weights that make sums over them estimate integrals.
 *
 * @param places of the points in the pool that they were drawn from
 */
record Batch(List<TrainingPoint> points, List<Double> weights, List<Integer> places) {
    static Batch of(List<TrainingPoint> points) {
        return new Batch(points, points.stream().map(point -> point.weight).toList(), List.of());
    }
}
