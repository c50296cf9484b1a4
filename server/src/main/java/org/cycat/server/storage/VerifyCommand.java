package org.cycat.server.storage;

import java.io.IOException;
import java.util.List;
import org.cycat.catalog.Catalog;
import org.cycat.catalog.export.JsonObject;
import org.cycat.catalog.store.StorageException;
import org.cycat.fill.audit.Status;
import org.cycat.fill.verify.Verifier;
import org.cycat.server.cli.Console;
import org.cycat.server.cli.Subcommand;
import org.cycat.server.cli.ThreadsOption;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(description = "Check the catalog against its checksums and the closed formulas. Exit status 1 means a fault.")
public final class VerifyCommand extends Subcommand {
    @Option(
            names = "--deep",
            description =
                    "Also compute every record again: each basis with two primes, and the measures of each checkpoint.")
    private boolean deep;

    @Mixin
    private ThreadsOption threads;

    @Override
    public Integer call() throws IOException {
        Status status;
        try (Catalog catalog = openExistingCatalog();
                VerifyProgress progress = new VerifyProgress(console)) {
            status = threads.call(() -> progress.verifier(registry()).all(catalog, deep));
        } catch (StorageException.Damaged refused) {
            status = Verifier.of(refused);
        }
        print(console, json, status);
        if (status.parts().stream().anyMatch(part -> !part.check().equals(Verifier.INDEX) && part.faultCount() > 0)) {
            console.note(StorageException.RECOVERY);
        }
        return status.isClean() ? 0 : FAILED;
    }

    static void print(Console console, boolean json, Status status) throws IOException {
        if (json) {
            console.printJson(new JsonObject()
                    .put("clean", status.isClean())
                    .put(
                            "checks",
                            status.parts().stream().map(VerifyCommand::json).toList()));
            return;
        }
        console.printRows(status.parts().stream()
                .map(part -> List.of(part.check().title(), part.checked() + " checked", part.faultCount() + " wrong"))
                .toList());
        for (Status.Part part : status.parts()) {
            for (Status.Finding fault : part.faults()) {
                console.println("Fault in " + fault + ".");
            }
            for (Status.Finding note : part.notes()) {
                console.println("Note on " + note + ".");
            }
        }
        console.println(status.isClean() ? "No faults." : "Faults: " + status.faultCount() + ".");
    }

    private static Object json(Status.Part part) {
        return new JsonObject()
                .put("check", part.check().toString())
                .put("checked", part.checked())
                .put("fault_count", part.faultCount())
                .put("faults", part.faults())
                .put("notes", part.notes());
    }
}
