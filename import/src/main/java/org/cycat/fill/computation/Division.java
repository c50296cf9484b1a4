package org.cycat.fill.computation;

import java.util.List;
import java.util.Optional;
import org.cycat.catalog.Catalog;
import org.cycat.catalog.family.Family;
import org.cycat.fill.parameter.Arguments;
import org.cycat.fill.parameter.Parameter;
import org.cycat.fill.parameter.Scope;

/** How a computation is shared out over the entries of a query, for a cluster. Its {@code toString} is its name. */
public interface Division {
    boolean appliesTo(Family family);

    /** What its tasks may be told. */
    List<Parameter<?>> taskSettings();

    /** Whether one entry uses all of a task's CPUs. If not, each CPU has its own. */
    default boolean sharesCpus() {
        return false;
    }

    /** What a task's process needs beside its heap: classes, compiled code, stacks and native libraries. */
    default long megabytesBesideHeap() {
        return 256;
    }

    /** The entries that are still to do, with their costs. */
    Workload workload(Catalog catalog, Scope scope, Arguments given);

    /** Computes some of those into a catalog that is empty at first. One that fails must not stop the others. */
    void compute(Family family, Share share, Arguments given, Workplace at);

    /** The entries that a task does at one go, and what it is told of them. */
    interface Share {
        List<Item> items();

        void finished(Item item);

        void failed(String what, RuntimeException failure);

        /** Keeps the state of a long entry where the next attempt finds it, on whichever node. */
        void save(Item item, byte[] state);

        Optional<byte[]> saved(Item item);
    }
}
