package org.cycat.fill.computation.link;

import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import org.cycat.catalog.family.weighted.EnumerationStore;
import org.cycat.catalog.family.weighted.LinkStore;
import org.cycat.catalog.family.weighted.WeightedFamily;
import org.cycat.catalog.store.Provenance;
import org.cycat.compute.link.Link;
import org.cycat.compute.weights.WeightEnumeration;
import org.cycat.compute.weights.WeightSystem;
import org.cycat.fill.computation.Batches;
import org.cycat.fill.computation.Pools;
import org.cycat.fill.computation.Workplace;

/** One run of {@link Links}, in the calling thread's fork-join pool. Both of its halves resume. */
record LinkFiller(WeightedFamily family, Workplace at) {
    /** Returns the number of links that it stored. */
    int run() {
        at.progress().begin("Enumerating the weight systems and their invariants.");
        int stored = store(enumerate());
        at.catalog().transact(transaction -> LinkStore.complete(transaction, family));
        return stored;
    }

    private Collection<WeightSystem> enumerate() {
        int parts = WeightEnumeration.parts(family.variables());
        EnumerationStore store =
                new EnumerationStore(at.catalog().database(), family, Provenance.VERSION + "/" + parts);
        Set<WeightSystem> systems = ConcurrentHashMap.newKeySet();
        Set<Integer> finished = ConcurrentHashMap.newKeySet();
        Consumer<EnumerationStore.Part> gather = part -> {
            systems.addAll(part.systems());
            finished.add(part.number());
        };
        store.forEach(gather);
        Batches<EnumerationStore.Part> batches = new Batches<>(batch -> {
            store.add(batch);
            at.progress().advance(Math.min(finished.size(), parts - 1), parts, "");
        });
        Pools.forEachBelow(parts, number -> {
            at.requireRunning();
            if (!finished.contains(number)) {
                EnumerationStore.Part part =
                        new EnumerationStore.Part(number, WeightEnumeration.part(family.variables(), number));
                gather.accept(part);
                batches.add(part, 0);
            }
        });
        at.progress().advance(parts, parts, "");
        return systems;
    }

    /** Computes and stores those of these normalized systems that the catalog lacks. */
    int store(Collection<WeightSystem> systems) {
        AtomicInteger stored = new AtomicInteger();
        AtomicInteger seen = new AtomicInteger();
        CompletableFuture<Void> storing = CompletableFuture.completedFuture(null);
        for (List<WeightSystem> chunk : LinkStore.inStoringOrder(systems)) {
            at.requireRunning();
            List<Link> links = at.catalog().links().lacking(chunk).parallelStream()
                    .map(Link::of)
                    .toList();
            // The database has one thread, so it takes a chunk while the next is computed.
            Pools.await(storing);
            storing = CompletableFuture.runAsync(
                    () -> {
                        if (!links.isEmpty()) {
                            at.catalog().transact(transaction -> LinkStore.add(transaction, family, links));
                        }
                        stored.addAndGet(links.size());
                        at.progress().advance(seen.addAndGet(chunk.size()), systems.size(), "");
                    },
                    work -> new Thread(work, "links").start());
        }
        Pools.await(storing);
        return stored.get();
    }
}
