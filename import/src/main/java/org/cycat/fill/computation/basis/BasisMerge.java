package org.cycat.fill.computation.basis;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.cycat.catalog.family.weighted.WeightedFamily;
import org.cycat.catalog.record.basis.BasisStore;
import org.cycat.catalog.record.basis.BasisSummary;
import org.cycat.catalog.record.basis.EncodedBasis;
import org.cycat.catalog.record.basis.StoredBasis;
import org.cycat.compute.BadInputException;
import org.cycat.compute.Budget;
import org.cycat.compute.LimitExceededException;
import org.cycat.compute.Threads;
import org.cycat.compute.link.CatalogPolynomial;
import org.cycat.fill.audit.Audit;
import org.cycat.fill.audit.Transfer;
import org.cycat.fill.computation.Pools;
import org.jspecify.annotations.Nullable;

/** Another catalog's bases on their way into ours. Those that we lack are computed again, in the caller's pool. */
final class BasisMerge {
    private static final String BASES = "bases";
    private static final String SAVED = "saved_bases";
    /** Of bases that were here without them. */
    private static final String COEFFICIENTS = "coefficients";

    static final List<String> TALLIES = List.of(BASES, SAVED, COEFFICIENTS);

    /** Without a family, it is a saved one. */
    private record Claim(@Nullable WeightedFamily family, StoredBasis stored) {
        String row() {
            return (family == null ? "saved basis " : "basis " + family + " ")
                    + stored.summary().weights().label();
        }
    }

    private final Audit audit;
    private final BasisStore ours;
    private final BasisStore theirs;
    private final Set<Long> confirmed = ConcurrentHashMap.newKeySet();
    private long done;

    BasisMerge(Audit audit) {
        this.audit = audit;
        ours = audit.ours().bases();
        theirs = audit.theirs().bases();
        if (!audit.isOwnTask()) {
            recompute(claims());
        }
    }

    private List<Claim> claims() {
        Map<WeightedFamily, Set<String>> present = new HashMap<>();
        List<Claim> claims = new ArrayList<>();
        theirs.forEachPage((family, page) -> page.stream()
                .filter(their -> family == null
                        ? savedOfSameIdeal(their.summary()).isEmpty()
                        : !present.computeIfAbsent(family, key -> ours.labels(key, false))
                                .contains(their.summary().weights().label()))
                .forEach(their -> claims.add(new Claim(family, their))));
        return claims;
    }

    private List<StoredBasis> savedOfSameIdeal(BasisSummary summary) {
        return ours.saved(summary.weights()).stream()
                .filter(our -> our.summary().weights().equals(summary.weights())
                        && our.summary().variables().equals(summary.variables())
                        && our.summary().polynomial().equals(summary.polynomial())
                        && our.summary().order() == summary.order()
                        && our.summary().characteristic() == summary.characteristic())
                .toList();
    }

    private void recompute(List<Claim> claims) {
        Budget share = Budget.unlimited().share(Threads.available(), 0);
        List<Boolean> fitted = Pools.map(claims, claim -> recompute(claim, share, claims.size()));
        // The others get all the memory, one at a time.
        for (int k = 0; k < claims.size(); k++) {
            if (!fitted.get(k) && !recompute(claims.get(k), Budget.unlimited(), claims.size())) {
                audit.decline(claims.get(k).row(), "it " + BasisAuditor.TOO_LARGE);
            }
        }
    }

    /** Returns false, having decided nothing, if the budget was too small. */
    private boolean recompute(Claim claim, Budget budget, int total) {
        try {
            EncodedBasis claimed = theirs.encoded(claim.stored());
            if (BasisCheck.computedAgain(claimed, claim.family() != null, budget)
                    .filter(claimed::agreesWith)
                    .isPresent()) {
                confirmed.add(claim.stored().id());
            } else {
                audit.decline(claim.row(), "computing it again gives another basis");
            }
        } catch (LimitExceededException tooLarge) {
            return false;
        } catch (BadInputException malformed) {
            audit.decline(claim.row(), malformed.getMessage());
        }
        synchronized (this) {
            audit.listener().progress(BasisAuditor.RECOMPUTED, ++done, total);
        }
        return true;
    }

    void store(Transfer transfer) {
        theirs.forEachPage((family, page) -> page.forEach(their -> store(family, their, transfer)));
    }

    private void store(@Nullable WeightedFamily family, StoredBasis their, Transfer transfer) {
        String label = their.summary().weights().label();
        List<StoredBasis> present = family == null
                ? savedOfSameIdeal(their.summary())
                : ours.find(family, label).stream().toList();
        if (present.isEmpty()) {
            if (audit.isOwnTask() || confirmed.contains(their.id())) {
                add(family == null ? SAVED : BASES, family, their, transfer);
            }
            return;
        }
        StoredBasis our = present.get(0);
        if (present.stream().noneMatch(each -> each.summary().equals(their.summary()))) {
            transfer.conflict(
                    family == null ? "saved basis " + our.id() : "basis " + family + " " + label,
                    describe(our),
                    describe(their));
        } else if (family != null && theirs.hasCoefficients(their) && !ours.hasCoefficients(our)) {
            add(COEFFICIENTS, family, their, transfer);
        }
    }

    private void add(String tally, @Nullable WeightedFamily family, StoredBasis their, Transfer transfer) {
        EncodedBasis basis = theirs.encoded(their);
        BasisSummary summary = basis.summary();
        Long seed = family == null || summary.unitCoefficients() ? null : CatalogPolynomial.seed(summary.weights());
        BasisStore.add(
                transfer.take(tally, 1, their.provenance()),
                family,
                new EncodedBasis(summary, seed, basis.leadingMonomials(), basis.coefficients()));
    }

    private static String describe(StoredBasis basis) {
        BasisSummary summary = basis.summary();
        return "length %d over %s with the digest %s".formatted(summary.length(), summary.field(), summary.digest());
    }
}
