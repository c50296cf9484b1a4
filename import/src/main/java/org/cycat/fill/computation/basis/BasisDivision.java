package org.cycat.fill.computation.basis;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import org.cycat.catalog.Catalog;
import org.cycat.catalog.family.Family;
import org.cycat.catalog.family.weighted.WeightedFamily;
import org.cycat.compute.regression.BasisCost;
import org.cycat.compute.regression.Estimate;
import org.cycat.compute.regression.Forecast;
import org.cycat.compute.regression.Forecaster;
import org.cycat.compute.regression.Target;
import org.cycat.compute.weights.WeightParser;
import org.cycat.compute.weights.WeightSystem;
import org.cycat.fill.computation.Division;
import org.cycat.fill.computation.Item;
import org.cycat.fill.computation.Workload;
import org.cycat.fill.computation.Workplace;
import org.cycat.fill.computation.link.Links;
import org.cycat.fill.parameter.Arguments;
import org.cycat.fill.parameter.Parameter;
import org.cycat.fill.parameter.Scope;

/** Bases on a cluster, at the costs that the models predict. */
final class BasisDivision implements Division {
    /** An allowance for the link and for storing, which the model does not time. */
    static final double STORING_SECONDS = 0.01;

    /** Without a model, the upper end of the time is this multiple of {@link BasisCost}. */
    private static final int FALLBACK_FACTOR = 10;

    private static final long FALLBACK_BYTES = 256L << 20;

    @Override
    public boolean appliesTo(Family family) {
        return family instanceof WeightedFamily;
    }

    @Override
    public List<Parameter<?>> taskSettings() {
        return List.of(Bases.STORE);
    }

    @Override
    public Workload workload(Catalog catalog, Scope scope, Arguments given) {
        WeightedFamily family = (WeightedFamily) scope.family();
        Forecaster forecaster = catalog.models().forecaster(family);
        AtomicInteger guessed = new AtomicInteger();
        AtomicInteger flagged = new AtomicInteger();
        List<Item> items = new BasisPlan(scope.query(), null, given.get(Bases.STORE), Long.MAX_VALUE)
                .pending(catalog, family).parallelStream()
                        .map(weights -> {
                            Forecast forecast = forecaster.forecast(weights);
                            if (forecast.estimates().isEmpty()) {
                                guessed.incrementAndGet();
                                double seconds = BasisCost.of(weights);
                                return basis(weights, seconds, FALLBACK_FACTOR * seconds, FALLBACK_BYTES);
                            }
                            Estimate time = forecast.get(Target.SECONDS);
                            Estimate memory = forecast.get(Target.BYTES);
                            if (time.outside() || memory.outside()) {
                                flagged.incrementAndGet();
                            }
                            return basis(weights, time.value(), time.high(), (long) memory.high());
                        })
                        .toList();
        List<String> notes = new ArrayList<>();
        if (guessed.get() > 0) {
            notes.add(
                    ("No trained model covers %d of the bases, so each is allowed %d MB and %d times a rough law of time."
                                    + " The models come from: %s")
                            .formatted(guessed.get(), FALLBACK_BYTES >> 20, FALLBACK_FACTOR, family.filledBy()));
        }
        if (flagged.get() > 0) {
            notes.add("%d of the bases lie outside what the models have seen, so their requests may be far off."
                    .formatted(flagged.get()));
        }
        return new Workload(items, notes);
    }

    private static Item basis(WeightSystem weights, double seconds, double upperSeconds, long upperBytes) {
        String label = weights.label();
        return new Item(label, label, seconds + STORING_SECONDS, upperSeconds + STORING_SECONDS, upperBytes);
    }

    @Override
    public void compute(Family family, Share share, Arguments given, Workplace at) {
        WeightedFamily weighted = (WeightedFamily) family;
        List<WeightSystem> systems = share.items().stream()
                .map(item -> WeightParser.parse(item.input()))
                .toList();
        BasisPlan plan = Bases.plan(Scope.of(at.catalog().schema(), family, given), given, at.spent());
        try {
            Links.store(weighted, systems, at);
            new BasisFiller(weighted, plan, at).run(systems);
        } catch (RuntimeException e) {
            share.failed("Some bases", e);
        }
        Set<String> stored = at.catalog().bases().labels(weighted, plan.storeCoefficients());
        share.items().stream().filter(item -> stored.contains(item.label())).forEach(share::finished);
    }

    @Override
    public String toString() {
        return "bases";
    }
}
