package org.cycat.server.metric;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import org.cycat.catalog.record.metric.StoredMetric;
import org.cycat.compute.metric.measure.Estimate;
import org.cycat.compute.metric.measure.Measures;
import org.cycat.compute.metric.network.Architecture;
import org.cycat.compute.metric.training.Checkpoint;
import org.cycat.fill.computation.metric.Places;
import org.cycat.fill.parameter.Numbers;
import org.jspecify.annotations.Nullable;

/** What is said of a checkpoint, as labelled text. */
record MetricReport(Checkpoint checkpoint, @Nullable StoredMetric stored) {
    @Nullable
    Long exactEuler() {
        return checkpoint.isSmooth() ? checkpoint.geometry().topology().euler().orElseThrow() : null;
    }

    String status() {
        return StoredMetric.status(
                checkpoint.measures() != null,
                checkpoint.whyNotConverged().orElse(null),
                checkpoint.singularPoint() != null);
    }

    /** How it was made. */
    public Map<String, String> origin() {
        Architecture shape = checkpoint.model().network().architecture();
        Map<String, String> facts = new LinkedHashMap<>();
        facts.put("Checkpoint", checkpoint.id());
        facts.put(
                "Geometry",
                checkpoint.geometry().name() + " in " + checkpoint.geometry().ambient());
        if (checkpoint.singularPoint() != null) {
            facts.put("Singular at", Places.place(checkpoint.singularPoint()));
        }
        facts.put(
                "Recipe",
                checkpoint.plan().recipe() + ", seed " + checkpoint.plan().seed());
        checkpoint
                .model()
                .algebraic()
                .ifPresentOrElse(
                        potential -> facts.put(
                                "Potential",
                                "algebraic, of degree %d, with %d coefficients"
                                        .formatted(potential.degree(), potential.coefficients())),
                        () -> facts.put(
                                "Network",
                                "%d inputs, %d×%d %s, %d parameters"
                                        .formatted(
                                                shape.inputs(),
                                                shape.depth(),
                                                shape.width(),
                                                shape.activation().name().toLowerCase(Locale.ROOT),
                                                shape.parameters())));
        facts.put(
                "Training",
                "%d epochs in %.1f s%s"
                        .formatted(
                                checkpoint.last().number(),
                                checkpoint.last().seconds(),
                                checkpoint.stop() == null
                                        ? ""
                                        : ", stopped because "
                                                + checkpoint.stop().reason()));
        facts.put(
                "Status",
                status()
                        + checkpoint
                                .whyNotConverged()
                                .map(reason -> ": " + reason)
                                .orElse(""));
        if (stored != null && stored.source() != null) {
            facts.put("Imported from", stored.source());
        }
        return facts;
    }

    /** None if the run is unfinished. */
    public Map<String, String> measures() {
        return checkpoint.measures() == null
                ? Map.of()
                : facts(checkpoint.measures(), checkpoint.geometry().volume(), exactEuler());
    }

    public static Map<String, String> facts(Measures measures, double exactVolume, @Nullable Long exactEuler) {
        Map<String, String> facts = new LinkedHashMap<>();
        facts.put("σ", text(measures.sigma()));
        facts.put("Ricci measure", text(measures.ricci()));
        facts.put("Volume", text(measures.volume()) + ", exactly " + Numbers.digits(exactVolume, 6));
        if (measures.euler() != null) {
            facts.put("Euler number", text(measures.euler()) + ", exactly " + exactEuler);
        }
        facts.put("Not positive", "at " + Math.round(measures.nonPositive().value() * measures.points()) + " points");
        facts.put("Transition", Numbers.digits(measures.transition().value(), 2));
        facts.put("dJ", Numbers.digits(measures.dj().value(), 2));
        facts.put(
                "Measured on",
                "%d fresh points, %d of them for curvature".formatted(measures.points(), measures.curvaturePoints()));
        return facts;
    }

    /** To the second digit of the error, and at most to the sixth of the value. */
    public static String text(Estimate estimate) {
        if (!(estimate.error() > 1e-6 * Math.abs(estimate.value()))
                || !Double.isFinite(estimate.value() + estimate.error())) {
            return Numbers.digits(estimate.value(), 6);
        }
        BigDecimal error = BigDecimal.valueOf(estimate.error()).round(new MathContext(2));
        BigDecimal value = BigDecimal.valueOf(estimate.value()).setScale(error.scale(), RoundingMode.HALF_EVEN);
        int exponent = value.precision() - value.scale() - 1;
        return exponent < -2
                ? "(%s ± %s)e%d"
                        .formatted(
                                value.movePointLeft(exponent).toPlainString(),
                                error.movePointLeft(exponent).toPlainString(),
                                exponent)
                : value.toPlainString() + " ± " + error.toPlainString();
    }
}
