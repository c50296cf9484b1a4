package org.cycat.server.prediction;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.function.Function;
import org.cycat.catalog.family.weighted.WeightedFamily;
import org.cycat.compute.Budget;
import org.cycat.compute.regression.Estimate;
import org.cycat.compute.regression.Forecast;
import org.cycat.compute.regression.Forecaster;
import org.cycat.compute.regression.Target;
import org.cycat.compute.weights.WeightSystem;
import org.cycat.fill.parameter.Numbers;
import org.cycat.server.link.LinkReport;

/**
 * What is known exactly of a weight system, and apart from that, what is predicted of its basis.
 *
 * @param weights in the order of the variables
 */
public record Prediction(WeightSystem weights, LinkReport exact, Forecast forecast) {
    static final MathContext DIGITS = new MathContext(3);

    public static Prediction of(WeightSystem weights, Budget budget, Function<WeightedFamily, Forecaster> forecasters) {
        LinkReport exact = LinkReport.of(weights, budget);
        return new Prediction(
                weights,
                exact,
                Forecaster.whyNone(weights)
                        .map(Forecast::none)
                        .orElseGet(() -> forecasters
                                .apply(WeightedFamily.withWeights(weights.size())
                                        .orElseThrow())
                                .forecast(weights)));
    }

    /** With a unit that suits it. */
    public static String text(Target target, double value) {
        return switch (target) {
            case SECONDS -> duration(value);
            case BYTES ->
                value < 1e10 ? Numbers.brief(value / (1 << 20)) + " MB" : Numbers.brief(value / (1 << 30)) + " GB";
            default -> Long.toString(Math.round(value));
        };
    }

    private static String duration(double seconds) {
        if (seconds < 1) {
            return Numbers.brief(1000 * seconds) + " ms";
        }
        double hours = seconds / 3600;
        return hours < 1
                ? Numbers.brief(seconds) + " s"
                : hours < 100 ? Numbers.brief(hours) + " hours" : Numbers.brief(hours / 24) + " days";
    }

    /** The same for a predicted value, without digits that mean nothing. */
    public static String approximately(Target target, double value) {
        return text(
                target,
                value < 10_000 ? value : BigDecimal.valueOf(value).round(DIGITS).doubleValue());
    }

    public static String interval(Target target, Estimate estimate) {
        return approximately(target, estimate.low()) + " to " + approximately(target, estimate.high());
    }
}
