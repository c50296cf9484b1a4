package org.cycat.server.prediction;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.List;
import java.util.Map;
import org.cycat.catalog.Catalog;
import org.cycat.catalog.family.Family;
import org.cycat.catalog.family.weighted.WeightedFamily;
import org.cycat.catalog.record.model.StoredModel;
import org.cycat.compute.regression.Experiment;
import org.cycat.compute.regression.Metric;
import org.cycat.compute.regression.Paper;
import org.cycat.compute.regression.Score;
import org.cycat.compute.regression.Target;
import smile.validation.metric.R2;

/** A stored model with its scores, for programs and for people. */
record ModelReport(Family family, StoredModel stored) {
    public static List<ModelReport> all(Catalog catalog, Family family) {
        return !(family instanceof WeightedFamily weighted)
                ? List.of()
                : catalog.models().list(weighted).stream()
                        .map(stored -> new ModelReport(family, stored))
                        .toList();
    }

    public Experiment experiment() {
        return stored.model().experiment();
    }

    /** The links paper has threefolds only. */
    public Map<Metric, Double> published() {
        return family.equals(WeightedFamily.CY3) ? Paper.scores(experiment()) : Map.of();
    }

    /** With its standard error, if it has one. Empty if the metric does not apply. */
    public String score(Metric metric) {
        Score score = stored.model().scores().get(metric);
        if (score == null) {
            return "";
        }
        Double error = score.standardError();
        return switch (metric) {
            case R2 -> "%.4f ± %.4f".formatted(score.mean(), error);
            case MAE, HARDEST_MAE -> amount(score);
            default ->
                error == null
                        ? "%.1f%%".formatted(100 * score.mean())
                        : "%.1f ± %.1f%%".formatted(100 * score.mean(), 100 * error);
        };
    }

    /** The mean to three digits, and its error to the same place. */
    private String amount(Score score) {
        Target target = experiment().target();
        double perUnit = target == Target.SECONDS ? 1000 : target == Target.BYTES ? 1.0 / (1 << 20) : 1;
        BigDecimal mean = new BigDecimal(score.mean() * perUnit).round(new MathContext(3));
        Double error = score.standardError();
        return mean.toPlainString()
                + (error == null
                        ? ""
                        : " ± "
                                + BigDecimal.valueOf(error * perUnit)
                                        .setScale(mean.scale(), RoundingMode.UP)
                                        .toPlainString())
                + (target == Target.SECONDS ? " ms" : target == Target.BYTES ? " MB" : "");
    }
}
