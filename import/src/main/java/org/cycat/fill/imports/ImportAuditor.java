package org.cycat.fill.imports;

import java.util.function.Consumer;
import org.cycat.catalog.record.RecordKind;
import org.cycat.catalog.record.imports.ImportStore;
import org.cycat.fill.audit.Audit;
import org.cycat.fill.audit.Auditor;
import org.cycat.fill.audit.Transfer;

/** The record of a file feeds no column, so a merge takes it as the other catalog's word. */
final class ImportAuditor implements Auditor {
    @Override
    public RecordKind kind() {
        return ImportStore.KIND;
    }

    /** What a file disagrees with depends on what its catalog had computed by then, so two records are no conflict. */
    @Override
    public Consumer<Transfer> audit(Audit audit) {
        ImportStore theirs = audit.theirs().imports();
        return transfer -> theirs.list().stream()
                .filter(their -> audit.ours().imports().find(their.sha256()).isEmpty())
                .forEach(their -> ImportStore.add(
                        transfer.take(kind().toString(), 1, theirs.provenance(their)),
                        their,
                        theirs.disagreements(their)));
    }
}
