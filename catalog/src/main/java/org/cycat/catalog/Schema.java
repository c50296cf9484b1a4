package org.cycat.catalog;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.cycat.catalog.column.Columns;
import org.cycat.catalog.family.Family;
import org.cycat.catalog.family.cicy.CicyFamily;
import org.cycat.catalog.family.cicy.CicyStore;
import org.cycat.catalog.family.weighted.LinkColumns;
import org.cycat.catalog.family.weighted.LinkStore;
import org.cycat.catalog.family.weighted.WeightedFamily;
import org.cycat.catalog.record.RecordKind;
import org.cycat.catalog.record.basis.BasisKind;
import org.cycat.catalog.record.imports.ImportStore;
import org.cycat.catalog.record.metric.MetricKind;
import org.cycat.catalog.record.model.ModelKind;
import org.cycat.catalog.record.shelf.Shelf;
import org.cycat.catalog.store.Ledger;
import org.cycat.catalog.store.Transaction;
import org.cycat.compute.weights.WeightSystem;

/** The families and the kinds of record that a program knows, and the columns that they make together. */
public final class Schema {
    public static final Schema STANDARD = new Schema(
            List.of(WeightedFamily.CY3, WeightedFamily.K3, WeightedFamily.CY4, CicyFamily.CICY),
            List.of(LinkStore.KIND, BasisKind.KIND, ModelKind.KIND, MetricKind.KIND, CicyStore.KIND, ImportStore.KIND));

    private final List<Family> families;
    private final List<RecordKind> kinds;
    private final Map<Family, Columns> columns = new ConcurrentHashMap<>();

    private Schema(List<Family> families, List<RecordKind> kinds) {
        this.families = requireNames(families);
        this.kinds = requireNames(kinds);
    }

    /** Names become parts of addresses, files and locks. */
    public static <T> List<T> requireNames(List<T> things) {
        Set<String> seen = new HashSet<>();
        for (T thing : things) {
            if (!thing.toString().matches("[a-z][a-z\\d_]*") || !seen.add(thing.toString())) {
                throw new IllegalArgumentException(
                        "The name '%s' is taken, or is not one word in lower case.".formatted(thing));
            }
        }
        return things;
    }

    public Schema with(List<? extends Family> moreFamilies, List<RecordKind> moreKinds) {
        return new Schema(
                Stream.concat(families.stream(), moreFamilies.stream()).toList(),
                Stream.concat(kinds.stream(), moreKinds.stream()).toList());
    }

    /** The first is the one that is meant when none is named. */
    public List<Family> families() {
        return families;
    }

    public List<RecordKind> kinds() {
        return kinds;
    }

    public Columns columns(Family family) {
        Columns known = columns.get(family);
        return known != null
                ? known
                : columns.computeIfAbsent(
                        family,
                        unused -> family.columns(kinds.stream()
                                .flatMap(kind -> kind.columns(family).stream())
                                .toList()));
    }

    /** Those of the link of any system, in a family or not. */
    public Columns columns(WeightSystem weights) {
        return WeightedFamily.containing(weights)
                .map(this::columns)
                .orElseGet(() -> LinkColumns.of("", weights.size(), weights.isCalabiYau(), BasisKind.COLUMNS));
    }

    /** Shelves are always among them, since another program may have filled some. */
    public List<Ledger> ledgers() {
        return Stream.concat(
                        Stream.of(Transaction.REVISIONS, Shelf.CHECKSUMS),
                        kinds.stream().flatMap(kind -> kind.ledgers().stream()))
                .distinct()
                .toList();
    }
}
