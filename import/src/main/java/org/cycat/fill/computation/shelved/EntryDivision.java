package org.cycat.fill.computation.shelved;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.cycat.catalog.Catalog;
import org.cycat.catalog.family.Family;
import org.cycat.catalog.record.shelf.RecordJson;
import org.cycat.fill.computation.Division;
import org.cycat.fill.computation.Item;
import org.cycat.fill.computation.Workload;
import org.cycat.fill.computation.Workplace;
import org.cycat.fill.parameter.Arguments;
import org.cycat.fill.parameter.Parameter;
import org.cycat.fill.parameter.Scope;

/** An {@link EntryComputation} on a cluster. Each entry travels as JSON, since a task has no catalog to find it in. */
record EntryDivision(EntryComputation<?> computation) implements Division {
    /** Nothing predicts these, so they are allowances. */
    private static final int UPPER_FACTOR = 10;

    private static final long BYTES = 256L << 20;

    @Override
    public boolean appliesTo(Family family) {
        return computation.appliesTo(family);
    }

    @Override
    public List<Parameter<?>> taskSettings() {
        return computation.ownParameters();
    }

    @Override
    public Workload workload(Catalog catalog, Scope scope, Arguments given) {
        List<Item> items = new ArrayList<>();
        scope.family()
                .listing(catalog.database())
                .read(
                        computation.pending(catalog, scope),
                        page -> page.forEach(entry -> {
                            double seconds = computation.seconds(entry);
                            items.add(new Item(
                                    entry.label(), RecordJson.write(entry), seconds, UPPER_FACTOR * seconds, BYTES));
                        }));
        return new Workload(items, List.of());
    }

    @Override
    public void compute(Family family, Share share, Arguments given, Workplace at) {
        Map<String, Item> items = share.items().stream().collect(Collectors.toMap(Item::label, item -> item));
        computation.store(
                family,
                share.items().stream()
                        .map(item -> RecordJson.read(item.input(), family.entryType()))
                        .toList(),
                given,
                at,
                entry -> share.finished(Objects.requireNonNull(items.get(entry.label()))),
                (entry, failure) -> share.failed(entry.label(), failure));
    }

    @Override
    public String toString() {
        return computation.toString();
    }
}
