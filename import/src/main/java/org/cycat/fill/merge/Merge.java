package org.cycat.fill.merge;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.cycat.catalog.Catalog;
import org.cycat.catalog.record.shelf.Shelf;
import org.cycat.compute.BadInputException;
import org.cycat.fill.Registry;
import org.cycat.fill.audit.Audit;
import org.cycat.fill.audit.Auditor;
import org.cycat.fill.audit.Check;
import org.cycat.fill.audit.Status;
import org.cycat.fill.audit.Transfer;
import org.cycat.fill.backup.Backups;
import org.cycat.fill.backup.OtherCatalog;
import org.cycat.fill.verify.Verifier;

/**
 * Takes into a catalog what another has and it lacks. The other must pass the quick verification, and is left as it is.
 * Only what an {@link Audit} confirms is taken.
 * A merge is one transaction, and one that finds nothing new changes nothing.
 *
 * @param limit on the bytes that a backup unpacks to
 * @param verifier runs in the caller's fork-join pool
 */
public record Merge(Catalog ours, long limit, Verifier verifier) {
    /** Who computed the other catalog's records. */
    public enum Origin {
        ELSEWHERE,
        /** A task that this catalog sent to a cluster. */
        OWN_TASK
    }

    public Merge(Catalog ours, Registry registry) {
        this(ours, Backups.USUAL_LIMIT, new Verifier(registry, Check.Listener.NONE));
    }

    /** Merges a data folder or a backup file. */
    public MergeReport from(Path other) throws IOException {
        return from(other, Origin.ELSEWHERE);
    }

    public MergeReport from(Path other, Origin origin) throws IOException {
        return run(other, origin, true);
    }

    /** What {@link #from} would report. */
    public MergeReport dryRun(Path other) throws IOException {
        return run(other, Origin.ELSEWHERE, false);
    }

    private MergeReport run(Path other, Origin origin, boolean keep) throws IOException {
        if (Files.exists(other) && Files.isSameFile(other, ours.folder().root())) {
            throw new BadInputException("%s is this catalog's own folder. Name another.".formatted(other));
        }
        return OtherCatalog.read(other, ours, limit, theirs -> {
            verifier.records(theirs).requireClean("%s is damaged, so nothing was merged.".formatted(other));
            // Not the whole path, since a public server shows this.
            String name = "%s (catalog %s)"
                    .formatted(
                            other.toAbsolutePath().normalize().getFileName(),
                            theirs.database().state().id());
            Queue<Status.Finding> declined = new ConcurrentLinkedQueue<>();
            Audit audit = new Audit(ours, theirs, origin == Origin.OWN_TASK, verifier.listener(), declined::add);
            List<Auditor> auditors = verifier.registry().auditors();
            List<Consumer<Transfer>> steps =
                    auditors.stream().map(auditor -> auditor.audit(audit)).toList();
            declineUnknown(audit);
            Transfer transfer = transfer(steps, name, keep);
            return MergeReport.empty(auditors)
                    .plus(new MergeReport(
                            transfer.taken(),
                            transfer.conflicts(),
                            declined.stream()
                                    .sorted(Comparator.comparing(Status.Finding::row))
                                    .toList()));
        });
    }

    private void declineUnknown(Audit audit) {
        Set<Map.Entry<String, String>> known = ours.schema().families().stream()
                .flatMap(family -> ours.schema().kinds().stream()
                        .filter(kind -> kind instanceof Shelf<?> shelf && shelf.appliesTo(family))
                        .map(kind -> Map.entry(kind.toString(), family.toString())))
                .collect(Collectors.toSet());
        for (Map.Entry<String, String> shelf : Shelf.inUse(audit.theirs().database())) {
            if (!known.contains(shelf)) {
                audit.decline(
                        shelf.getKey() + " " + shelf.getValue(),
                        "this cycat does not know such records, and cannot check them");
            }
        }
    }

    private Transfer transfer(List<Consumer<Transfer>> steps, String name, boolean keep) {
        try {
            return ours.database().write(transaction -> {
                Transfer transfer = new Transfer(name, transaction);
                steps.forEach(step -> step.accept(transfer));
                if (!keep || transfer.taken().isEmpty()) {
                    throw new RollBack(transfer);
                }
                return transfer;
            });
        } catch (RollBack undone) {
            return undone.transfer;
        }
    }

    private static final class RollBack extends RuntimeException {
        private static final long serialVersionUID = 1L;

        private final transient Transfer transfer;

        RollBack(Transfer transfer) {
            this.transfer = transfer;
        }
    }
}
