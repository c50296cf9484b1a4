package org.cycat.fill.audit;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.cycat.catalog.Catalog;
import org.cycat.catalog.column.Entry;
import org.cycat.catalog.family.Family;

/** The checks of one catalog, as they are run. */
public final class Verification {
    private final Catalog frozen;
    private final Check.Listener listener;
    private final Map<Check, Findings> findings = new LinkedHashMap<>();

    public Verification(Catalog frozen, Check.Listener listener) {
        this.frozen = frozen;
        this.listener = listener;
    }

    /** What is checked. It does not change meanwhile. */
    public Catalog frozen() {
        return frozen;
    }

    /** Begins a check, or goes on with one that another kind of record has begun. */
    public void run(Check check, Consumer<Findings> work) {
        Findings found = findings.computeIfAbsent(check, unused -> new Findings(check, listener));
        found.guard("database", () -> work.accept(found));
    }

    /** Checks each entry of a family, in parallel. Its row is called by the prefix and its label. */
    public void checkFormulas(Family family, String prefix, Predicate<Entry> isRight) {
        run(
                Check.FORMULAS,
                found -> found.guard(
                        "family " + family,
                        () -> family.listing(frozen.database()).readAfter(0, page -> {
                            page.parallelStream().forEach(entry -> {
                                String row = prefix + " " + entry.label();
                                found.guard(row, () -> {
                                    if (!isRight.test(entry)) {
                                        found.fault(row, "its values are not those of the closed formulas");
                                    }
                                });
                            });
                            found.advance(page.size());
                        })));
    }

    public Status status() {
        return new Status(findings.values().stream().map(Findings::part).toList());
    }
}
