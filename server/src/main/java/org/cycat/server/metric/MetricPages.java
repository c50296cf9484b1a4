package org.cycat.server.metric;

import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import org.cycat.catalog.Catalog;
import org.cycat.catalog.family.cicy.CicyEntry;
import org.cycat.catalog.family.weighted.WeightedFamily;
import org.cycat.catalog.record.metric.StoredMetric;
import org.cycat.compute.BadInputException;
import org.cycat.compute.metric.measure.Slice;
import org.cycat.compute.metric.training.Checkpoint;
import org.cycat.compute.metric.training.Epoch;
import org.cycat.compute.metric.training.Recipe;
import org.cycat.compute.weights.WeightParser;
import org.cycat.compute.weights.WeightSystem;
import org.cycat.fill.computation.metric.Places;
import org.cycat.fill.parameter.Arguments;
import org.cycat.fill.parameter.Numbers;
import org.cycat.server.page.Url;
import org.cycat.web.Anchor;
import org.cycat.web.EntryView;
import org.cycat.web.Frame;
import org.cycat.web.MetricView;
import org.cycat.web.MetricsView;
import org.cycat.web.plot.Plot;
import org.jspecify.annotations.Nullable;

/** The list of metrics, and the page of one. */
public record MetricPages(Catalog catalog) {
    private static final int COMPARED = 8;

    /** The pictures of a slice with the sentence that says where it is. They take a moment, so callers keep them. */
    public record Pictures(String slice, List<MetricView.Picture> pictures) {
        public static Pictures of(Checkpoint checkpoint) {
            if (checkpoint.measures() == null) {
                return new Pictures("", List.of());
            }
            Slice slice =
                    new Slice(checkpoint.model(), checkpoint.measures().kappa().value());
            return new Pictures(
                    ("The complex curve through %s on which %s runs over the square of half-width %s, while the other coordinates of the chart"
                                    + " stay. Cuts run outwards from its branch points. The scale of the error ends at 5σ, and larger errors have its end colours.")
                            .formatted(
                                    Places.point(slice.centre()),
                                    checkpoint.geometry().ambient().variables().get(slice.variable()),
                                    Slice.RADIUS),
                    List.of(
                            Heatmaps.of("φ", slice.phi()),
                            Heatmaps.aroundZero(
                                    "The error det g/κ|Ω|² − 1",
                                    slice.error(),
                                    5 * checkpoint.measures().sigma().value())));
        }
    }

    public List<MetricsView.Group> groups(List<StoredMetric> found) {
        Collection<List<StoredMetric>> groups = found.stream()
                .collect(Collectors.groupingBy(
                        metric -> metric.geometry() + " " + metric.fingerprint(),
                        LinkedHashMap::new,
                        Collectors.toList()))
                .values();
        return groups.stream()
                .map(metrics -> new MetricsView.Group(
                        geometry(metrics.get(0)),
                        entry(metrics.get(0)),
                        metrics.stream().map(MetricPages::row).toList(),
                        groups.size() == 1 ? comparison(metrics) : List.of()))
                .toList();
    }

    private List<Plot> comparison(List<StoredMetric> metrics) {
        Map<Recipe, StoredMetric> best = new LinkedHashMap<>();
        metrics.stream()
                .filter(metric -> metric.scores() != null && metric.epochs() > 0)
                .forEach(metric -> best.putIfAbsent(metric.recipe(), metric));
        List<StoredMetric> shown = best.values().stream().limit(COMPARED).toList();
        return Curves.all(histories(shown), curveFile(shown));
    }

    /** By recipe. */
    public Map<String, List<Epoch>> histories(List<StoredMetric> metrics) {
        if (metrics.size() > COMPARED) {
            throw new BadInputException("At most %d runs are drawn together.".formatted(COMPARED));
        }
        Map<String, List<Epoch>> histories = new LinkedHashMap<>();
        metrics.forEach(metric -> histories.putIfAbsent(
                metric.recipe().toString(), catalog.metrics().read(metric).history()));
        return histories;
    }

