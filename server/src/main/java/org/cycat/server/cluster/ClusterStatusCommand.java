package org.cycat.server.cluster;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.cycat.catalog.export.JsonObject;
import org.cycat.fill.run.slurm.Cluster;
import org.cycat.fill.run.slurm.TaskStatus;
import picocli.CommandLine.Command;

@Command(description = "Count a run's tasks by state, and list those that need resubmitting. --json lists them all.")
final class ClusterStatusCommand extends ClusterRunCommand {
    @Override
    void run(Cluster cluster) throws IOException {
        List<TaskStatus> tasks = cluster.status();
        if (json) {
            for (TaskStatus task : tasks) {
                console.printJson(json(task));
            }
            return;
        }
        console.println("Tasks: "
                + tasks.stream()
                        .collect(Collectors.groupingBy(TaskStatus::state, TreeMap::new, Collectors.counting()))
                        .entrySet()
                        .stream()
                        .map(count -> count.getValue() + " " + count.getKey())
                        .collect(Collectors.joining(", ")));
        console.println("Entries: %d of %d done"
                .formatted(
                        tasks.stream().mapToInt(TaskStatus::done).sum(),
                        tasks.stream().mapToInt(TaskStatus::entries).sum()));
        List<List<String>> rows = new ArrayList<>(List.of(List.of("task", "state", "done", "log")));
        tasks.stream()
                .filter(task -> task.state().needsResubmitting())
                .forEach(task -> rows.add(List.of(
                        Integer.toString(task.task()),
                        task.state().toString(),
                        task.done() + " of " + task.entries(),
                        task.log().toString())));
        if (rows.size() > 1) {
            console.println("");
            console.printRows(rows);
        }
    }

    private static JsonObject json(TaskStatus task) {
        long job = task.array().job();
        return new JsonObject()
                .put("task", task.task())
                .put("state", task.state().toString())
                .put("done", task.done())
                .put("entries", task.entries())
                .put("job", job == 0 ? null : job + "_" + task.index())
                .put("megabytes", task.array().request().megabytes())
                .put("minutes", task.array().request().minutes())
                .put("log", task.log().toString());
    }
}
