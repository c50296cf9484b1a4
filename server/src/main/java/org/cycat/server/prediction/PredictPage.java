package org.cycat.server.prediction;

import java.util.ArrayList;
import java.util.List;
import org.cycat.catalog.column.Column;
import org.cycat.catalog.column.Column.Section;
import org.cycat.catalog.family.weighted.LinkColumns;
import org.cycat.catalog.family.weighted.WeightedFamily;
import org.cycat.compute.regression.Estimate;
import org.cycat.compute.regression.Forecast;
import org.cycat.compute.regression.Target;
import org.cycat.compute.regression.Trial;
import org.cycat.compute.weights.WeightSystem;
import org.cycat.server.page.Url;
import org.cycat.server.page.Values;
import org.cycat.web.PredictView;
import org.jspecify.annotations.Nullable;

/** The answer on the page of predictions. */
public final class PredictPage {
    private PredictPage() {}

    /** The invariants, with the signature in place of its three parts. */
    private static boolean isShown(Column column) {
        return column.type() == Column.Type.GROUP
                || ((Section.MANIFOLD.has(column) || Section.LINK.has(column))
                        && !column.name().startsWith("mu_"));
    }

    public static PredictView.Answer answer(Prediction prediction, @Nullable Trial truth) {
        WeightSystem weights = prediction.exact().link().weights();
        return new PredictView.Answer(
                WeightedFamily.nameOf(weights),
                Values.facts(
                        LinkColumns.of("", weights.size(), weights.isCalabiYau(), List.of()),
                        PredictPage::isShown,
                        prediction.exact().entry(),
                        null),
                Url.link(weights),
                forecast(prediction.forecast(), truth),
                Url.of(Url.API + "/predict").with(prediction.weights()).toString());
    }

    public static PredictView.Forecast forecast(Forecast forecast, @Nullable Trial truth) {
        List<PredictView.Row> rows = new ArrayList<>();
        for (Target target : Target.OF_BASIS) {
            Estimate estimate = forecast.estimates().get(target);
            if (estimate != null || truth != null) {
                rows.add(new PredictView.Row(
                        title(target),
                        estimate == null ? "" : "≈ " + Prediction.approximately(target, estimate.value()),
                        estimate == null ? "" : Prediction.interval(target, estimate),
                        truth == null ? "" : Prediction.text(target, truth.value(target)),
                        truth == null || estimate == null
                                ? ""
                                : estimate.covers(truth.value(target)) ? "" : "outside"));
            }
        }
        return new PredictView.Forecast(rows, truth != null, forecast.warning(), Forecast.ASSUMPTIONS);
    }

    static String title(Target target) {
        return switch (target) {
            case SASAKI_H21 -> "Sasakian h²¹";
            case NU -> "ν";
            case NU_TWO_CLASSES -> "ν, two commonest values";
            case LENGTH -> "Basis length";
            case TERMS -> "Basis terms";
            case SECONDS -> "Time";
            case BYTES -> "Memory";
        };
    }
}
