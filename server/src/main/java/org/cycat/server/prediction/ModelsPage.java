package org.cycat.server.prediction;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.cycat.catalog.Catalog;
import org.cycat.catalog.family.weighted.WeightedFamily;
import org.cycat.compute.regression.Experiment;
import org.cycat.compute.regression.Method;
import org.cycat.compute.regression.Metric;
import org.cycat.compute.regression.Model;
import org.cycat.compute.regression.Ordering;
import org.cycat.compute.regression.Paper;
import org.cycat.compute.regression.Target;
import org.cycat.compute.weights.WeightSystem;
import org.cycat.fill.parameter.Numbers;
import org.cycat.server.page.Url;
import org.cycat.server.page.Values;
import org.cycat.web.Anchor;
import org.cycat.web.Frame;
import org.cycat.web.ModelsView;
import org.cycat.web.plot.Axis;
import org.cycat.web.plot.Plot;
import smile.validation.metric.R2;

/**
 * The scores of the models, and what they predicted for examples they had not seen.
 *
 * @param origin what to put before the links in a plot: nothing on a page, the scheme and host in a file
 */
record ModelsPage(Catalog catalog, WeightedFamily family, String origin) {
    private static final List<Experiment> OF_TABLE_1 = List.of(
            new Experiment(Target.LENGTH, Method.PAPER_NETWORK),
            new Experiment(Target.LENGTH, Method.KERNEL),
            new Experiment(Target.SASAKI_H21, Method.PAPER_NETWORK),
            new Experiment(Target.SASAKI_H21, Method.SYMBOLIC),
            new Experiment(Target.SASAKI_H21, Method.KERNEL));

    /** The others are a click away, in the table of scores. */
    private static final List<Experiment> PLOTTED = List.of(
            new Experiment(Target.SASAKI_H21, Method.PAPER_FORMULA),
            new Experiment(Target.SASAKI_H21, Method.KERNEL),
            new Experiment(Target.LENGTH, Method.PAPER_NETWORK),
            new Experiment(Target.LENGTH, Method.KERNEL),
            new Experiment(Target.NU, Method.PAPER_NETWORK),
            new Experiment(Target.LENGTH, Method.KERNEL, Ordering.PERMUTED));

    public ModelsView view(Frame frame) {
        List<ModelReport> reports = ModelReport.all(catalog, family);
        List<Experiment> all = Experiment.of(family.variables());
        boolean ofPaper = family.equals(WeightedFamily.CY3);
        return new ModelsView(
                frame,
                Values.families(
                        WeightedFamily.ALL, family, each -> Url.of("/models").with("family", each)),
                ofPaper,
                all.size(),
                family.hasAllBases()
                        ? "Training begins once every basis is computed; reload in a minute."
                        : "They come from: " + family.filledBy(),
                reports.stream().map(this::scores).toList(),
                (ofPaper ? PLOTTED : all)
                        .stream()
                                .flatMap(experiment -> plot(experiment).stream())
                                .toList(),
                ofPaper && reports.size() == all.size() ? table1() : List.of());
    }

    private static String title(Experiment experiment) {
        return PredictPage.title(experiment.target())
                + (experiment.ordering() == Ordering.PERMUTED ? ", permuted" : "");
    }

    private String plotHref(Experiment experiment) {
        return Url.of("/models/plot.svg")
                .with("family", family.equals(WeightedFamily.CY3) ? "" : family)
                .with("target", experiment.target())
                .with("model", experiment.method())
                .with("ordering", experiment.ordering())
                .toString();
    }

    private ModelsView.Scores scores(ModelReport report) {
        Experiment experiment = report.experiment();
        Model model = report.stored().model();
        Map<Metric, Double> published = report.published();
        return new ModelsView.Scores(
                title(experiment),
                new Anchor(experiment.method().title(), plotHref(experiment)),
                model.examples(),
                texts(report, Metric.R2, Metric.MAE, Metric.ACCURACY, Metric.COVERAGE),
                published.entrySet().stream()
                        .map(score -> switch (score.getKey()) {
                            case R2 -> "R² " + score.getValue();
                            case ACCURACY -> Math.round(100 * score.getValue()) + "%";
                            default -> "MAE " + Numbers.brief(score.getValue());
                        })
                        .collect(Collectors.joining(", ")),
                model.scores().containsKey(Metric.HARDEST_MAE)
                        ? texts(report, Metric.HARDEST_MAE, Metric.HARDEST_COVERAGE, Metric.HARDEST_FLAGGED)
                        : List.of(),
                model.formula());
    }

