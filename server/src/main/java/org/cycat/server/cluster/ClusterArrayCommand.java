package org.cycat.server.cluster;

import java.io.IOException;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.Stream;
import org.cycat.catalog.export.JsonObject;
import org.cycat.fill.parameter.Numbers;
import org.cycat.fill.run.slurm.Cluster;
import org.cycat.fill.run.slurm.Deployment;
import org.cycat.fill.run.slurm.JobArray;
import org.cycat.fill.run.slurm.Request;
import org.cycat.fill.run.slurm.RunPlan;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** A command that submits job arrays, and prints them. */
abstract class ClusterArrayCommand extends ClusterRunCommand {
    @Option(names = "--memory", paramLabel = "MB", description = "Of each task. Default: as predicted.")
    private @Nullable String memory;

    @Option(names = "--minutes", paramLabel = "N", description = "The time limit of each task. Default: as predicted.")
    private @Nullable String minutes;

    @Option(names = "--partition", paramLabel = "P", description = "For sbatch.")
    private @Nullable String partition;

    @Option(names = "--account", paramLabel = "A", description = "For sbatch.")
    private @Nullable String account;

    @Option(
            names = "--sbatch",
            paramLabel = "OPTION",
            description = "Any other option for sbatch, as in --sbatch=--qos=long. May be repeated.")
    private List<String> others = new ArrayList<>();

    @Option(names = "--dry-run", description = "Print the plan, and submit nothing.")
    boolean dryRun;

    Cluster.Settings settings() {
        List<String> options = new ArrayList<>();
        if (partition != null) {
            options.add("--partition=" + partition);
        }
        if (account != null) {
            options.add("--account=" + account);
        }
        options.addAll(others);
        return new Cluster.Settings(
                new Request.Fixed(
                        memory == null ? null : Numbers.parse("memory", memory, 1, Request.MOST.megabytes()),
                        minutes == null
                                ? null
                                : Numbers.parse("number of minutes", minutes, 1, Request.MOST.minutes())),
                options);
    }

    void print(Cluster cluster, RunPlan plan, List<JobArray> arrays) throws IOException {
        List<List<String>> rows = new ArrayList<>();
        rows.add(List.of("array", "job", "tasks", "entries", "predicted s a task", "CPUs", "MB", "minutes"));
        for (JobArray array : arrays) {
            List<RunPlan.Task> tasks =
                    array.tasks().stream().map(plan.tasks()::get).toList();
            int entries = tasks.stream().mapToInt(RunPlan.Task::entries).sum();
            DoubleSummaryStatistics seconds =
                    tasks.stream().mapToDouble(RunPlan.Task::seconds).summaryStatistics();
            if (json) {
                console.printJson(new JsonObject()
                        .put("array", array.number())
                        .put("job", array.job() == 0 ? null : array.job())
                        .put("tasks", array.tasks())
                        .put("entries", entries)
                        .put("predicted_seconds", seconds.getSum())
                        .put("cpus", plan.work().cpus())
                        .put("megabytes", array.request().megabytes())
                        .put("minutes", array.request().minutes())
                        .put("command", cluster.command(plan, array, settings())));
            }
            rows.add(Stream.of(
                            array.number(),
                            array.job() == 0 ? "-" : array.job(),
                            tasks.size(),
                            entries,
                            "%.1f to %.1f".formatted(seconds.getMin(), seconds.getMax()),
                            plan.work().cpus(),
                            array.request().megabytes(),
                            array.request().minutes())
                    .map(Object::toString)
                    .toList());
        }
        if (!json) {
            console.printRows(rows);
            if (dryRun) {
                for (JobArray array : arrays) {
                    console.println("\n" + Deployment.shellWords(cluster.command(plan, array, settings())));
                }
            }
        }
    }
}
