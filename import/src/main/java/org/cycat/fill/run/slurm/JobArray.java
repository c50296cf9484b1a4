package org.cycat.fill.run.slurm;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.cycat.catalog.store.Chunks;

/**
 * One call of sbatch.
 *
 * @param number counts the arrays of a run from 0
 * @param tasks the task of each array index. Indices start from 0 in every array, since MaxArraySize bounds the index
 * @param options the user's, for sbatch
 * @param job Slurm's number for it, or 0 while none is known
 */
public record JobArray(int number, List<Integer> tasks, Request request, List<String> options, long job) {
    /** What one task asks for. */
    record Wish(int task, Request request, List<String> options) {}

    /** An array has one request for all its tasks, so each size of request gets arrays of its own. */
    static List<JobArray> group(List<Wish> wishes, int firstNumber, int mostTasks) {
        Map<List<?>, List<Wish>> alike = new LinkedHashMap<>();
        for (Wish wish : wishes) {
            alike.computeIfAbsent(List.of(wish.request().size(), wish.options()), key -> new ArrayList<>())
                    .add(wish);
        }
        List<JobArray> arrays = new ArrayList<>();
        for (List<Wish> group : alike.values()) {
            for (List<Wish> part : Chunks.of(group, mostTasks)) {
                arrays.add(new JobArray(
                        firstNumber + arrays.size(),
                        part.stream().map(Wish::task).toList(),
                        part.stream().map(Wish::request).reduce(Request::max).orElseThrow(),
                        part.get(0).options(),
                        0));
            }
        }
        return arrays;
    }

    JobArray accepted(long id) {
        return new JobArray(number, tasks, request, options, id);
    }
}
