package org.cycat.server.http;

import java.util.Arrays;
import java.util.List;
import org.cycat.catalog.Catalog;
import org.cycat.catalog.entry.Family;
import org.cycat.catalog.index.Snapshot;
import org.cycat.compute.regression.Forecaster;
import org.cycat.compute.regression.Ordering;
import org.cycat.compute.regression.Trial;
import org.cycat.compute.weights.WeightParser;
import org.cycat.compute.weights.WeightSystem;
import org.cycat.server.operation.FormulaReport;
import org.cycat.server.operation.FormulaRequest;
import org.cycat.server.operation.Prediction;
import org.jspecify.annotations.Nullable;

/** Answers requests for predictions and formulas, for the pages and the API alike. */
final class Predictions {
    static final List<String> FORMULA_FIELDS = List.of("target", "q", "using", "size", "candidates", "seed");

    private final Catalog catalog;
    private final Computations computations;

    /** Stored models never change, so once they are all there they are not read again. */
    private volatile @Nullable Forecaster complete;

    Predictions(Catalog catalog, Computations computations) {
        this.catalog = catalog;
        this.computations = computations;
    }

    private Forecaster forecaster() {
        Forecaster forecaster = complete;
        if (forecaster == null) {
            forecaster = catalog.models().forecaster(Family.CY3);
            if (Arrays.stream(Ordering.values()).allMatch(forecaster::knows)) {
                complete = forecaster;
            }
        }
        return forecaster;
    }

    Prediction predict(Parameters given) throws InterruptedException {
        WeightSystem weights = WeightParser.parse(given.require("weights"), given.get("degree"));
        return computations.run(budget -> Prediction.of(weights, this::forecaster));
    }

    Trial truth(Prediction prediction) throws InterruptedException {
        return computations.run(budget -> Trial.run(prediction.weights(), budget));
    }

    FormulaReport formulas(Parameters given) throws InterruptedException {
        FormulaRequest request = FormulaRequest.parse(
                Family.CY3,
                given.require("target"),
                given.get("q"),
                given.get("using"),
                given.get("size"),
                given.get("candidates"),
                given.get("seed"));
        Snapshot snapshot = catalog.index(Family.CY3).snapshot();
        return computations.run(budget -> request.run(snapshot, budget));
    }
}
