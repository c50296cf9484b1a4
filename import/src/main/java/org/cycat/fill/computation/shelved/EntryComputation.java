package org.cycat.fill.computation.shelved;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.cycat.catalog.Catalog;
import org.cycat.catalog.column.Entry;
import org.cycat.catalog.family.Family;
import org.cycat.catalog.index.Matches;
import org.cycat.catalog.query.SortOrder;
import org.cycat.catalog.record.shelf.Shelf;
import org.cycat.compute.Budget;
import org.cycat.fill.audit.Auditor;
import org.cycat.fill.computation.Batches;
import org.cycat.fill.computation.Division;
import org.cycat.fill.computation.FamilyComputation;
import org.cycat.fill.computation.Pools;
import org.cycat.fill.computation.Workplace;
import org.cycat.fill.parameter.Arguments;
import org.cycat.fill.parameter.Parameter;
import org.cycat.fill.parameter.Scope;

/**
 * A computation that gives each entry one record on a {@link Shelf}. A subclass says how that is computed, and gets a
 * stage of the build, a command, a job, a form, tasks on a cluster, verification and merging.
 */
public abstract class EntryComputation<R extends Record> extends FamilyComputation {
    private final Shelf<R> shelf;

    /** It has the name of its shelf. */
    protected EntryComputation(Shelf<R> shelf, String summary) {
        super(shelf.toString(), summary);
        this.shelf = shelf;
    }

    /** Is called from several threads. The entry has no records attached. */
    protected abstract R compute(Entry entry, Arguments given, Budget budget);

    /** Its own, beside the family and the query. */
    protected List<Parameter<?>> ownParameters() {
        return List.of();
    }

    /** The arguments that give this record again. A record that depends on them must hold them. */
    protected Arguments argumentsOf(R result) {
        return Arguments.NONE;
    }

    /** What one entry is expected to take, by which a cluster's tasks are sized. */
    protected double seconds(Entry entry) {
        return 0.01;
    }

    final Shelf<R> shelf() {
        return shelf;
    }

    @Override
    public final boolean appliesTo(Family family) {
        return shelf.appliesTo(family);
    }

    @Override
    public final List<Parameter<?>> settings() {
        return Parameter.union(Stream.of(List.of(Scope.QUERY), ownParameters()));
    }

    @Override
    public final boolean isDone(Catalog catalog, Family family) {
        return shelf.count(catalog.database(), family)
                >= catalog.index(family).snapshot().size();
    }

    /** The labels of the matches that lack their record. */
    final List<String> pending(Catalog catalog, Scope scope) {
        Set<String> done = Set.copyOf(shelf.changedSince(catalog.database(), scope.family(), 0));
        Matches matches = catalog.index(scope.family()).refresh().search(scope.query(), SortOrder.NATURAL);
        return IntStream.range(0, matches.size())
                .mapToObj(matches::label)
                .filter(label -> !done.contains(label))
                .toList();
    }

    @Override
    public final int fill(Family family, Arguments given, Workplace at) {
        List<String> pending = pending(at.catalog(), Scope.of(at.catalog().schema(), family, given));
        if (!pending.isEmpty()) {
            at.progress().begin("Computing %d %s.".formatted(pending.size(), this));
        }
        AtomicInteger done = new AtomicInteger();
        family.listing(at.catalog().database())
                .read(
                        pending,
                        page -> store(
                                family,
                                page,
                                given,
                                at,
                                entry -> at.progress().advance(done.incrementAndGet(), pending.size(), ""),
                                (entry, failure) -> {
                                    throw failure;
                                }));
        return pending.size();
    }

    /** Computes in parallel, and stores about once a second. What is finished is stored even after a failure. */
    final void store(
            Family family,
            List<? extends Entry> entries,
            Arguments given,
            Workplace at,
            Consumer<Entry> stored,
            BiConsumer<Entry, RuntimeException> failed) {
        Batches<Map.Entry<Entry, R>> batches = new Batches<>(batch -> {
            at.catalog()
                    .transact(transaction -> batch.forEach(result ->
                            shelf.add(transaction, family, result.getKey().label(), result.getValue())));
            batch.forEach(result -> stored.accept(result.getKey()));
        });
        try {
            at.inPool(() -> Pools.map(entries, entry -> {
                at.requireRunning();
                try {
                    batches.add(
                            Map.entry(
                                    entry,
                                    compute(
                                            entry,
                                            given,
                                            at.budget().share(at.pool().getParallelism(), 0))),
                            0);
                } catch (RuntimeException failure) {
                    failed.accept(entry, failure);
                }
                return entry;
            }));
        } finally {
            batches.flush();
        }
    }

    @Override
    public final List<Auditor> auditors() {
        return List.of(new ShelfAuditor<>(this));
    }

    @Override
    public final Optional<Division> division() {
        return Optional.of(new EntryDivision(this));
    }
}
