package org.cycat.server.build;

import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.cycat.catalog.Catalog;
import org.cycat.catalog.export.JsonObject;
import org.cycat.catalog.family.Family;
import org.cycat.compute.BadInputException;
import org.cycat.fill.computation.Stage;
import org.cycat.fill.computation.basis.Bases;
import org.cycat.fill.parameter.Arguments;
import org.cycat.fill.parameter.Parameter;
import org.cycat.fill.parameter.Scope;
import org.cycat.server.cli.ConsoleProgress;
import org.cycat.server.cli.Subcommand;
import org.cycat.server.cli.Syntax;
import org.cycat.server.cli.ThreadsOption;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        description =
                "Fill the catalog: cy3 and k3, or one family. A build that was stopped resumes, and nothing is done twice.",
        footer = {
            "%nExamples:",
            "  cycat build",
            "  cycat build --family cy4",
            "  cycat build --family cy4 --query 'h11:2' --seconds 600"
        })
public final class BuildCommand extends Subcommand {
    @Mixin
    private ThreadsOption threads;

    @Override
    protected Syntax syntax() {
        return Syntax.of().with(settings()).with(family(), Stages.only(registry()));
    }

    private List<Parameter<?>> settings() {
        return Parameter.union(registry().stages().stream().map(Stage::settings));
    }

    private Parameter<Family> family() {
        return Scope.family(schema()).otherwise(StringUtils.join(usual(), " and "));
    }

    private List<Family> usual() {
        return schema().families().stream().filter(Family::isUsual).toList();
    }

    @Override
    public Integer call() throws IOException {
        Arguments given = arguments();
        Scope scope = Scope.of(schema(), given);
        if (registry().stages().stream().noneMatch(stage -> stage.appliesTo(scope.family()))) {
            throw new BadInputException("The family %s is imported, not built. It comes from: %s"
                    .formatted(scope.family(), scope.family().filledBy()));
        }
        settings().forEach(given::find);
        List<Stage> stages = given.get(Stages.only(registry()), registry().stages());
        // A query is in the columns of one family, and a time limit would count again for the next.
        boolean one = Stream.of(family(), Scope.QUERY, Bases.SECONDS).anyMatch(given::has);
        try (Catalog catalog = openCatalogToWrite()) {
            for (Family family : one ? List.of(scope.family()) : usual()) {
                for (Stage stage : stages) {
                    if (stage.appliesTo(family)) {
                        run(catalog, family, stage, given);
                    }
                }
                // So that the first search need not.
                catalog.index(family).refresh();
            }
        }
        return 0;
    }

    private void run(Catalog catalog, Family family, Stage stage, Arguments given) throws IOException {
        long started = System.nanoTime();
        int computed;
        try (ConsoleProgress progress = new ConsoleProgress(console, stage, false)) {
            computed = threads.compute(catalog, progress, at -> stage.run(family, given, at));
        }
        double taken = Math.rint((double) (System.nanoTime() - started) / 1e8) / 10;
        if (json) {
            console.printJson(new JsonObject()
                    .put("family", family.toString())
                    .put("stage", stage.toString())
                    .put("computed", computed)
                    .put("seconds", taken));
        } else {
            console.println(family + " " + stage + ": "
                    + (computed == 0 ? "nothing to do" : computed + " computed in " + taken + " s"));
        }
    }
}
