package org.cycat.fill.computation;

import java.util.List;
import java.util.Optional;
import org.cycat.catalog.Catalog;
import org.cycat.catalog.Schema;
import org.cycat.compute.Budget;
import org.cycat.fill.audit.Auditor;
import org.cycat.fill.parameter.Arguments;
import org.cycat.fill.parameter.Parameter;

/**
 * Something that cycat can be asked to compute, described once. A command, a request and a job all {@link #plan} it from
 * the same parameters. A build runs its {@link #stage}, and a cluster its {@link #division}. Its {@code toString} is its
 * name in commands and addresses.
 */
public interface Computation<R extends Result> {
    /** A sentence in the imperative. */
    String summary();

    List<Parameter<?>> parameters(Schema schema);

    /** Reads the arguments, and refuses what cannot work. It stores nothing, and a job does it again when it starts. */
    Task<R> plan(Catalog catalog, Arguments given, Budget budget);

    /** That of {@link Result#reply}. */
    Class<? extends Record> replyType();

    /** One for each kind of record that only it makes. */
    List<Auditor> auditors();

    /** Whether it may write to the catalog. Over HTTP it then runs only as a job, and needs the token. */
    default boolean stores() {
        return true;
    }

    default Optional<Stage> stage() {
        return Optional.empty();
    }

    default Optional<Division> division() {
        return Optional.empty();
    }
}
