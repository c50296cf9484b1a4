package org.cycat.compute.regression;

import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What is predicted for the basis of one weight system.
 *
 * @param estimates none if no model applies
 * @param warning why there are none, or why their intervals promise nothing
 */
public record Forecast(
        Map<Target, Estimate> estimates, @Nullable String warning) {
    public static final String ASSUMPTIONS =
            "Predictions are for the catalog polynomial in the order Wp, with the variables in the order of these weights,"
                    + " modulo a 31-bit prime. Other coefficients, the order wp or the field Q give other results. Time is for"
                    + " one core of the machine that trained the models, once cycat has warmed up. Memory is what the engine"
                    + " holds, without the JVM’s own.";

    public static Forecast none(String reason) {
        return new Forecast(Map.of(), reason);
    }

    public Estimate get(Target target) {
        return Objects.requireNonNull(estimates.get(target));
    }
}
