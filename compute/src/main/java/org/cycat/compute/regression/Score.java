package org.cycat.compute.regression;

import org.jspecify.annotations.Nullable;
import smile.math.MathEx;

/** The mean of a metric over the folds. A metric that is measured once has no standard error. */
public record Score(double mean, @Nullable Double standardError) {
    static Score of(double[] folds) {
        return new Score(MathEx.mean(folds), MathEx.sd(folds) / Math.sqrt(folds.length));
    }
}
