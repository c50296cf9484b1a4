package org.cycat.fill.run.slurm;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.cycat.catalog.Catalog;
import org.cycat.catalog.store.DataFolder;
import org.cycat.catalog.store.Provenance;
import org.cycat.fill.Registry;
import org.cycat.fill.computation.Item;
import org.cycat.fill.merge.Merge;
import org.cycat.fill.merge.MergeReport;
import org.jspecify.annotations.Nullable;

/** One run on a Slurm cluster. Its state is what the folder holds and what squeue says; when tasks run is up to Slurm. */
public record Cluster(RunFolder folder, Slurm slurm) {
    /** A run that is planned, and of which nothing is written or submitted yet. */
    public record Draft(RunPlan plan, List<List<Item>> tasks, List<JobArray> arrays, Settings settings) {}

    /**
     * The user's wishes for the arrays.
     *
     * @param options for sbatch
     */
    public record Settings(Request.Fixed fixed, List<String> options) {
        public Settings {
            options.forEach(Sbatch::requirePassable);
        }
    }

    /** The most tasks of one array. A dry run is of use away from the cluster too, so there it falls back on the default. */
    public int arraySize(boolean dryRun, Consumer<String> notes) {
        try {
            return slurm.configuration().arraySize();
        } catch (SlurmException unreachable) {
            if (!dryRun) {
                throw unreachable;
            }
            slurm.assume(SlurmConfiguration.USUAL);
            notes.accept("%s Assuming a MaxArraySize of %d, and that memory is scheduled."
                    .formatted(unreachable.getMessage(), SlurmConfiguration.USUAL.arraySize()));
            return SlurmConfiguration.USUAL.arraySize();
        }
    }

    /** Without a number of tasks, each gets about half an hour of work. */
    public static Draft draft(
            Work work, List<Item> items, @Nullable Integer taskCount, Settings settings, int arraySize) {
        List<List<Item>> tasks =
                Balancer.deal(work, items, taskCount == null ? Balancer.usualTasks(work, items) : taskCount);
        List<JobArray.Wish> wishes = IntStream.range(0, tasks.size())
                .mapToObj(task -> wish(work, task, Request.of(work, tasks.get(task)), settings, List.of()))
                .toList();
        RunPlan plan = new RunPlan(
                RunPlan.FORMAT,
                UUID.randomUUID().toString().substring(0, 8),
                Provenance.VERSION,
                work,
                tasks.stream()
                        .map(task -> new RunPlan.Task(task.size(), Balancer.seconds(task)))
                        .toList());
        return new Draft(plan, tasks, JobArray.group(wishes, 0, arraySize), settings);
    }

    private static JobArray.Wish wish(Work work, int task, Request usual, Settings settings, List<String> before) {
        Request request = settings.fixed().over(usual);
        request.requireFeasible(work);
        return new JobArray.Wish(task, request, settings.options().isEmpty() ? before : settings.options());
    }

    /** The words with which an array is submitted. A cluster that does not schedule memory may refuse any --mem. */
    public List<String> command(RunPlan plan, JobArray array, Settings settings) {
        return Sbatch.command(
                folder,
                plan,
                array,
                settings.fixed().megabytes() != null
                        || slurm.configuration().schedulesMemory(Sbatch.partitions(array.options())));
    }

    public List<JobArray> submit(Draft draft, Deployment program, DataFolder sender) throws IOException {
        program.requireCopyable();
        folder.requireUnused();
        folder.create(draft.plan(), draft.tasks(), draft.arrays(), program);
        new OwnRuns(sender).add(folder, draft.plan());
        try (Closeable lock = folder.lock()) {
            return send(draft.plan(), draft.arrays(), draft.settings());
        }
    }

    private List<JobArray> send(RunPlan plan, List<JobArray> arrays, Settings settings) throws IOException {
        List<JobArray> sent = new ArrayList<>();
        for (JobArray array : arrays) {
            JobArray accepted;
            try {
                accepted = array.accepted(slurm.submit(command(plan, array, settings), plan.jobName(array)));
            } catch (SlurmException refused) {
                throw new SlurmException(
                        "%s\n%d of %d arrays were submitted. 'cycat cluster resubmit' sends the rest, and takes other options."
                                .formatted(refused.getMessage(), sent.size(), arrays.size()));
            }
            folder.save(accepted);
            sent.add(accepted);
        }
        return sent;
    }

