package org.cycat.fill.run.slurm;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.cycat.catalog.store.DataFolder;
import org.cycat.compute.Digests;

/**
 * The runs that a catalog has submitted, each by its id and its place. Whoever can alter such a folder can also alter the
 * script that the user's tasks run, so its results deserve the trust of a local build. A copy elsewhere does not.
 */
record OwnRuns(DataFolder catalog) {
    private Path file() {
        return catalog.root().resolve("runs");
    }

    private static String line(RunFolder run, RunPlan plan) throws IOException {
        return Digests.sha256((plan.id() + " " + run.root().toRealPath()).getBytes(UTF_8));
    }

    /** A read-only catalog can submit, but can never merge. */
    void add(RunFolder run, RunPlan plan) throws IOException {
        if (!catalog.isReadOnly()) {
            Files.writeString(file(), line(run, plan) + "\n", CREATE, APPEND, NOFOLLOW_LINKS);
        }
    }

    boolean has(RunFolder run, RunPlan plan) throws IOException {
        return Files.isRegularFile(file()) && Files.readAllLines(file()).contains(line(run, plan));
    }
}
