package org.cycat.server.metric;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.cycat.catalog.Catalog;
import org.cycat.catalog.record.metric.StoredMetric;
import org.cycat.compute.BadInputException;
import org.cycat.compute.metric.training.PaperRow;
import org.cycat.compute.metric.training.Plan;
import org.cycat.compute.metric.training.Recipe;
import org.cycat.fill.computation.metric.MetricRun;
import org.cycat.fill.parameter.Numbers;
import org.cycat.server.cli.Subcommand;
import org.cycat.server.cli.ThreadsOption;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        description =
                "Run Tables 1 to 4 of arXiv:2407.06914, and print them beside the paper's. Stop it at any time; it resumes.")
final class MetricReproduceCommand extends Subcommand {
    private static final int MAX_SEEDS = 100;

    @Option(names = "--seeds", paramLabel = "N", description = "Runs of each row. Default: ${DEFAULT-VALUE}.")
    private String seeds = "5";

    @Option(names = "--table", split = ",", paramLabel = "T", description = "Only these tables, from 1 to 4.")
    private List<String> tables = List.of();

    @Option(names = "--recipe", split = ",", paramLabel = "R", description = "Only these rows.")
    private List<String> recipes = List.of();

    @Option(names = "--stored", description = "Train nothing: print the runs that the catalog has.")
    private boolean onlyStored;

    @Mixin
    private ThreadsOption threads;

    @Override
    public Integer call() throws IOException {
        int count = (int) Numbers.parse("number of seeds", seeds, 1, MAX_SEEDS);
        List<Integer> numbers = tables.stream()
                .map(table -> (int) Numbers.parse("table", table, 1, 4))
                .toList();
        List<Recipe> wanted = recipes.stream().map(Recipe::parse).toList();
        List<PaperRow> rows = PaperRow.ALL.stream()
                .filter(row -> (numbers.isEmpty() || numbers.contains(row.table()))
                        && (wanted.isEmpty() || wanted.contains(row.recipe())))
                .toList();
        if (rows.isEmpty()) {
            throw new BadInputException("These tables have no such row.");
        }
        try (Catalog catalog = openCatalogToWrite()) {

            // Seed by seed, so that a run that is stopped early has all rows.
            for (int seed = 1; seed <= count && !onlyStored; seed++) {
                for (PaperRow row : rows) {
                    complete(catalog, row, seed);
                }
            }
            List<StoredMetric> stored = catalog.metrics().list();
            print(rows.stream().map(row -> Reproduction.of(row, stored, count)).toList());
        }
        return 0;
    }

    private void complete(Catalog catalog, PaperRow row, int seed) {
        List<StoredMetric> runs = Reproduction.runsOf(row, catalog.metrics().list())
                .filter(run -> run.seed() == seed)
                .toList();
        if (runs.stream().allMatch(run -> run.scores() == null)) {
            Plan plan = PaperRow.plan(row.recipe(), seed);
            console.note("Table %d, %s, seed %d.".formatted(row.table(), row.recipe(), seed));
            TrainingProgress.follow(
                    console,
                    catalog,
                    threads,
                    at -> new MetricRun(at).resumeOrTrain(row.geometry().geometry(), plan, null));
        }
    }

    private void print(List<Reproduction> results) throws IOException {
        List<List<String>> table = new ArrayList<>(List.of(
                List.of("table", "geometry", "recipe", "seeds", "converged", "sigma", "paper", "ricci", "paper")));
        for (Reproduction result : results) {
            PaperRow row = result.row();
            if (json) {
                console.printJson(result.json());
            }
            table.add(List.of(
                    Integer.toString(row.table()),
                    row.geometry().toString(),
                    row.recipe().toString(),
                    Integer.toString(result.runs().size()),
                    Integer.toString(result.converged()),
                    result.text(StoredMetric.Scores::sigma),
                    "%.4f".formatted(row.sigma()),
                    result.text(StoredMetric.Scores::ricci),
                    "%.4f".formatted(row.ricci())));
        }
        if (!json) {
            console.printRows(table);
        }
        if (results.stream().anyMatch(result -> result.row().table() > 2)) {
            console.note(
                    "Tables 3 and 4 are on other members of the paper's families, and its Table 3 used a wrong Ω. See docs/metric-results.md.");
        }
    }
}
