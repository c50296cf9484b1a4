package org.cycat.fill.run.slurm;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.cycat.catalog.family.weighted.WeightedFamily;
import org.cycat.fill.Standard;
import org.cycat.fill.computation.Item;
import org.cycat.fill.parameter.Arguments;
import org.cycat.fill.run.job.Program;

/** What the tests of this package make runs from. */
final class Runs {
    static final Cluster.Settings USUAL = new Cluster.Settings(new Request.Fixed(null, null), List.of());

    private Runs() {}

    static Work bases(int cpus) {
        return Work.of(Standard.REGISTRY.divisions().get(0), WeightedFamily.CY3, Arguments.NONE, cpus);
    }

    static Item item(String label, double seconds, long megabytes) {
        return new Item(label, label, seconds, seconds, megabytes << 20);
    }

    /** With an empty jar, and a script in place of Java that prints each argument, followed by a NUL. */
    static Deployment program(Path folder, List<String> options) throws IOException {
        Files.createDirectories(folder.resolve("lib"));
        Path java = Files.writeString(folder.resolve("java"), "#!/bin/sh\nprintf '%s\\0' \"$@\"\n");
        java.toFile().setExecutable(true);
        return new Deployment(
                new Program(java, Files.createFile(folder.resolve("cycat.jar")).toString(), "", options));
    }

    /** Writes a run of one task. */
    static RunFolder create(Path root, Work work, List<Item> items, Deployment program) throws IOException {
        Cluster.Draft draft = Cluster.draft(work, items, 1, USUAL, 1);
        RunFolder folder = new RunFolder(root);
        folder.create(draft.plan(), draft.tasks(), draft.arrays(), program);
        return folder;
    }
}
