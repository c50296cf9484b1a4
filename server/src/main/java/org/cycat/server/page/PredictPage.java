package org.cycat.server.page;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.cycat.compute.link.Link;
import org.cycat.compute.regression.Estimate;
import org.cycat.compute.regression.Forecast;
import org.cycat.compute.regression.Target;
import org.cycat.compute.regression.Trial;
import org.cycat.server.operation.Prediction;
import org.cycat.web.Fact;
import org.cycat.web.PredictView;
import org.jspecify.annotations.Nullable;

/** The answer on the page of predictions. */
public final class PredictPage {
    private static final Pattern EXACT =
            Pattern.compile("degree|h\\d\\d|euler|sasaki_.*|b\\d|torsion|milnor|signature|nu|terms");

    private PredictPage() {}

    public static PredictView.Answer answer(Prediction prediction, @Nullable Trial truth) {
        Link link = prediction.exact().link();
        List<PredictView.Row> rows = new ArrayList<>();
        for (Target target : Target.OF_BASIS) {
            Estimate estimate = prediction.forecast().estimates().get(target);
            if (estimate != null || truth != null) {
                rows.add(new PredictView.Row(
                        title(target),
                        estimate == null ? "" : "≈ " + Prediction.text(target, estimate.value()),
                        estimate == null ? "" : Prediction.interval(target, estimate),
                        truth == null ? "" : Prediction.text(target, truth.value(target)),
                        truth == null || estimate == null
                                ? ""
                                : estimate.covers(truth.value(target)) ? "" : "outside"));
            }
        }
        return new PredictView.Answer(
                Values.name(link.weights()),
                prediction.exact().columns().stream()
                        .filter(column -> EXACT.matcher(column.name()).matches())
                        .map(column -> new Fact(
                                column.name(),
                                column.symbol(),
                                column.definition(),
                                Url.definition(column, link.weights().size()),
                                Values.of(
                                        column,
                                        column.read(prediction.exact().entry()),
                                        link.torsion().proved())))
                        .toList(),
                Url.link(link.weights()),
                rows,
                truth != null,
                prediction.forecast().warning(),
                Forecast.ASSUMPTIONS,
                Url.of(Url.API + "/predict").with(prediction.weights()).toString());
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
