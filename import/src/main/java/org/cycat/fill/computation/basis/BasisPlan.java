package org.cycat.fill.computation.basis;

import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.cycat.catalog.Catalog;
import org.cycat.catalog.family.weighted.WeightedFamily;
import org.cycat.catalog.query.Query;
import org.cycat.compute.regression.BasisCost;
import org.cycat.compute.weights.WeightSystem;
import org.jspecify.annotations.Nullable;

/**
 * Which bases to compute, and within what.
 *
 * @param query without one, all of a family that has all its bases, and else enough cheap ones to learn costs from
 * @param time after which no more is computed. With one, the cheapest come first
 * @param storeCoefficients keep every coefficient, not only those that are costly to compute again
 * @param memory the bytes that the bases in progress may hold together
 */
public record BasisPlan(@Nullable Query query, @Nullable Duration time, boolean storeCoefficients, long memory) {

    /** How many fourfolds a build gives their bases unasked. */
    public static final int FIRST_BASES = 300;

    boolean isCheapestFirst(WeightedFamily family) {
        return time != null || !family.hasAllBases();
    }

    /** The systems that it asks for and that lack their bases, the cheapest first if that is its order. */
    public List<WeightSystem> pending(Catalog catalog, WeightedFamily family) {
        Set<String> done = catalog.bases().labels(family, storeCoefficients);
        long wanted =
                query != null || time != null || family.hasAllBases() ? Long.MAX_VALUE : FIRST_BASES - done.size();
        if (wanted <= 0) {
            return List.of();
        }
        Stream<WeightSystem> lacking =
                catalog
                        .index(family)
                        .refresh()
                        .matching(query == null ? Query.everything() : query)
                        .weights()
                        .parallelStream()
                        .filter(weights -> !done.contains(weights.label()));
        record Costed(WeightSystem weights, double cost) {}
        return lacking.map(weights -> new Costed(weights, isCheapestFirst(family) ? BasisCost.of(weights) : 0))
                .sorted(Comparator.comparingDouble(Costed::cost).thenComparing(Costed::weights))
                .limit(wanted)
                .map(Costed::weights)
                .toList();
    }
}