    /** By task. */
    public List<TaskStatus> status() throws IOException {
        record Attempt(JobArray array, int index) {}
        RunPlan plan = folder.plan();
        List<JobArray> arrays = folder.arrays();
        Map<Integer, Attempt> latest = new TreeMap<>();
        for (JobArray array : arrays) {
            for (int index = 0; index < array.tasks().size(); index++) {
                latest.put(array.tasks().get(index), new Attempt(array, index));
            }
        }
        // Slurm is asked before the results are read, or a task that ends in between would seem to have failed.
        Map<String, List<Slurm.Queued>> queue =
                queue(plan, arrays).stream().collect(Collectors.groupingBy(Slurm.Queued::name));
        List<TaskStatus> statuses = new ArrayList<>();
        for (Attempt attempt : latest.values()) {
            JobArray array = attempt.array();
            int task = array.tasks().get(attempt.index());
            int entries = plan.tasks().get(task).entries();
            int done = folder.results(task).done().size();
            TaskState state = done == entries
                    ? TaskState.DONE
                    : unfinished(array, attempt.index(), queue.getOrDefault(plan.jobName(array), List.of()));
            statuses.add(new TaskStatus(
                    task, state, done, entries, array, attempt.index(), folder.log(array, attempt.index())));
        }
        return statuses;
    }

    private List<Slurm.Queued> queue(RunPlan plan, Collection<JobArray> arrays) {
        return slurm.queue(arrays.stream().map(plan::jobName).toList());
    }

    private TaskState unfinished(JobArray array, int index, List<Slurm.Queued> queue) throws IOException {
        // The states that are active come first.
        Optional<TaskState> known = queue.stream()
                .filter(line -> line.index() == null || line.index() == index)
                .map(Slurm.Queued::state)
                .min(Comparator.naturalOrder());
        if (known.isPresent() && known.get() != TaskState.FAILED && known.get() != TaskState.CANCELLED) {
            return known.get();
        }
        Optional<String> log = RunFolder.tail(folder.log(array, index));
        if (log.isEmpty() && array.job() == 0) {
            return TaskState.UNSUBMITTED;
        }
        return log.flatMap(TaskState::ofLog)
                .or(() -> known)
                .orElse(log.isPresent() ? TaskState.FAILED : TaskState.VANISHED);
    }

    /**
     * Submits again the tasks that are neither done nor in Slurm's hands, with twice the memory or time if they ran out
     * of it. Options for sbatch, if there are any, replace the earlier ones.
     */
    public List<JobArray> resubmit(Settings settings, boolean dryRun) throws IOException {
        RunPlan plan = folder.plan();
        try (Closeable lock = folder.lock()) {
            List<JobArray.Wish> wishes = status().stream()
                    .filter(task -> task.state().needsResubmitting())
                    .map(task -> wish(
                            plan.work(),
                            task.task(),
                            task.array().request().after(task.state()),
                            settings,
                            task.array().options()))
                    .toList();
            if (wishes.isEmpty()) {
                return List.of();
            }
            List<JobArray> arrays = JobArray.group(
                    wishes, folder.arrays().size(), slurm.configuration().arraySize());
            if (dryRun) {
                return arrays;
            }
            // A task may start before sbatch has answered, and it reads its array's file.
            for (JobArray array : arrays) {
                folder.save(array);
            }
            return send(plan, arrays, settings);
        }
    }

    /** Returns the number of tasks that were queued or running. What they have published stays. */
    public int cancel() throws IOException {
        RunPlan plan = folder.plan();
        try (Closeable lock = folder.lock()) {
            List<Slurm.Queued> active = queue(plan, folder.arrays()).stream()
                    .filter(line -> line.state().isActive())
                    .toList();
            if (!active.isEmpty()) {
                slurm.cancel(active.stream().map(Slurm.Queued::job).distinct());
            }
            return active.size();
        }
    }

    /** Takes into a catalog what the tasks have published so far. It needs no Slurm, and can be repeated at any time. */
    public MergeReport merge(Catalog catalog, Registry registry) throws IOException {
        MergeReport report = MergeReport.empty(registry.auditors());
        RunPlan plan = folder.plan();
        Merge.Origin origin =
                new OwnRuns(catalog.folder()).has(folder, plan) ? Merge.Origin.OWN_TASK : Merge.Origin.ELSEWHERE;
        for (int task = 0; task < plan.tasks().size(); task++) {
            for (Path part : folder.results(task).parts()) {
                report = report.plus(Results.merge(part, new Merge(catalog, registry), origin));
            }
        }
        return report;
    }
}
