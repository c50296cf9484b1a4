package org.cycat.server.cli;

import java.time.Duration;
import org.cycat.fill.BuildListener;
import org.cycat.fill.Stage;

/** Shows a build on standard error. */
final class BuildProgress implements BuildListener {
    private final Console console;
    private final Progress bases;
    private final Progress models;

    BuildProgress(Console console) {
        this.console = console;
        bases = Progress.uneven(console, "Bases");
        models = Progress.uneven(console, "Models");
    }

    @Override
    public void waiting(Stage stage) {
        console.note("Another cycat is computing the " + stage + " in this folder. Waiting for it.");
    }

    @Override
    public void progress(Stage stage, int done, int total) {
        if (done == 0) {
            console.note(
                    switch (stage) {
                        case LINKS -> "Enumerating the weight systems and their invariants.";
                        case BASES -> "Computing " + total + " Gröbner bases.";
                        case MODELS -> "Training and scoring " + total + " models.";
                    });
        } else if (stage != Stage.LINKS) {
            Progress bar = stage == Stage.BASES ? bases : models;
            bar.update(done, total, "");
            if (done == total) {
                bar.close();
            }
        }
    }

    @Override
    public void timeLeft(Duration time) {
        bases.expect(time);
    }
}
