package org.cycat.server.cli;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.cycat.compute.Choices;
import org.cycat.fill.Stage;
import picocli.CommandLine.Option;

/** The option of the commands that fill the catalog. */
final class StagesOption {
    @Option(
            names = "--only",
            split = ",",
            paramLabel = "STAGE",
            description = "Fill only some of: links, bases, models, metrics. Models need the bases.")
    private List<String> only = List.of();

    /** With those that they need. */
    Set<Stage> stages() {
        Set<Stage> stages = only.isEmpty() ? EnumSet.allOf(Stage.class) : EnumSet.of(Stage.LINKS);
        only.forEach(name -> stages.add(Choices.parse("stage", name, Stage.values())));
        if (stages.contains(Stage.MODELS)) {
            stages.add(Stage.BASES);
        }
        return stages;
    }
}
