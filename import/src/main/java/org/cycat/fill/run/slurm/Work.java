package org.cycat.fill.run.slurm;

import java.util.Map;
import org.cycat.catalog.family.Family;
import org.cycat.fill.computation.Division;
import org.cycat.fill.parameter.Arguments;
import org.cycat.fill.parameter.Scope;
import org.jspecify.annotations.Nullable;

/**
 * What every task of a run does with its entries.
 *
 * @param kind the name of a {@link Division}
 * @param query as the user wrote it, for the record
 * @param cpus of one task
 * @param atOnce how many entries a task has in progress
 * @param besideHeap the megabytes that its process needs beside its heap
 * @param arguments of the computation, as they were typed
 */
public record Work(
        String kind,
        String family,
        String query,
        int cpus,
        int atOnce,
        long besideHeap,
        Map<String, String> arguments) {
    public static Work of(Division division, Family family, Arguments given, @Nullable Integer cpus) {
        int count = cpus != null ? cpus : division.sharesCpus() ? 2 : 1;
        return new Work(
                division.toString(),
                family.toString(),
                given.get(Scope.QUERY, ""),
                count,
                division.sharesCpus() ? 1 : count,
                division.megabytesBesideHeap(),
                given.texts(division.taskSettings()));
    }
}
