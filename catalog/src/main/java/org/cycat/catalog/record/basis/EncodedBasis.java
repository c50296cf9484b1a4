package org.cycat.catalog.record.basis;

import java.io.ByteArrayOutputStream;
import java.util.Arrays;
import org.cycat.compute.groebner.Basis;
import org.cycat.compute.groebner.BasisEncoding;
import org.cycat.compute.groebner.JacobianIdeal;
import org.cycat.compute.link.CatalogPolynomial;
import org.jspecify.annotations.Nullable;

/** A basis as it is stored. Making one is real work, so it is done by the thread that computed the basis. */
@SuppressWarnings("ArrayRecordComponent") // It is written once and never compared.
public record EncodedBasis(
        BasisSummary summary, @Nullable Long seed, byte[] leadingMonomials, byte @Nullable [] coefficients) {
    /** A basis with fewer terms is computed again in about a tenth of a second, so its coefficients are not kept. */
    public static final long COSTLY_TERMS = 1_000_000;

    /** With {@code whole}, the coefficients are kept even if they are cheap to compute again. */
    public static EncodedBasis of(Basis basis, @Nullable Long seed, boolean whole) {
        byte[] monomials = BasisEncoding.leadingMonomials(basis);
        byte[] coefficients = null;
        if (whole || basis.terms() > COSTLY_TERMS) {
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            BasisEncoding.coefficients(basis, bytes::writeBytes);
            coefficients = bytes.toByteArray();
        }
        String digest = coefficients == null
                ? BasisEncoding.digest(monomials, basis)
                : BasisEncoding.digest(monomials, coefficients);
        return new EncodedBasis(BasisSummary.of(basis, digest), seed, monomials, coefficients);
    }

    /** With the seed of its coefficients, if they were drawn. */
    public static EncodedBasis ofCatalogPolynomial(Basis basis, boolean whole) {
        JacobianIdeal ideal = basis.ideal();
        return of(
                basis,
                ideal.polynomial().hasUnitCoefficients() ? null : CatalogPolynomial.seed(ideal.weights()),
                whole);
    }

    /** The coefficients are compared by their digest. */
    public boolean agreesWith(EncodedBasis other) {
        return summary.equals(other.summary) && Arrays.equals(leadingMonomials, other.leadingMonomials);
    }

    public long bytes() {
        return (long) leadingMonomials.length + (coefficients == null ? 0 : coefficients.length);
    }
}
