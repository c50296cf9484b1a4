package org.cycat.server.metric;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.cycat.catalog.export.JsonObject;
import org.cycat.catalog.record.metric.StoredMetric;
import org.cycat.compute.metric.measure.Estimate;
import org.cycat.compute.metric.training.PaperRow;
import org.hipparchus.stat.descriptive.DescriptiveStatistics;

/** A row of the paper's tables beside the runs that the catalog has of it, one for each seed, converged or not. */
record Reproduction(PaperRow row, List<StoredMetric.Scores> runs, int converged) {
    /** The runs of a row with the paper's settings, finished or not. */
    public static Stream<StoredMetric> runsOf(PaperRow row, List<StoredMetric> stored) {
        String fingerprint = row.geometry().geometry().fingerprint();
        return stored.stream()
                .filter(metric -> metric.paperSettings()
                        && metric.fingerprint().equals(fingerprint)
                        && metric.recipe().equals(row.recipe()));
    }

    /** Takes the seeds from 1 to the given one. */
    public static Reproduction of(PaperRow row, List<StoredMetric> stored, int seeds) {
        Map<Long, StoredMetric> bySeed = new TreeMap<>();
        runsOf(row, stored).forEach(metric -> {
            if (metric.scores() != null && metric.seed() >= 1 && metric.seed() <= seeds) {
                bySeed.putIfAbsent(metric.seed(), metric);
            }
        });
        return new Reproduction(
                row,
                bySeed.values().stream()
                        .map(metric -> Objects.requireNonNull(metric.scores()))
                        .toList(),
                (int) bySeed.values().stream()
                        .filter(metric -> metric.problem() == null)
                        .count());
    }

    private DescriptiveStatistics over(Function<StoredMetric.Scores, Estimate> score) {
        return new DescriptiveStatistics(
                runs.stream().map(score).mapToDouble(Estimate::value).toArray());
    }

    public JsonObject json() {
        JsonObject json = new JsonObject()
                .put("table", row.table())
                .put("geometry", row.geometry().toString())
                .put("recipe", row.recipe().toString())
                .put("seeds", runs.size())
                .put("converged", converged);
        put(json, "sigma", StoredMetric.Scores::sigma).put("paper_sigma", row.sigma());
        return put(json, "ricci", StoredMetric.Scores::ricci).put("paper_ricci", row.ricci());
    }

    private JsonObject put(JsonObject json, String name, Function<StoredMetric.Scores, Estimate> score) {
        return json.put(name, runs.isEmpty() ? null : over(score).getMean())
                .put(name + "_deviation", runs.size() < 2 ? null : over(score).getStandardDeviation());
    }

    /** The mean, with the standard deviation over the seeds if there are several. */
    public String text(Function<StoredMetric.Scores, Estimate> score) {
        return runs.isEmpty()
                ? "not run"
                : "%.4f".formatted(over(score).getMean())
                        + (runs.size() < 2
                                ? ""
                                : " ± %.4f".formatted(over(score).getStandardDeviation()));
    }
}