    private static Url curveFile(List<StoredMetric> metrics) {
        return Url.of("/metrics/plot.svg")
                .with("ids", metrics.stream().map(StoredMetric::id).collect(Collectors.joining(",")));
    }

    private Anchor geometry(StoredMetric metric) {
        Membership membership = new Membership(catalog);
        return new Anchor(
                membership.title(metric),
                Url.of("/metrics")
                        .with("geometry", membership.isMisnamed(metric) ? metric.fingerprint() : metric.geometry())
                        .toString(),
                "exact volume " + Numbers.digits(metric.exactVolume(), 5));
    }

    private static @Nullable Anchor entry(StoredMetric metric) {
        return Optional.ofNullable(metric.label())
                .flatMap(label -> WeightedFamily.containing(WeightParser.parse(label))
                        .map(family -> new Anchor("catalog entry " + label, Url.entry(family, label))))
                .orElse(null);
    }

    private static MetricsView.Row row(StoredMetric metric) {
        StoredMetric.Scores scores = metric.scores();
        return new MetricsView.Row(
                new Anchor(metric.id(), "/metrics/" + metric.id(), Objects.requireNonNullElse(metric.problem(), "")),
                metric.recipe().toString(),
                Long.toString(metric.seed()),
                scores == null ? "" : MetricReport.text(scores.sigma()),
                scores == null ? "" : MetricReport.text(scores.ricci()),
                scores == null ? "" : MetricReport.text(scores.volume()),
                "%.0f".formatted(metric.seconds()),
                metric.status(),
                metric.isSound());
    }

    /** For an entry's page: its converged metrics, the best first. */
    public EntryView.Metrics ofEntry(WeightSystem weights, boolean mayTrain) {
        return section(weights.label(), catalog.metrics().converged(weights.label()), mayTrain);
    }

    /** The same for a complete intersection. */
    public EntryView.Metrics ofEntry(CicyEntry entry, boolean mayTrain) {
        return section(
                entry.geometryName(),
                catalog.metrics().list().stream()
                        .filter(StoredMetric::isSound)
                        .filter(new Membership(catalog).of(entry.configuration()))
                        .sorted(Comparator.comparingDouble(MetricPages::sigma))
                        .toList(),
                mayTrain);
    }

    private static double sigma(StoredMetric finished) {
        return Objects.requireNonNull(finished.scores()).sigma().value();
    }

    private EntryView.Metrics section(String geometry, List<StoredMetric> converged, boolean mayTrain) {
        return new EntryView.Metrics(
                geometry,
                converged.stream()
                        .limit(COMPARED)
                        .map(metric -> new Anchor(
                                "σ = " + Numbers.digits(sigma(metric), 2),
                                "/metrics/" + metric.id(),
                                "on %s, recipe %s".formatted(new Membership(catalog).title(metric), metric.recipe())))
                        .toList(),
                mayTrain ? TrainingJobs.fields(false, Arguments.NONE) : List.of());
    }

    public MetricView view(Frame frame, StoredMetric stored, Checkpoint checkpoint, Pictures pictures) {
        MetricReport report = new MetricReport(checkpoint, stored);
        String api = Url.API + "/metrics/" + stored.id();
        return new MetricView(
                frame,
                geometry(stored),
                entry(stored),
                stored.problem(),
                stored.singular(),
                report.origin(),
                report.measures(),
                Curves.all(Map.of("", checkpoint.history()), curveFile(List.of(stored))),
                pictures.slice(),
                pictures.pictures(),
                checkpoint.geometry().text(),
                "cycat metric evaluate %s.zip --points points.csv\ncycat metric resume %s.zip --seconds 60"
                        .formatted(stored.id(), stored.id()),
                api + "/evaluate",
                List.of(
                        new Anchor("Checkpoint", api + "/checkpoint"),
                        new Anchor("Measures and history as JSON", api)));
    }
}
