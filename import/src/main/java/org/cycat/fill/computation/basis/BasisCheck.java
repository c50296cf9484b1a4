package org.cycat.fill.computation.basis;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.cycat.catalog.Catalog;
import org.cycat.catalog.family.weighted.WeightedFamily;
import org.cycat.catalog.record.basis.BasisStore;
import org.cycat.catalog.record.basis.BasisSummary;
import org.cycat.catalog.record.basis.EncodedBasis;
import org.cycat.catalog.record.basis.StoredBasis;
import org.cycat.compute.Budget;
import org.cycat.compute.LimitExceededException;
import org.cycat.compute.field.PrimeField;
import org.cycat.compute.groebner.Basis;
import org.cycat.compute.groebner.BasisEncoding;
import org.cycat.compute.groebner.Groebner;
import org.cycat.compute.groebner.GroebnerResult;
import org.cycat.compute.groebner.MonomialOrder;
import org.cycat.compute.link.CatalogPolynomial;
import org.cycat.fill.audit.Findings;
import org.jspecify.annotations.Nullable;

/**
 * The checks of one basis.
 *
 * @param family absent for a basis that a user saved
 */
record BasisCheck(Catalog catalog, @Nullable WeightedFamily family, StoredBasis stored, Findings findings) {
    /** The largest below 2³⁰, far from those under 2³¹ that the catalog and the lifting to Q use. */
    private static final int SECOND_PRIME = 1_073_741_789;

    String row() {
        return family == null
                ? "saved basis " + stored.id()
                : "basis " + family + " " + stored.summary().weights().label();
    }

    /** Quick: whether what is stored of it fits together. */
    void compareParts() {
        BasisSummary summary = stored.summary();
        EncodedBasis encoded = catalog.bases().encoded(stored);
        byte[] coefficients = encoded.coefficients();
        List<int[]> monomials = BasisEncoding.readLeadingMonomials(
                encoded.leadingMonomials(), summary.weights().size());
        if (monomials.size() != summary.length()) {
            findings.fault(
                    row(),
                    "its length is %d, but it has %d leading monomials".formatted(summary.length(), monomials.size()));
        } else if (coefficients != null
                && !BasisEncoding.digest(encoded.leadingMonomials(), coefficients)
                        .equals(summary.digest())) {
            findings.fault(row(), "its monomials and coefficients do not match its digest");
        } else if (summary.characteristic() == 0 && coefficients == null) {
            // Only a basis modulo a prime is computed again when it is read.
            findings.fault(row(), "has no coefficients");
        } else if (family != null
                && (!WeightedFamily.containing(summary.weights()).equals(Optional.of(family))
                        || !catalog.links().lacking(List.of(summary.weights())).isEmpty())) {
            findings.fault(row(), "belongs to no link of its family");
        }
    }

    /**
     * Deep. Returns false, having found nothing, if the budget was too small.
     *
     * @param live takes the true basis of an entry in place of a false one
     */
    boolean recompute(Budget budget, BasisStore live) {
        try {
            EncodedBasis claimed = catalog.bases().encoded(stored);
            Optional<EncodedBasis> again = computedAgain(claimed, family != null, budget);
            if (again.filter(claimed::agreesWith).isPresent()) {
                compareWithOtherPrimes(claimed.leadingMonomials(), budget);
            } else {
                findings.fault(row(), "computing it again gives another basis");
                if (family != null) {
                    findings.repair(row(), () -> live.correct(family, stored, again.orElseThrow()));
                }
            }
            return true;
        } catch (LimitExceededException tooLarge) {
            return false;
        }
    }

    /**
     * What a basis claims to be, computed here; nothing if the polynomial is not isolated. An entry's is computed from the
     * weights alone, so that the right basis of another polynomial does not pass.
     */
    static Optional<EncodedBasis> computedAgain(EncodedBasis claimed, boolean ofEntry, Budget budget) {
        BasisSummary summary = claimed.summary();
        boolean whole = claimed.coefficients() != null;
        if (ofEntry) {
            return Optional.of(EncodedBasis.ofCatalogPolynomial(
                    CatalogPolynomial.basis(summary.weights().normalized(), MonomialOrder.LEXICOGRAPHIC, budget),
                    whole));
        }
        Groebner groebner = new Groebner(summary.ideal(), budget);
        GroebnerResult again = summary.characteristic() == 0
                ? groebner.overRationals(progress -> {})
                : groebner.modulo(PrimeField.of(summary.characteristic()));
        return again instanceof Basis basis ? Optional.of(EncodedBasis.of(basis, null, whole)) : Optional.empty();
    }

    /** All but finitely many primes give the leading monomials over Q. So if a second prime disagrees, a third says which
     * was unlucky. A user may want the basis modulo an unlucky prime, but the catalog's stand for those over Q.
     */
    private void compareWithOtherPrimes(byte[] monomials, Budget budget) {
        PrimeField second = usable(PrimeField.of(SECOND_PRIME));
        if (leads(second, monomials, budget)) {
            return;
        }
        PrimeField third = usable(second.previous());
        if (leads(third, monomials, budget)) {
            findings.note(row(), "the prime %s is unlucky for it, but %s confirms it".formatted(second, third));
            return;
        }
        String differ = "the primes %s and %s give other leading monomials".formatted(second, third);
        int prime = stored.summary().characteristic();
        if (prime == 0) {
            findings.fault(row(), differ);
        } else if (family == null) {
            findings.note(row(), "is right modulo %d, but %s".formatted(prime, differ));
        } else {
            findings.fault(row(), "its prime %d is unlucky: %s".formatted(prime, differ));
        }
    }

    /** The first field from this one downwards that is not the basis's own, and in which the polynomial is defined. */
    private PrimeField usable(PrimeField field) {
        boolean usable = field.prime() != stored.summary().characteristic()
                && stored.summary().ideal().polynomial().terms().stream()
                        .allMatch(term -> field.contains(term.coefficient()));
        return usable ? field : usable(field.previous());
    }

    private boolean leads(PrimeField field, byte[] monomials, Budget budget) {
        return new Groebner(stored.summary().ideal(), budget).modulo(field) instanceof Basis basis
                && Arrays.equals(BasisEncoding.leadingMonomials(basis), monomials);
    }
}
