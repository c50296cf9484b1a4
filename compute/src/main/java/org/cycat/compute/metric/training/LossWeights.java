package org.cycat.compute.metric.training;

import java.util.stream.DoubleStream;
import org.cycat.compute.BadInputException;

/**
 * The weights α₁ to α₅ of Eq. 8 of arXiv:2407.06914. A φ-model's Kähler form is closed by construction, so the weight of
 * dJ multiplies zero.
 */
public record LossWeights(double mongeAmpere, double kahler, double transition, double ricci, double kahlerClass) {
    public static final LossWeights PAPER = new LossWeights(1, 0, 1, 0, 1);

    public LossWeights {
        if (!DoubleStream.of(mongeAmpere, kahler, transition, ricci, kahlerClass)
                .allMatch(weight -> weight >= 0 && weight <= 1e6)) {
            throw new BadInputException("The weight of a loss must be from 0 to 1000000.");
        }
    }
}
