package org.cycat.server.storage;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import org.cycat.catalog.Catalog;
import org.cycat.catalog.export.JsonObject;
import org.cycat.catalog.family.weighted.WeightedFamily;
import org.cycat.fill.backup.Recovery;
import org.cycat.server.cli.Subcommand;
import org.cycat.server.cli.ThreadsOption;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(description = "Go on with what is left of a damaged catalog. The damaged file is kept.")
public final class RecoverCommand extends Subcommand {
    @Mixin
    private ThreadsOption threads;

    @Override
    public Integer call() throws IOException {
        Optional<Path> kept;
        try (VerifyProgress progress = new VerifyProgress(console)) {
            kept = threads.call(() -> Recovery.run(folder(), progress.verifier(registry())));
        }
        int links;
        int bases;
        int checkpoints;
        try (Catalog catalog = openExistingCatalog()) {
            links = WeightedFamily.ALL.stream().mapToInt(catalog.links()::count).sum();
            bases = catalog.bases().count();
            checkpoints = catalog.metrics().list().size();
        }
        if (json) {
            console.printJson(new JsonObject()
                    .put("recovered", kept.isPresent())
                    .put("damaged_copy", kept.map(Path::toString).orElse(null))
                    .put("links", links)
                    .put("bases", bases)
                    .put("checkpoints", checkpoints));
        } else if (kept.isEmpty()) {
            console.println("The catalog has no damage, and was left as it is.");
        } else {
            console.println("Recovered what was left. Links: %,d. Bases: %,d. Checkpoints: %,d."
                    .formatted(links, bases, checkpoints));
            console.println("The damaged file is kept in %s.".formatted(kept.get()));
            console.println("'cycat merge BACKUP' adds what a backup has, and 'cycat build' computes the rest again.");
        }
        return 0;
    }
}