    private static List<String> texts(ModelReport report, Metric... metrics) {
        return Arrays.stream(metrics)
                .map(metric -> report.score(metric).replace('-', '−'))
                .toList();
    }

    private List<ModelsView.Open> table1() {
        List<Map<WeightSystem, Model.HeldOut>> models = OF_TABLE_1.stream()
                .map(experiment -> catalog.models().heldOut(family, experiment).stream()
                        .collect(Collectors.toMap(Model.HeldOut::weights, example -> example)))
                .toList();
        List<ModelsView.Open> rows = new ArrayList<>();
        for (Paper.Row row : Paper.TABLE_1) {
            List<Model.HeldOut> ours = models.stream()
                    .flatMap(model -> Stream.ofNullable(model.get(row.weights())))
                    .toList();
            if (ours.size() == OF_TABLE_1.size()) {
                List<Long> predicted = ours.stream()
                        .map(example -> Math.round(example.predicted()))
                        .toList();
                rows.add(new ModelsView.Open(
                        new Anchor(Values.text(row.weights()), Url.link(row.weights())),
                        Math.round(ours.get(0).truth()),
                        List.of((long) row.networkLength(), predicted.get(0), predicted.get(1)),
                        Math.round(ours.get(2).truth()),
                        List.of(
                                (long) row.networkHodge(),
                                (long) row.formulaHodge(),
                                predicted.get(2),
                                predicted.get(3),
                                predicted.get(4))));
            }
        }
        return rows;
    }

    /** Predicted against true, as in the paper's Figure 5. Nothing if the model has not been trained. */
    public Optional<Plot> plot(Experiment experiment) {
        List<Model.HeldOut> examples = catalog.models().heldOut(family, experiment);
        if (examples.isEmpty()) {
            return Optional.empty();
        }
        Target target = experiment.target();
        // Axes count in whole numbers.
        double perUnit = switch (target) {
            case SECONDS -> 1e6;
            case BYTES -> 1.0 / 1024;
            case NU_TWO_CLASSES -> 100;
            default -> 1;
        };
        String unit = Map.of(Target.SECONDS, ", µs", Target.BYTES, ", kB", Target.NU_TWO_CLASSES, ", %")
                .getOrDefault(target, "");
        boolean logarithmic = target == Target.SECONDS || target == Target.BYTES || target == Target.TERMS;
        DoubleSummaryStatistics range = examples.stream()
                .flatMapToDouble(example -> DoubleStream.of(example.truth(), example.predicted()))
                .map(value -> value * perUnit)
                .summaryStatistics();
        long least = (long) Math.floor(range.getMin());
        long greatest = (long) Math.ceil(range.getMax());
        Axis x = Axis.horizontal("True" + unit, least, greatest, logarithmic);
        Axis y = Axis.vertical("Predicted" + unit, least, greatest, logarithmic);
        Map<Integer, Plot.Dot> dots = new LinkedHashMap<>();
        for (Model.HeldOut example : examples) {
            double across = x.position(example.truth() * perUnit);
            double up = y.position(example.predicted() * perUnit);
            dots.computeIfAbsent(
                    Plot.cell(across, up),
                    unused -> new Plot.Dot(
                            across,
                            up,
                            origin + Url.of("/predict").with(example.weights()),
                            "%s: true %s, predicted %s"
                                    .formatted(
                                            Values.text(example.weights()),
                                            Prediction.text(target, example.truth()),
                                            Prediction.text(target, example.predicted()))));
        }
        String caption = experiment.method().title()
                + (experiment.method() == Method.PAPER_FORMULA
                                ? ", as in its Figure 5, on %d systems."
                                : ", on %d systems, each held out.")
                        .formatted(examples.size());
        double[] ends = {(double) least, (double) greatest};
        return Optional.of(new Plot(
                        title(experiment),
                        caption,
                        x,
                        y,
                        List.of(),
                        List.copyOf(dots.values()),
                        "",
                        plotHref(experiment))
                .withLine("", ends, ends));
    }
}
