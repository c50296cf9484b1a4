package org.cycat.server.cli;

import java.io.IOException;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.ForkJoinPool;
import java.util.function.IntSupplier;
import org.cycat.catalog.Catalog;
import org.cycat.catalog.entry.Family;
import org.cycat.catalog.export.JsonObject;
import org.cycat.fill.Build;
import org.cycat.fill.Stage;
import org.cycat.server.operation.Numbers;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(description = "Fill the catalog. A build that was stopped resumes, and nothing is done twice.")
final class BuildCommand implements Callable<Integer> {
    @Mixin
    private CommonOptions common;

    @Mixin
    private ThreadsOption threads;

    @Mixin
    private FamilyOption familyOption;

    @Mixin
    private StagesOption only;

    @Option(names = "--store-bases", description = "Store every coefficient (about 2.5 GB), not only the costly ones.")
    private boolean storeBases;

    @Option(
            names = "--memory",
            paramLabel = "MB",
            description = "What the bases in progress may hold together. Default: most of the heap.")
    private @Nullable String memory;

    private final Console console;

    BuildCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() throws IOException {
        Family family = familyOption.family();
        Set<Stage> stages = only.stages();
        long bytes = memory == null ? Long.MAX_VALUE : Numbers.megabytes(memory);
        ForkJoinPool pool = threads.newPool();
        VectorModule.load();
        try (Catalog catalog = common.openCatalog()) {
            Build build = new Build(catalog, family, pool, new BuildProgress(console));
            run(family, Stage.LINKS, build::links);
            if (stages.contains(Stage.BASES)) {
                run(family, Stage.BASES, () -> build.bases(storeBases, bytes));
            }
            if (stages.contains(Stage.MODELS)) {
                run(family, Stage.MODELS, build::models);
            }
            if (stages.contains(Stage.METRICS)) {
                run(family, Stage.METRICS, build::metrics);
            }
            catalog.index(family).refresh();
        } finally {
            pool.shutdown();
        }
        return 0;
    }

    private void run(Family family, Stage stage, IntSupplier work) throws IOException {
        long started = System.nanoTime();
        int computed = work.getAsInt();
        double seconds = Math.rint((double) (System.nanoTime() - started) / 1e8) / 10;
        if (common.json) {
            console.printJson(new JsonObject()
                    .put("family", family.toString())
                    .put("stage", stage.toString())
                    .put("computed", computed)
                    .put("seconds", seconds));
        } else {
            console.println(family + " " + stage + ": "
                    + (computed == 0 ? "nothing to do" : computed + " computed in " + seconds + " s"));
        }
    }
}
