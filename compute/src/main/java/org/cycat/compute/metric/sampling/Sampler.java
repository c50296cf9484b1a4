package org.cycat.compute.metric.sampling;

import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.cycat.compute.BadInputException;
import org.cycat.compute.metric.calculus.Complex;
import org.cycat.compute.metric.geometry.Geometry;

/** Draws weighted points in parallel. The points depend on the seed alone, not on the number of threads. */
public final class Sampler {
    public static final int MAX_POINTS = 10_000_000;
    private static final int BLOCK = 250;
    private static final int MAX_FAILURES = 200;

    /** What a sample is for. One seed gives independent points for each purpose. */
    public enum Purpose {
        TRAINING(0),
        VALIDATION(1),
        TEST(2),
        /** For choices that are made before training, and for pictures. */
        DESIGN(3);

        private static final int STREAMS = 4;

        /** Fixed, since stored runs draw their points again from their seeds. */
        private final int stream;

        Purpose(int stream) {
            this.stream = stream;
        }
    }

    private final Geometry geometry;
    private final Slicer slicer;

    public Sampler(Geometry geometry) {
        this.geometry = geometry;
        slicer = geometry.ambient().isWeighted() ? new ConeSlicer(geometry) : new HyperplaneSlicer(geometry);
    }

    public Geometry geometry() {
        return geometry;
    }

    public Sample draw(int count, long seed, Purpose purpose) {
        return draw(count, seed, purpose, 0);
    }

    /** Each round gives new points. */
    public Sample draw(int count, long seed, Purpose purpose, long round) {
        if (count < 1 || count > MAX_POINTS) {
            throw new BadInputException("The number of points must be from 1 to %d.".formatted(MAX_POINTS));
        }
        Sample sample = new Sample(geometry.ambient().size(), count);
        long stream = new SplittableRandom(seed).nextLong() + round * Purpose.STREAMS + purpose.stream;
        List<SplittableRandom> randoms = new SplittableRandom(stream)
                .splits((count + BLOCK - 1) / BLOCK)
                .map(SplittableRandom.class::cast)
                .toList();
        IntStream.range(0, randoms.size())
                .parallel()
                .forEach(
                        block -> fill(sample, block * BLOCK, Math.min(count, (block + 1) * BLOCK), randoms.get(block)));
        return sample;
    }

    /** The weight that this sampler gives a point. */
    public double weight(Complex[] point) {
        return slicer.weight(point);
    }

    private void fill(Sample sample, int from, int to, RandomGenerator random) {
        int failures = 0;
        for (int next = from; next < to; ) {
            int before = next;
            for (Complex[] drawn : slicer.draw(random)) {
                Complex[] point = geometry.ambient().normalize(drawn);
                double weight = slicer.weight(point);
                if (next < to && Double.isFinite(weight)) {
                    sample.set(next++, point, weight);
                }
            }
            failures = next == before ? failures + 1 : 0;
            if (failures > MAX_FAILURES) {
                throw cannotSample();
            }
        }
    }

    static BadInputException cannotSample() {
        return new BadInputException("No points can be drawn from this geometry: it is singular along a whole"
                + " component, falls into several, or its polynomials are not independent.");
    }
}
