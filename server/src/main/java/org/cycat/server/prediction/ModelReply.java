package org.cycat.server.prediction;

import com.fasterxml.jackson.annotation.JsonPropertyDescription;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.cycat.catalog.export.ProvenanceReply;
import org.cycat.compute.regression.Experiment;
import org.cycat.compute.regression.Forecaster;
import org.cycat.compute.regression.Method;
import org.cycat.compute.regression.Metric;
import org.cycat.compute.regression.Model;
import org.cycat.compute.regression.Ordering;
import org.cycat.compute.regression.Score;
import org.cycat.compute.regression.Target;
import org.jspecify.annotations.Nullable;

/** A stored model, with those of its cross-validated scores that apply to it. */
record ModelReply(
        @JsonPropertyDescription("What it predicts.") Target target,
        @JsonPropertyDescription("The kind of model.") Method model,

        @JsonPropertyDescription("The order of the weights that it was trained on.")
        Ordering ordering,

        @JsonPropertyDescription("The coefficient of determination.")
        Optional<Double> r2,

        @JsonPropertyDescription(ERROR) Optional<Double> r2StandardError,
        @JsonPropertyDescription("The mean absolute error.") Optional<Double> mae,
        @JsonPropertyDescription(ERROR) Optional<Double> maeStandardError,

        @JsonPropertyDescription("The share of right answers, once rounded.")
        Optional<Double> accuracy,

        @JsonPropertyDescription(ERROR) Optional<Double> accuracyStandardError,

        @JsonPropertyDescription("The share of true values inside their interval.")
        Optional<Double> coverage,

        @JsonPropertyDescription(ERROR) Optional<Double> coverageStandardError,

        @JsonPropertyDescription("The error on the largest 5% of values, if trained on the others.")
        Optional<Double> hardestMae,

        @JsonPropertyDescription("The coverage on those.") Optional<Double> hardestCoverage,

        @JsonPropertyDescription("The share of those that it flags as outside what it has seen.")
        Optional<Double> hardestFlagged,

        @JsonPropertyDescription("The model itself, if it is a formula.") @Nullable
        String formula,

        @JsonPropertyDescription("The paper’s scores, under the same keys.")
        Map<Metric, Double> published,

        @JsonPropertyDescription("Whether predictions come from it.")
        boolean served,

        @JsonPropertyDescription("The size of its data set.")
        int examples,

        @JsonPropertyDescription("Of that data set.") String fingerprint,
        @JsonPropertyDescription("Of its training.") long seed,
        @JsonPropertyDescription("Where it came from.") ProvenanceReply provenance) {
    private static final String ERROR = "The standard error of that score over the folds.";

    public static ModelReply of(ModelReport report) {
        Model model = report.stored().model();
        Experiment experiment = model.experiment();
        Function<Metric, Optional<Score>> score =
                metric -> Optional.ofNullable(model.scores().get(metric));
        return new ModelReply(
                experiment.target(),
                experiment.method(),
                experiment.ordering(),
                score.apply(Metric.R2).map(Score::mean),
                score.apply(Metric.R2).map(Score::standardError),
                score.apply(Metric.MAE).map(Score::mean),
                score.apply(Metric.MAE).map(Score::standardError),
                score.apply(Metric.ACCURACY).map(Score::mean),
                score.apply(Metric.ACCURACY).map(Score::standardError),
                score.apply(Metric.COVERAGE).map(Score::mean),
                score.apply(Metric.COVERAGE).map(Score::standardError),
                score.apply(Metric.HARDEST_MAE).map(Score::mean),
                score.apply(Metric.HARDEST_COVERAGE).map(Score::mean),
                score.apply(Metric.HARDEST_FLAGGED).map(Score::mean),
                model.formula(),
                report.published(),
                Forecaster.uses(experiment),
                model.examples(),
                model.fingerprint(),
                model.seed(),
                ProvenanceReply.of(report.stored().provenance()));
    }
}
