package org.cycat.compute.metric.training;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.cycat.compute.Threads;
import org.cycat.compute.metric.calculus.Hermitian;
import org.cycat.compute.metric.network.JetPass;
import org.cycat.compute.metric.network.Weights;

/** Runs passes over lists of points on every thread. Each lane always takes the same points, so sums are repeatable. */
final class Lanes {
    /** One thread's passes, and its part of a gradient. */
    static final class Lane {
        final JetPass jets;
        final JetPass values;
        final float[] gradient;

        private Lane(Weights weights, int dimension) {
            jets = new JetPass(weights, dimension);
            values = new JetPass(weights, 0);
            gradient = new float[weights.architecture().parameters()];
        }
    }

    /** What to do after the forward pass over the points from an index on. */
    interface Chunk {
        void finish(Lane lane, int from, int count);
    }

    /** The derivative of a point's loss by its metric. */
    interface Loss {
        Hermitian cotangent(int index, Hermitian metric);
    }

    private final List<Lane> lanes;

    Lanes(Weights weights, int dimension) {
        lanes = Stream.generate(() -> new Lane(weights, dimension))
                .limit(Threads.available())
                .toList();
    }

    void forward(List<TrainingPoint> points, Chunk chunk) {
        int chunks = (points.size() + JetPass.POINTS - 1) / JetPass.POINTS;
        int used = Math.min(chunks, lanes.size());
        IntStream.range(0, used).parallel().forEach(l -> {
            Lane lane = lanes.get(l);
            for (int c = l; c < chunks; c += used) {
                int from = c * JetPass.POINTS;
                int count = Math.min(JetPass.POINTS, points.size() - from);
                lane.jets.forward(count, p -> points.get(from + p).jets);
                chunk.finish(lane, from, count);
            }
        });
    }

    Hermitian[] metrics(List<TrainingPoint> points) {
        Hermitian[] metrics = new Hermitian[points.size()];
        forward(points, (lane, from, count) -> {
            for (int p = 0; p < count; p++) {
                metrics[from + p] = lane.jets.metric(p);
            }
        });
        return metrics;
    }

    /** The chunk that adds the gradient of a loss to the lanes. */
    static Chunk descending(Loss loss) {
        return (lane, from, count) -> {
            lane.jets.backward(p -> loss.cotangent(from + p, lane.jets.metric(p)));
            lane.jets.addGradient(0, count, lane.gradient, 0);
        };
    }

    /** Moves the sum of the lanes' gradients into the array. */
    void collect(float[] gradient) {
        Arrays.fill(gradient, 0);
        for (Lane lane : lanes) {
            float[] part = lane.gradient;
            for (int k = 0; k < gradient.length; k++) {
                gradient[k] += part[k];
            }
            Arrays.fill(part, 0);
        }
    }
}
