package org.cycat.compute.metric.training;

import org.cycat.compute.BadInputException;
import org.cycat.compute.metric.sampling.Sampler;

/**
 * What the paper's recipes can be given. {@code best} chooses all of this for itself.
 *
 * @param points for training and validation together, which are split nine to one
 */
public record AdamSettings(int points, int width, int depth, double learningRate, LossWeights losses) {
    public static final AdamSettings PAPER = new AdamSettings(100_000, 64, 3, 1e-3, LossWeights.PAPER);

    private static final int MIN_POINTS = 100;

    public AdamSettings {
        if (points < MIN_POINTS || points > Sampler.MAX_POINTS) {
            throw new BadInputException(
                    "The number of points must be from %d to %d.".formatted(MIN_POINTS, Sampler.MAX_POINTS));
        }
        if (!(learningRate > 0 && learningRate <= 1)) {
            throw new BadInputException("The learning rate must be above 0 and at most 1.");
        }
    }
}
