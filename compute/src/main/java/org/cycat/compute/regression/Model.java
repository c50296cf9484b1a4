package org.cycat.compute.regression;

import java.util.List;
import java.util.Map;
import org.cycat.compute.weights.WeightSystem;
import org.jspecify.annotations.Nullable;

/**
 * The record of an experiment.
 *
 * @param fingerprint of the examples and their true values
 * @param formula if the method gives one: that of all the examples, while each fold found its own
 */
public record Model(
        Experiment experiment,
        int examples,
        String fingerprint,
        long seed,
        Map<Metric, Score> scores,
        @Nullable String formula) {

    /** What a model that had not seen this system predicted for it. */
    public record HeldOut(WeightSystem weights, double truth, double predicted) {}

    /** A model with its bulky parts. Only a kernel model is kept to predict with; the others are there for comparison. */
    public record Trained(
            Model model, List<HeldOut> heldOut, @Nullable KernelModel parameters) {}
}
