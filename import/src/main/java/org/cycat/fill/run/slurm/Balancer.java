package org.cycat.fill.run.slurm;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.cycat.fill.computation.Item;

/** Deals entries to tasks of about equal predicted time, and keeps those that need much memory away from the others. */
final class Balancer {
    /** Long enough that starting the JVM does not count, and short enough to fill gaps in a cluster's schedule. */
    private static final double USUAL_SECONDS = 1800;

    private static final int MOST_USUAL_TASKS = 1000;

    private Balancer() {}

    static int usualTasks(Work work, List<Item> items) {
        return (int) Math.max(1, Math.min(MOST_USUAL_TASKS, Math.ceil(seconds(items) / work.atOnce() / USUAL_SECONDS)));
    }

    static double seconds(List<Item> items) {
        return items.stream().mapToDouble(Item::seconds).sum();
    }

    /** Returns so many tasks, or one for each entry if those are fewer. A task has its cheapest entries first. */
    static List<List<Item>> deal(Work work, List<Item> items, int tasks) {
        List<List<Item>> groups = new ArrayList<>(items.stream()
                .collect(Collectors.groupingBy(
                        item -> Request.size(Request.megabytes(work, item.upperBytes())),
                        TreeMap::new,
                        Collectors.toCollection(ArrayList::new)))
                .values());
        while (groups.size() > tasks) {
            List<Item> smallest = groups.remove(0);
            groups.get(0).addAll(smallest);
        }
        int[] shares = apportion(groups, Math.min(tasks, items.size()));
        List<List<Item>> dealt = new ArrayList<>();
        for (int group = 0; group < shares.length; group++) {
            dealt.addAll(longestFirst(groups.get(group), shares[group]));
        }
        return dealt;
    }

    /** Each further task goes to the group whose tasks have the most to do. */
    private static int[] apportion(List<List<Item>> groups, int tasks) {
        double[] seconds = groups.stream().mapToDouble(Balancer::seconds).toArray();
        int[] shares = groups.stream().mapToInt(group -> 1).toArray();
        for (int given = shares.length; given < tasks; given++) {
            int busiest = -1;
            for (int group = 0; group < shares.length; group++) {
                if (shares[group] < groups.get(group).size()
                        && (busiest < 0 || seconds[group] / shares[group] > seconds[busiest] / shares[busiest])) {
                    busiest = group;
                }
            }
            shares[busiest]++;
        }
        return shares;
    }

    /** Graham's rule: the longest entry that is left goes to the task with the least to do. It is within 4/3 of the best. */
    private static List<List<Item>> longestFirst(List<Item> items, int count) {
        record Load(int task, double seconds) {}
        List<List<Item>> tasks =
                Stream.<List<Item>>generate(ArrayList::new).limit(count).toList();
        PriorityQueue<Load> loads =
                new PriorityQueue<>(Comparator.comparingDouble(Load::seconds).thenComparingInt(Load::task));
        for (int task = 0; task < count; task++) {
            loads.add(new Load(task, 0));
        }
        Comparator<Item> cheapestFirst = Comparator.comparingDouble(Item::seconds);
        for (Item item : items.stream().sorted(cheapestFirst.reversed()).toList()) {
            Load least = loads.remove();
            tasks.get(least.task()).add(item);
            loads.add(new Load(least.task(), least.seconds() + item.seconds()));
        }
        tasks.forEach(task -> task.sort(cheapestFirst));
        return tasks;
    }
}
