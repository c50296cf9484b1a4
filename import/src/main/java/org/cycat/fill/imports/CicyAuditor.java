package org.cycat.fill.imports;

import java.util.function.Consumer;
import org.cycat.catalog.family.cicy.CicyEntry;
import org.cycat.catalog.family.cicy.CicyFamily;
import org.cycat.catalog.family.cicy.CicyStore;
import org.cycat.catalog.record.RecordKind;
import org.cycat.compute.cicy.CicyTopology;
import org.cycat.fill.audit.Audit;
import org.cycat.fill.audit.Auditor;
import org.cycat.fill.audit.Transfer;
import org.cycat.fill.audit.Verification;

/** A CICY's topology follows from its configuration. Its Hodge numbers stay marked as imported, wherever they go. */
final class CicyAuditor implements Auditor {
    @Override
    public RecordKind kind() {
        return CicyStore.KIND;
    }

    @Override
    public void verify(Verification verification) {
        verification.checkFormulas(CicyFamily.CICY, "cicy", entry -> {
            CicyEntry cicy = entry.as(CicyEntry.class);
            CicyEntry.Hodge hodge = cicy.hodge();
            // The lists give 0, 0 for products such as K3 × T², which meets this too.
            return cicy.topology().equals(CicyTopology.of(cicy.configuration()))
                    && (hodge == null
                            || 2 * (hodge.h11() - hodge.h21())
                                    == cicy.topology().euler());
        });
    }

    @Override
    public Consumer<Transfer> audit(Audit audit) {
        CicyStore theirs = audit.theirs().cicys();
        return transfer -> theirs.all().forEach(their -> {
            CicyEntry our = audit.ours().cicys().find(their.number()).orElse(null);
            if (our == null || their.addsHodgeNumbersTo(our)) {
                CicyStore.add(transfer.take(kind().toString(), 1, theirs.provenance(their.number())), their);
            } else if (!our.equals(their) && !our.addsHodgeNumbersTo(their)) {
                transfer.conflict("cicy " + our.number(), describe(our), describe(their));
            }
        });
    }

    private static String describe(CicyEntry entry) {
        CicyEntry.Hodge hodge = entry.hodge();
        return entry.configuration()
                + (hodge == null ? "" : " with h11 %d and h21 %d".formatted(hodge.h11(), hodge.h21()));
    }
}
