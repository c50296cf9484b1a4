package org.cycat.fill.run.slurm;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.cycat.compute.BadInputException;

/** The command line that submits an array. */
final class Sbatch {
    /** The options that size a task, by which it is found again, or with which nothing is submitted. */
    private static final List<String> RESERVED = List.of(
            "array",
            "chdir",
            "clusters",
            "cpus-per-task",
            "error",
            "help",
            "job-name",
            "mem",
            "mem-per-cpu",
            "mem-per-gpu",
            "nodes",
            "ntasks",
            "open-mode",
            "output",
            "test-only",
            "time",
            "usage",
            "version",
            "wait",
            "wrap");

    private Sbatch() {}

    static void requirePassable(String option) {
        // Anything else could be taken for the script.
        if (!option.matches("(?s)--[a-z][a-z-]*(=.*)?")) {
            throw new BadInputException("An option for sbatch is written --name or --name=value, but got %s."
                    .formatted(BadInputException.quote(option)));
        }
        String name = option.substring(2).replaceFirst("(?s)=.*", "");
        // sbatch takes abbreviations.
        if (RESERVED.stream().anyMatch(reserved -> reserved.startsWith(name))) {
            throw new BadInputException(
                    "sbatch's --%s cannot be passed through. Tasks are sized with --tasks, --cpus, --memory and --minutes."
                            .formatted(name));
        }
    }

    /** Those that the last of the options names, or else the environment. None means the default one. */
    static List<String> partitions(List<String> options) {
        return options.stream()
                .filter(option -> option.matches("--part[a-z]*=.*"))
                .map(option -> option.substring(option.indexOf('=') + 1))
                .reduce((earlier, later) -> later)
                .or(() -> Optional.ofNullable(System.getenv("SBATCH_PARTITION")))
                .map(names -> List.of(names.split(",")))
                .orElse(List.of());
    }

    static List<String> command(RunFolder folder, RunPlan plan, JobArray array, boolean withMemory) {
        // The last of two options wins, so the user may say --no-requeue.
        List<String> command = new ArrayList<>(List.of("sbatch", "--requeue"));
        command.addAll(array.options());
        if (withMemory) {
            command.add("--mem=" + array.request().megabytes() + "M");
        }
        Stream.of(
                        "--ntasks=1",
                        "--parsable",
                        "--job-name=" + plan.jobName(array),
                        "--array=0-" + (array.tasks().size() - 1),
                        "--cpus-per-task=" + plan.work().cpus(),
                        "--time=" + array.request().minutes(),
                        "--chdir=" + folder.root(),
                        "--open-mode=append",
                        "--output=" + folder.logPattern(array),
                        folder.script(),
                        folder.root(),
                        array.number(),
                        array.request().heapMegabytes(plan.work()))
                .forEach(word -> command.add(word.toString()));
        return command;
    }
}
