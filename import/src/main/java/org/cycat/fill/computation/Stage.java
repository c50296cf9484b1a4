package org.cycat.fill.computation;

import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import org.cycat.catalog.Catalog;
import org.cycat.catalog.family.Family;
import org.cycat.fill.parameter.Arguments;
import org.cycat.fill.parameter.Parameter;

/**
 * The part of a build that a computation is: it fills in what a family lacks. Work is stored as it is finished, so a
 * build that is killed resumes. Its {@code toString} is its name.
 */
public interface Stage {
    boolean appliesTo(Family family);

    /** Whether it finds the family's entries. Such a stage always runs, and before the first search. */
    default boolean enumerates() {
        return false;
    }

    /** The names of the stages that must run before it, beside those that enumerate. */
    default List<String> needs() {
        return List.of();
    }

    /** What a build may tell it. */
    default List<Parameter<?>> settings() {
        return List.of();
    }

    /** Whether it has nothing to do unasked. */
    boolean isDone(Catalog catalog, Family family);

    /** The command that gives more of a family's entries its records. */
    default String command(Family family) {
        return "cycat run %s --family %s".formatted(this, family);
    }

    /** Returns how many things it had to compute. Only {@link #run} calls this. */
    int fill(Family family, Arguments given, Workplace at);

    /** Fills, after any other process that is doing so, so that nothing is done twice. */
    default int run(Family family, Arguments given, Workplace at) {
        if (enumerates() && isDone(at.catalog(), family)) {
            return 0;
        }
        AtomicBoolean told = new AtomicBoolean();
        Runnable whileWaiting = () -> {
            at.requireRunning();
            if (!told.getAndSet(true)) {
                at.progress().waiting(toString());
            }
        };
        try (Closeable lock = at.catalog().folder().lock("build-" + family + "-" + this, whileWaiting)) {
            return fill(family, given, at);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
