package org.cycat.server.metric;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import org.cycat.catalog.Catalog;
import org.cycat.catalog.record.metric.StoredMetric;
import org.cycat.compute.BadInputException;
import org.cycat.compute.cicy.Configuration;
import org.cycat.compute.cicy.Reordering;
import org.cycat.compute.metric.archive.CheckpointFile;
import org.cycat.compute.metric.geometry.Geometries;
import org.cycat.compute.metric.geometry.Geometry;
import org.cycat.compute.weights.WeightParser;
import org.cycat.compute.weights.WeightSystem;
import org.cycat.fill.computation.metric.GeometryNames;

/** Which stored metrics are on a geometry or family. That goes by what their geometry is, since anybody can give any name. */
record Membership(Catalog catalog) {
    private static final Configuration QUINTIC = Configuration.ofDegrees(List.of(List.of(5)));
    private static final String QUINTIC_LABEL = "1-1-1-1-1";

    /** What the geometry of a metric without a label is: a singular hypersurface, or a complete intersection. */
    private record Shape(Optional<Configuration> configuration, Optional<String> label, String ambient) {}

    /** By fingerprint, which determines it. It has to be read from a checkpoint's file. */
    private static final Map<String, Shape> SHAPES = new ConcurrentHashMap<>();

    /**
     * Those on a built-in geometry, or on any member of a weight system or CICY. Any other text is a name of the user's own,
     * or a fingerprint.
     */
    public Predicate<StoredMetric> of(String text) {
        return known(text)
                .orElse(metric -> text.strip().equalsIgnoreCase(metric.geometry())
                        || text.strip().equals(metric.fingerprint()));
    }

    /** Those on a member of the configuration, whatever the order of its factors and polynomials. */
    public Predicate<StoredMetric> of(Configuration configuration) {
        return metric -> configuration(metric)
                .filter(own -> Reordering.exists(own, configuration))
                .isPresent();
    }

    /** Whether it bears the name of something in the catalog that it is not. */
    public boolean isMisnamed(StoredMetric metric) {
        try {
            return known(metric.geometry())
                    .filter(members -> !members.test(metric))
                    .isPresent();
        } catch (BadInputException notWeights) {
            return false;
        }
    }

    /** The name, as it may be shown. */
    public String title(StoredMetric metric) {
        return isMisnamed(metric)
                ? "%s, called %s"
                        .formatted(
                                configuration(metric)
                                        .map(Configuration::toString)
                                        .or(() -> label(metric))
                                        .orElseGet(() ->
                                                "A variety in " + shape(metric).ambient()),
                                metric.geometry())
                : metric.geometry();
    }

    private Optional<Predicate<StoredMetric>> known(String text) {
        if (Geometries.isWeightSystem(text)) {
            String label = WeightParser.parse(text).normalized().label();
            return Optional.of(metric -> label(metric).equals(Optional.of(label)));
        }
        return Geometries.named(text)
                .map(builtIn -> builtIn.geometry().fingerprint())
                .<Predicate<StoredMetric>>map(
                        fingerprint -> metric -> metric.fingerprint().equals(fingerprint))
                .or(() -> GeometryNames.cicyNumber(text)
                        .map(number -> catalog.cicys()
                                .find(number)
                                .map(entry -> of(entry.configuration()))
                                // Without the list, nothing can bear out such a name.
                                .orElse(metric -> false)));
    }

    private Optional<Configuration> configuration(StoredMetric metric) {
        if (metric.label() != null) {
            return Optional.of(QUINTIC).filter(quintic -> QUINTIC_LABEL.equals(metric.label()));
        }
        return shape(metric).configuration();
    }

    /** Of its weights, even if it is singular and so belongs to no entry. */
    private Optional<String> label(StoredMetric metric) {
        return Optional.ofNullable(metric.label()).or(() -> shape(metric).label());
    }

    private Shape shape(StoredMetric metric) {
        return SHAPES.computeIfAbsent(metric.fingerprint(), fingerprint -> {
            Geometry geometry = CheckpointFile.geometry(catalog.metrics().file(metric));
            return new Shape(
                    geometry.configuration(),
                    geometry.weightSystem().map(WeightSystem::label),
                    geometry.ambient().toString());
        });
    }
}
