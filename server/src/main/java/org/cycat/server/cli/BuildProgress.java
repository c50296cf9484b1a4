package org.cycat.server.cli;

import org.cycat.fill.BuildListener;
import org.cycat.fill.Stage;

/** Shows a build on standard error. */
final class BuildProgress implements BuildListener {
    private final Console console;
    private final Progress bases;

    BuildProgress(Console console) {
        this.console = console;
        bases = new Progress(console, "Bases");
    }

    @Override
    public void waiting(Stage stage) {
        console.note("Another cycat is computing the " + stage + " in this folder. Waiting for it.");
    }

    @Override
    public void progress(Stage stage, int done, int total) {
        if (done == 0) {
            console.note(
                    stage == Stage.LINKS
                            ? "Enumerating the weight systems and their invariants."
                            : "Computing " + total + " Gröbner bases.");
        } else if (stage == Stage.BASES) {
            bases.update(done, total, "");
            if (done == total) {
                bases.close();
            }
        }
    }
}
