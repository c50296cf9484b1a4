package org.cycat.tests.toy;

import java.util.List;
import java.util.stream.LongStream;
import org.cycat.catalog.column.Column;
import org.cycat.catalog.column.Entry;
import org.cycat.catalog.record.shelf.Shelf;
import org.cycat.compute.Budget;
import org.cycat.fill.computation.shelved.EntryComputation;
import org.cycat.fill.parameter.Arguments;
import org.cycat.fill.parameter.Parameter;

/** A toy computation: the points of a {@link Curve} over a finite field. */
public final class PointCounts extends EntryComputation<PointCounts.Count> {
    private static final Parameter<Integer> PRIME =
            Parameter.count("prime", "prime", "The size of the field.", 5, 1000).orElse(5);

    public record Count(int prime, long points) {}

    public PointCounts() {
        super(
                new Shelf<>(
                        "counts",
                        Count.class,
                        Curve.FAMILY::equals,
                        List.of(Column.of(
                                Count.class,
                                "points",
                                Column.Type.INTEGER,
                                "N",
                                "The number of points modulo a prime, with that at infinity.",
                                Column.Source.computed("counts", "Exact, by trying every point."),
                                Column.Prominence.TABLE,
                                Column.Section.MANIFOLD,
                                Count::points))),
                "Count the points of each curve modulo a prime.");
    }

    @Override
    protected List<Parameter<?>> ownParameters() {
        return List.of(PRIME);
    }

    @Override
    protected Count compute(Entry entry, Arguments given, Budget budget) {
        Curve curve = entry.as(Curve.class);
        int p = given.get(PRIME);
        return new Count(
                p,
                1
                        + LongStream.range(0, (long) p * p)
                                .filter(k -> {
                                    long x = k / p;
                                    long y = k % p;
                                    return (y * y - x * x * x - curve.a() * x - curve.b()) % p == 0;
                                })
                                .count());
    }

    @Override
    protected Arguments argumentsOf(Count result) {
        return Arguments.NONE.with(PRIME, Integer.toString(result.prime()));
    }
}
