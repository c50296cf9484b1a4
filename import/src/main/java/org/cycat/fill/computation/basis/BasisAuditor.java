package org.cycat.fill.computation.basis;

import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import org.cycat.catalog.Catalog;
import org.cycat.catalog.record.RecordKind;
import org.cycat.catalog.record.basis.BasisKind;
import org.cycat.compute.Budget;
import org.cycat.compute.Threads;
import org.cycat.fill.audit.Audit;
import org.cycat.fill.audit.Auditor;
import org.cycat.fill.audit.Check;
import org.cycat.fill.audit.Findings;
import org.cycat.fill.audit.Transfer;
import org.cycat.fill.audit.Verification;
import org.cycat.fill.computation.Pools;

/** Takes every stored basis through its {@link BasisCheck}. */
final class BasisAuditor implements Auditor {
    private static final Check STORED = new Check("bases", "Stored bases");
    static final Check RECOMPUTED = new Check("recomputed_bases", "Bases computed again");
    static final String TOO_LARGE = "cannot be checked in this much memory; raise -Xmx in CYCAT_JAVA_OPTIONS";

    @Override
    public RecordKind kind() {
        return BasisKind.KIND;
    }

    @Override
    public void verify(Verification verification) {
        verification.run(STORED, findings -> forEachBasis(verification.frozen(), findings, BasisCheck::compareParts));
    }

    @Override
    public void verifyDeeply(Verification verification, Catalog live) {
        verification.run(RECOMPUTED, findings -> {
            Queue<BasisCheck> large = new ConcurrentLinkedQueue<>();
            forEachBasis(verification.frozen(), findings, check -> {
                if (!check.recompute(Budget.unlimited().share(Threads.available(), 0), live.bases())) {
                    large.add(check);
                }
            });
            // These get all the memory, one at a time.
            large.forEach(check -> findings.guard(check.row(), () -> {
                if (!check.recompute(Budget.unlimited(), live.bases())) {
                    findings.fault(check.row(), TOO_LARGE);
                }
            }));
        });
    }

    private static void forEachBasis(Catalog frozen, Findings findings, Consumer<BasisCheck> action) {
        findings.expect(frozen.bases().count());
        frozen.bases()
                .forEachPage((family, page) -> Pools.forEachBelow(page.size(), k -> {
                    BasisCheck check = new BasisCheck(frozen, family, page.get(k), findings);
                    findings.guard(check.row(), () -> action.accept(check));
                    findings.advance(1);
                }));
    }

    @Override
    public List<String> tallies() {
        return BasisMerge.TALLIES;
    }

    @Override
    public Consumer<Transfer> audit(Audit audit) {
        return new BasisMerge(audit)::store;
    }
}
