package org.cycat.compute.metric.symmetry;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.cycat.compute.metric.calculus.Jet;
import org.cycat.compute.metric.geometry.Geometry;
import org.cycat.compute.metric.geometry.ReferenceMetric;
import org.cycat.compute.metric.sampling.Sample;
import org.cycat.compute.metric.sampling.Sampler;
import smile.math.MathEx;

/**
 * The inputs of the recipe {@code best}: functions that are invariant under all {@link Symmetries} and, unlike a
 * canonicalization, have no walls. Of many candidates it keeps those that say something new at sample points, and
 * scales them to mean 0 and a variance of at most 1.
 */
public final class InvariantFeatures {
    private static final int POINTS = 1000;

    /** The share of a candidate's spread that must be unexplained by the features before it. */
    private static final double NOVELTY = 0.003;

    /**
     * The size of ∂∂̄ that a feature is scaled down to. High powers have little variance but are very sharp, and at full
     * size they would swamp the smooth features in every neuron. Weighted hypersurfaces have the sharpest.
     */
    private static final double BENDING = 20;

    private static final double WEIGHTED_BENDING = 3;

    private static final double CONSTANT = 1e-9;

    private final ProgramBuilder builder;
    private final double largestBending;
    private final List<Integer> outputs = new ArrayList<>();

    /** An orthonormal basis for the values of the chosen features at the sample points. */
    private final List<double[]> span = new ArrayList<>();

    private InvariantFeatures(ProgramBuilder builder, double largestBending) {
        this.largestBending = largestBending;
        this.builder = builder;
    }

    /** With at most so many orbit sums, beside the features of the shape. */
    public static Inputs of(ReferenceMetric reference, Symmetries symmetries, Sampler sampler, int orbitSums) {
        Geometry geometry = reference.geometry();
        ProgramBuilder builder = new ProgramBuilder(geometry.ambient());
        UnitCoordinates unit = new UnitCoordinates(builder, geometry.ambient());
        List<Integer> sums = nonZero(new OrbitSums(geometry, symmetries).write(builder, unit));
        List<Integer> shapes = nonZero(new ShapeFeatures(geometry, symmetries, builder, unit).write());
        List<Integer> candidates = Stream.concat(sums.stream(), shapes.stream()).toList();

        LayerStack none = LayerStack.of(geometry, List.of());
        Inputs all = new Inputs(reference, none, builder.build(candidates));
        Sample sample = sampler.draw(POINTS, 0, Sampler.Purpose.DESIGN);
        List<Jet[]> rows = IntStream.range(0, POINTS)
                .parallel()
                .mapToObj(i -> reference.orthonormalFrame(sample.point(i)))
                .map(frame -> all.at(frame, reference.radii(frame)))
                .toList();

        InvariantFeatures chosen = new InvariantFeatures(
                builder, (geometry.ambient().isWeighted() ? WEIGHTED_BENDING : BENDING) / geometry.size());
        for (int c = 0; c < candidates.size(); c++) {
            int index = c;
            if (c >= sums.size() || chosen.outputs.size() < orbitSums) {
                chosen.offer(
                        candidates.get(c), rows.stream().map(row -> row[index]).toList());
            }
        }
        return new Inputs(reference, none, builder.build(chosen.outputs));
    }

    private static List<Integer> nonZero(List<Integer> registers) {
        return registers.stream()
                .filter(register -> register != ProgramBuilder.ZERO)
                .distinct()
                .toList();
    }

    /** Gram–Schmidt decides. The feature itself stays as it is: its orthogonal part has long tails, and trains worse. */
    private void offer(int candidate, List<Jet> jets) {
        double[] values = jets.stream().mapToDouble(Jet::value).toArray();
        double mean = MathEx.mean(values);
        double[] rest = DoubleStream.of(values).map(x -> x - mean).toArray();
        double spread = MathEx.norm(rest);
        for (double[] known : span) {
            MathEx.axpy(-MathEx.dot(rest, known), known, rest);
        }
        double novel = MathEx.norm(rest);
        if (spread > CONSTANT && novel > NOVELTY * spread) {
            double bending = Math.sqrt(
                    jets.stream().map(Jet::hessian).mapToDouble(h -> h.pair(h)).sum());
            double scale = Math.sqrt(POINTS) / Math.max(spread, bending / largestBending);
            outputs.add(builder.sum()
                    .add(scale, candidate, ProgramBuilder.ONE)
                    .add(-mean * scale, ProgramBuilder.ONE, ProgramBuilder.ONE)
                    .real());
            span.add(DoubleStream.of(rest).map(x -> x / novel).toArray());
        }
    }
}
