package org.cycat.compute.metric.training;

import java.util.Arrays;
import java.util.List;
import org.cycat.compute.Threads;
import org.cycat.compute.metric.geometry.Geometry;
import org.cycat.compute.metric.geometry.ReferenceMetric;
import org.cycat.compute.metric.network.Activation;
import org.cycat.compute.metric.network.Architecture;
import org.cycat.compute.metric.network.Network;
import org.cycat.compute.metric.network.PhiModel;
import org.cycat.compute.metric.sampling.Sampler;
import org.cycat.compute.metric.symmetry.Inputs;
import org.cycat.compute.metric.symmetry.InvariantFeatures;
import org.cycat.compute.metric.symmetry.Symmetries;

/** The model that the recipe {@code best} begins with: an algebraic potential where that promises more, and else invariant inputs and as large a network as its time allows. */
final class BestModel {
    /**
     * An epoch costs the cube of the number of parameters, and a run needs a hundred epochs or more.
     *
     * @param coreSeconds the least budget for which this size is chosen
     */
    private record Size(double coreSeconds, int orbitSums, int width, int depth) {}

    private static final List<Size> SIZES =
            List.of(new Size(600, 64, 32, 3), new Size(150, 48, 32, 2), new Size(0, 48, 16, 3));

    /** A weighted hypersurface has many other features, and few phases. */
    private static final int WEIGHTED_ORBIT_SUMS = 24;

    /** Small first weights keep the network nearly linear at first, where Gauss–Newton can take long steps. */
    private static final float FIRST_LAYER = 0.25f;

    /** The factorization gains little from more. */
    private static final int USEFUL_THREADS = 4;

    private BestModel() {}

    /** A run that is limited only by its epochs gets the smallest model. */
    static PhiModel untrained(Sampler sampler, Plan plan) {
        Symmetries symmetries = new Symmetries(sampler.geometry());
        double coreSeconds = plan.goal().seconds() == Goal.MAX_SECONDS
                ? 0
                : plan.goal().seconds() * Math.min(USEFUL_THREADS, Threads.available());
        return InvariantTrainer.ifPromising(sampler, symmetries)
                .or(() -> SectionTrainer.ifSuitable(sampler, symmetries, coreSeconds))
                .orElseGet(() -> network(sampler, symmetries, coreSeconds, plan.seed()));
    }

    private static PhiModel network(Sampler sampler, Symmetries symmetries, double coreSeconds, long seed) {
        Geometry geometry = sampler.geometry();
        boolean weighted = geometry.ambient().isWeighted();
        Size size = SIZES.stream()
                .filter(candidate -> coreSeconds >= candidate.coreSeconds())
                .findFirst()
                .orElseThrow();

        ReferenceMetric reference =
                weighted ? ReferenceFit.of(sampler, symmetries) : ReferenceMetric.standard(geometry);
        Inputs inputs =
                InvariantFeatures.of(reference, symmetries, sampler, weighted ? WEIGHTED_ORBIT_SUMS : size.orbitSums());
        Architecture shape = new Architecture(inputs.size(), size.width(), size.depth(), Activation.GELU);
        float[] parameters = shape.initialize(seed);
        for (int k = 0; k < shape.biases(0); k++) {
            parameters[k] *= FIRST_LAYER;
        }
        Arrays.fill(parameters, shape.weights(shape.depth()), parameters.length, 0);
        return new PhiModel(inputs, new Network(shape, parameters));
    }
}
