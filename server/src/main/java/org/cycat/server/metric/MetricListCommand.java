package org.cycat.server.metric;

import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.cycat.catalog.Catalog;
import org.cycat.catalog.record.metric.StoredMetric;
import org.cycat.fill.computation.metric.MetricSummary;
import org.cycat.fill.parameter.Numbers;
import org.cycat.server.cli.Subcommand;
import org.cycat.server.cli.Syntax;
import picocli.CommandLine.Command;

@Command(description = "List the checkpoints by geometry, the best first.")
final class MetricListCommand extends Subcommand {
    @Override
    protected Syntax syntax() {
        return Syntax.of(MetricSearch.GEOMETRY).with(MetricSearch.PARAMETERS);
    }

    @Override
    public Integer call() throws IOException {
        MetricSearch search = MetricSearch.parse(arguments());
        try (Catalog catalog = openCatalog()) {
            print(search.run(catalog), new Membership(catalog));
        }
        return 0;
    }

    private void print(List<StoredMetric> found, Membership membership) throws IOException {
        if (found.isEmpty()) {
            console.note("No checkpoint matches. 'cycat metric train' makes one.");
        } else if (json) {
            for (StoredMetric metric : found) {
                console.printJson(MetricSummary.of(metric));
            }
        } else {
            console.printRows(Stream.concat(
                            Stream.of(
                                    List.of("id", "geometry", "recipe", "seed", "sigma", "ricci", "seconds", "status")),
                            found.stream().map(metric -> row(metric, membership)))
                    .toList());
        }
    }

    private static List<String> row(StoredMetric metric, Membership membership) {
        StoredMetric.Scores scores = metric.scores();
        return List.of(
                metric.id(),
                membership.title(metric),
                metric.recipe().toString(),
                Long.toString(metric.seed()),
                scores == null ? "" : Numbers.digits(scores.sigma().value(), 3),
                scores == null ? "" : Numbers.digits(scores.ricci().value(), 3),
                "%.0f".formatted(metric.seconds()),
                metric.status());
    }
}
