package org.cycat.server.metric;

import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import org.cycat.catalog.Catalog;
import org.cycat.catalog.record.metric.StoredMetric;
import org.cycat.compute.BadInputException;
import org.cycat.compute.metric.training.Recipe;
import org.cycat.fill.computation.metric.TrainingSettings;
import org.cycat.fill.parameter.Arguments;
import org.cycat.fill.parameter.Parameter;
import org.jspecify.annotations.Nullable;

/**
 * A search of the checkpoints. An absent condition holds for all.
 *
 * @param geometry as {@link Membership#of} takes it
 * @param sigma the largest σ; only converged metrics have one that counts
 */
record MetricSearch(
        @Nullable String geometry,
        @Nullable Recipe recipe,
        @Nullable Double sigma) {
    static final Parameter<String> GEOMETRY = Parameter.text(
                    "geometry",
                    "geometry",
                    "Only those on this built-in geometry, weight system or CICY, or of this name or fingerprint.")
            .otherwise("all")
            .like("fermat-quintic");
    private static final Parameter<Recipe> RECIPE = TrainingSettings.RECIPE.otherwise("all");
    private static final Parameter<Double> SIGMA = Parameter.real(
                    "sigma", "largest σ", "Only those that converged with at most this σ.")
            .otherwise("any");
    static final List<Parameter<?>> PARAMETERS = List.of(GEOMETRY, RECIPE, SIGMA);

    static MetricSearch parse(Arguments given) {
        return new MetricSearch(given.find(GEOMETRY), given.find(RECIPE), given.find(SIGMA));
    }

    public List<StoredMetric> run(Catalog catalog) {
        return catalog.metrics().list().stream()
                .filter(geometry == null ? metric -> true : new Membership(catalog).of(geometry))
                .filter(metric -> recipe == null || recipe.equals(metric.recipe()))
                .filter(metric -> sigma == null
                        || (metric.problem() == null
                                && metric.scores() != null
                                && metric.scores().sigma().value() <= sigma))
                .toList();
    }

    public static StoredMetric find(Catalog catalog, String id, Function<String, RuntimeException> failure) {
        return catalog.metrics()
                .find(id.strip().toLowerCase(Locale.ROOT))
                .orElseThrow(() -> failure.apply("No checkpoint has the id " + BadInputException.quote(id) + "."));
    }
}
