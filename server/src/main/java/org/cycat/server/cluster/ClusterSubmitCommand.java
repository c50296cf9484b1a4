package org.cycat.server.cluster;

import java.io.IOException;
import java.util.List;
import org.cycat.catalog.Catalog;
import org.cycat.catalog.store.DataFolder;
import org.cycat.compute.BadInputException;
import org.cycat.fill.computation.Division;
import org.cycat.fill.computation.Workload;
import org.cycat.fill.parameter.Arguments;
import org.cycat.fill.parameter.Numbers;
import org.cycat.fill.parameter.Parameter;
import org.cycat.fill.parameter.Scope;
import org.cycat.fill.run.job.Program;
import org.cycat.fill.run.slurm.Cluster;
import org.cycat.fill.run.slurm.Deployment;
import org.cycat.fill.run.slurm.Work;
import org.cycat.server.build.FirstUse;
import org.cycat.server.cli.Syntax;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        description = "Send the bases or metrics that a query's entries lack to Slurm, as job arrays.",
        footer = {
            "%nExamples:",
            "  cycat cluster submit bases 'degree:..60' --family cy4 --dir run1 --dry-run",
            "  cycat cluster submit metrics 'h11:1..3' --dir run2 --partition short"
        })
final class ClusterSubmitCommand extends ClusterArrayCommand {
    private static final int MAX_TASKS = 100_000;
    private static final int MAX_CPUS = 1024;

    @Option(
            names = "--tasks",
            paramLabel = "N",
            description = "How many. Default: one for each half hour of work, and 1000 at most.")
    private @Nullable String tasks;

    @Option(names = "--cpus", paramLabel = "N", description = "Of each task. Default: 1 for bases, 2 for metrics.")
    private @Nullable String cpus;

    private Parameter<Division> what() {
        return Parameter.choice("what", "kind of work", "", registry().divisions())
                .required();
    }

    private List<Parameter<?>> taskSettings() {
        return Parameter.union(registry().divisions().stream().map(Division::taskSettings));
    }

    @Override
    protected Syntax syntax() {
        return Syntax.of(what(), Scope.QUERY).with(taskSettings()).with(Scope.family(schema()));
    }

    @Override
    void run(Cluster cluster) throws IOException {
        Arguments given = arguments();
        Division division = given.get(what());
        for (Parameter<?> setting : taskSettings()) {
            if (given.has(setting)
                    && division.taskSettings().stream()
                            .noneMatch(own -> own.name().equals(setting.name()))) {
                throw new BadInputException("%s does not go with %s.".formatted(setting.option(), division));
            }
        }
        division.taskSettings().forEach(given::find);
        Scope scope =
                Scope.of(schema(), given.get(Scope.family(schema(), division.toString(), division::appliesTo)), given);
        Work work = Work.of(
                division,
                scope.family(),
                given,
                cpus == null ? null : (int) Numbers.parse("number of CPUs", cpus, 1, MAX_CPUS));
        Cluster.Settings settings = settings();
        Integer taskCount = tasks == null ? null : (int) Numbers.parse("number of tasks", tasks, 1, MAX_TASKS);
        cluster.folder().requireUnused();
        int arraySize = cluster.arraySize(dryRun, console::note);
        Workload workload;
        try (Catalog catalog = openCatalog()) {
            new FirstUse(session, catalog).snapshot(scope.family());
            workload = division.workload(catalog, scope, given);
        }
        workload.notes().forEach(console::note);
        if (workload.items().isEmpty()) {
            console.note(
                    "Nothing to submit: the query matches no entry whose %s are still to do.".formatted(work.kind()));
            return;
        }
        Cluster.Draft draft = Cluster.draft(work, workload.items(), taskCount, settings, arraySize);
        print(
                cluster,
                draft.plan(),
                dryRun
                        ? draft.arrays()
                        : cluster.submit(
                                draft, new Deployment(Program.running(session.main())), DataFolder.open(folder())));
    }
}
