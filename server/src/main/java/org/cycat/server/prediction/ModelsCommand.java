package org.cycat.server.prediction;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.cycat.catalog.Catalog;
import org.cycat.catalog.family.Family;
import org.cycat.compute.regression.Experiment;
import org.cycat.compute.regression.Metric;
import org.cycat.fill.parameter.Scope;
import org.cycat.server.build.FirstUse;
import org.cycat.server.cli.Subcommand;
import org.cycat.server.cli.Syntax;
import org.cycat.server.cli.ThreadsOption;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(description = "Print the scores of the stored models, from five-fold cross-validation.")
public final class ModelsCommand extends Subcommand {
    @Mixin
    private ThreadsOption threads;

    @Override
    protected Syntax syntax() {
        return Syntax.of().with(Scope.family(schema()));
    }

    @Override
    public Integer call() throws IOException {
        Family family = arguments().get(Scope.family(schema()));
        List<ModelReport> reports;
        try (Catalog catalog = openCatalog()) {
            new FirstUse(session, catalog).models(family, threads);
            reports = ModelReport.all(catalog, family);
        }
        if (json) {
            for (ModelReport report : reports) {
                console.printJson(ModelReply.of(report));
            }
            return 0;
        }
        List<Metric> metrics = List.of(
                Metric.R2, Metric.MAE, Metric.ACCURACY, Metric.COVERAGE, Metric.HARDEST_MAE, Metric.HARDEST_COVERAGE);
        List<List<String>> rows = new ArrayList<>();
        rows.add(Stream.concat(Stream.of("target", "model", "ordering"), metrics.stream())
                .map(Object::toString)
                .toList());
        for (ModelReport report : reports) {
            Experiment experiment = report.experiment();
            rows.add(Stream.concat(
                            Stream.of(experiment.target(), experiment.method(), experiment.ordering()),
                            metrics.stream().map(report::score))
                    .map(Object::toString)
                    .toList());
        }
        console.printRows(rows);
        return 0;
    }
}
