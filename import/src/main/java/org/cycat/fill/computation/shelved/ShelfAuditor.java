package org.cycat.fill.computation.shelved;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.cycat.catalog.Catalog;
import org.cycat.catalog.column.Entry;
import org.cycat.catalog.family.Family;
import org.cycat.catalog.record.shelf.RecordJson;
import org.cycat.catalog.record.shelf.Shelf;
import org.cycat.catalog.record.shelf.Shelf.Shelved;
import org.cycat.compute.BadInputException;
import org.cycat.compute.Budget;
import org.cycat.compute.LimitExceededException;
import org.cycat.compute.Threads;
import org.cycat.fill.audit.Audit;
import org.cycat.fill.audit.Auditor;
import org.cycat.fill.audit.Check;
import org.cycat.fill.audit.Transfer;
import org.cycat.fill.audit.Verification;
import org.cycat.fill.computation.Pools;
import org.cycat.fill.parameter.Arguments;

/** The record of an {@link EntryComputation} is true if computing it again gives an equal one. */
record ShelfAuditor<R extends Record>(EntryComputation<R> computation) implements Auditor {
    private static final String DIFFERS = "computing it again gives another result";

    @Override
    public Shelf<R> kind() {
        return computation.shelf();
    }

    private Check check() {
        return new Check("recomputed_" + kind(), StringUtils.capitalize(kind() + " computed again"));
    }

    private String row(Family family, Shelved<R> stored) {
        return kind() + " " + family + " " + stored.label();
    }

    private void forEachPage(Catalog catalog, BiConsumer<Family, List<Shelved<R>>> pages) {
        catalog.schema().families().stream()
                .filter(kind()::appliesTo)
                .forEach(family -> kind().readAfter(catalog.database(), family, 0, page -> pages.accept(family, page)));
    }

    private long count(Catalog catalog) {
        return catalog.schema().families().stream()
                .mapToLong(family -> kind().count(catalog.database(), family))
                .sum();
    }

    /** Nothing if none of these catalogs has its entry. */
    private Optional<R> computedAgain(Family family, Shelved<R> stored, Catalog... catalogs) {
        return Stream.of(catalogs)
                .flatMap(catalog -> family.listing(catalog.database()).entries(List.of(stored.label())).stream())
                .findFirst()
                .map(entry -> compute(entry, computation.argumentsOf(stored.value())));
    }

    private R compute(Entry entry, Arguments given) {
        try {
            return computation.compute(entry, given, Budget.unlimited().share(Threads.available(), 0));
        } catch (LimitExceededException tooLarge) {
            // It may have been computed with more than a thread's share of the memory.
            synchronized (computation) {
                return computation.compute(entry, given, Budget.unlimited());
            }
        }
    }

    @Override
    public void verifyDeeply(Verification verification, Catalog live) {
        verification.run(check(), findings -> {
            findings.expect(count(verification.frozen()));
            forEachPage(
                    verification.frozen(),
                    (family, page) -> Pools.forEachBelow(page.size(), k -> {
                        Shelved<R> stored = page.get(k);
                        String row = row(family, stored);
                        findings.guard(
                                row,
                                () -> computedAgain(family, stored, verification.frozen())
                                        .ifPresentOrElse(
                                                truth -> {
                                                    if (!truth.equals(stored.value())) {
                                                        findings.fault(row, DIFFERS);
                                                        findings.repair(
                                                                row,
                                                                () -> live.transact(transaction -> {
                                                                    kind().delete(
                                                                                    transaction,
                                                                                    family + "/" + stored.label());
                                                                    kind().add(
                                                                                    transaction,
                                                                                    family,
                                                                                    stored.label(),
                                                                                    truth);
                                                                }));
                                                    }
                                                },
                                                () -> findings.fault(row, "belongs to no entry of its family")));
                        findings.advance(1);
                    }));
        });
    }

    @Override
    public Consumer<Transfer> audit(Audit audit) {
        Set<Long> confirmed = ConcurrentHashMap.newKeySet();
        AtomicLong done = new AtomicLong();
        long total = count(audit.theirs());
        forEachPage(audit.theirs(), (family, page) -> {
            Map<String, R> present = ours(audit, family, page);
            Pools.forEachBelow(page.size(), k -> {
                Shelved<R> their = page.get(k);
                if (!present.containsKey(their.label()) && (audit.isOwnTask() || confirms(audit, family, their))) {
                    confirmed.add(their.id());
                }
            });
            audit.listener().progress(check(), done.addAndGet(page.size()), total);
        });
        return transfer -> forEachPage(audit.theirs(), (family, page) -> {
            Map<String, R> present = ours(audit, family, page);
            for (Shelved<R> their : page) {
                R our = present.get(their.label());
                if (our == null && confirmed.contains(their.id())) {
                    kind().add(
                                    transfer.take(kind().toString(), 1, their.provenance()),
                                    family,
                                    their.label(),
                                    their.value());
                } else if (our != null && !our.equals(their.value())) {
                    transfer.conflict(row(family, their), RecordJson.write(our), RecordJson.write(their.value()));
                }
            }
        });
    }

    private Map<String, R> ours(Audit audit, Family family, List<Shelved<R>> theirs) {
        return kind().parts(
                        audit.ours().database(),
                        family,
                        theirs.stream().map(Shelved::label).toList());
    }

    private boolean confirms(Audit audit, Family family, Shelved<R> their) {
        try {
            Optional<R> truth = computedAgain(family, their, audit.ours(), audit.theirs());
            if (truth.equals(Optional.of(their.value()))) {
                return true;
            }
            audit.decline(row(family, their), truth.isEmpty() ? "neither catalog has its entry" : DIFFERS);
        } catch (BadInputException | LimitExceededException refused) {
            audit.decline(row(family, their), refused.getMessage());
        }
        return false;
    }
}
