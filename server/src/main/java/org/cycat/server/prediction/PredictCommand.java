package org.cycat.server.prediction;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import org.cycat.catalog.Catalog;
import org.cycat.catalog.family.Family;
import org.cycat.catalog.family.weighted.WeightedFamily;
import org.cycat.compute.BadInputException;
import org.cycat.compute.Budget;
import org.cycat.compute.regression.Estimate;
import org.cycat.compute.regression.Forecast;
import org.cycat.compute.regression.Forecaster;
import org.cycat.compute.weights.WeightParser;
import org.cycat.compute.weights.WeightSystem;
import org.cycat.fill.parameter.Arguments;
import org.cycat.fill.reader.WeightList;
import org.cycat.server.build.FirstUse;
import org.cycat.server.cli.Console;
import org.cycat.server.cli.Subcommand;
import org.cycat.server.cli.Syntax;
import org.cycat.server.cli.ThreadsOption;
import org.cycat.server.link.LinkReport;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        description =
                "Print the exact invariants of a weight system, and predict the length, size, time and memory of its basis.",
        footer = {
            "%nExamples:",
            "  cycat predict 1,1,12,28,42",
            "  cycat predict 42,28,12,1,1 --json",
            "  cycat predict --from weights.csv"
        })
public final class PredictCommand extends Subcommand {
    @Option(
            names = "--from",
            paramLabel = "FILE",
            description = "A file with a weight system on each line, or - for standard input.")
    private @Nullable Path from;

    @Mixin
    private ThreadsOption threads;

    private final Map<Family, Forecaster> forecasters = new HashMap<>();

    @Override
    protected Syntax syntax() {
        return Syntax.of(Predictions.WEIGHTS.otherwise("those in the file of --from"))
                .with(LinkReport.DEGREE);
    }

    @Override
    public Integer call() throws IOException {
        Arguments given = arguments();
        String degree = given.find(LinkReport.DEGREE);
        if (given.has(LinkReport.WEIGHTS) == (from != null)) {
            throw new BadInputException("Give either weights, such as 1,1,2,2,6, or a file with --from.");
        }
        if (from == null) {
            print(Prediction.of(LinkReport.weights(given), Budget.unlimited(), this::forecaster));
            return 0;
        }
        int status = 0;
        for (WeightSystem system : WeightList.parse(Console.read(from))) {
            try {
                String itsDegree = system.isCalabiYau() ? degree : Integer.toString(system.degree());
                print(Prediction.of(
                        WeightParser.parse(system.join(","), itsDegree), Budget.unlimited(), this::forecaster));
                if (!json) {
                    console.println("");
                }
            } catch (BadInputException refused) {
                console.note("cycat: " + system + ": " + refused.getMessage());
                status = BAD_INPUT;
            }
        }
        return status;
    }

    /** The catalog is opened only for weights that the models apply to. */
    private Forecaster forecaster(WeightedFamily family) {
        return forecasters.computeIfAbsent(family, unused -> {
            try (Catalog catalog = openCatalog()) {
                new FirstUse(session, catalog).models(family, threads);
                if (!json && forecasters.isEmpty()) {
                    console.note(Forecast.ASSUMPTIONS);
                }
                return catalog.models().forecaster(family);
            }
        });
    }

    private void print(Prediction prediction) throws IOException {
        if (json) {
            console.printJson(PredictionReply.of(prediction));
            return;
        }
        console.println("Exact");
        console.printFacts(prediction.exact().facts());
        console.println("\nPredicted for " + prediction.weights() + ", not computed");
        Map<String, String> facts = new LinkedHashMap<>();
        prediction
                .forecast()
                .estimates()
                .forEach((target, estimate) -> facts.put(
                        target.toString(),
                        "about %s; %.0f%% interval %s"
                                .formatted(
                                        Prediction.approximately(target, estimate.value()),
                                        100 * Estimate.LEVEL,
                                        Prediction.interval(target, estimate))));
        String warning = prediction.forecast().warning();
        if (warning != null) {
            facts.put("warning", warning);
        }
        console.printFacts(facts);
    }
}
