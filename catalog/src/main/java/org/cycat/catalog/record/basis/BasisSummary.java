package org.cycat.catalog.record.basis;

import java.util.List;
import org.cycat.compute.groebner.Basis;
import org.cycat.compute.groebner.BasisEncoding;
import org.cycat.compute.groebner.JacobianIdeal;
import org.cycat.compute.groebner.MonomialOrder;
import org.cycat.compute.polynomial.PolynomialText;
import org.cycat.compute.weights.WeightSystem;

/**
 * What a basis belongs to, its sizes and its digest: enough to compute it again and to know it is the same.
 *
 * @param characteristic the prime, or 0 for Q
 * @param topDegree the weighted degree of the last element
 */
public record BasisSummary(
        WeightSystem weights,
        List<String> variables,
        String polynomial,
        boolean unitCoefficients,
        MonomialOrder order,
        int characteristic,
        int length,
        long terms,
        int topDegree,
        String digest) {
    public static BasisSummary of(Basis basis) {
        return of(basis, BasisEncoding.digest(basis));
    }

    static BasisSummary of(Basis basis, String digest) {
        JacobianIdeal ideal = basis.ideal();
        return new BasisSummary(
                ideal.weights(),
                ideal.variables(),
                ideal.polynomial().toString(),
                ideal.polynomial().hasUnitCoefficients(),
                ideal.order(),
                basis.characteristic(),
                basis.length(),
                basis.terms(),
                basis.initialIdeal().leadingDegree(basis.length() - 1),
                digest);
    }

    public JacobianIdeal ideal() {
        return new JacobianIdeal(weights, PolynomialText.read(polynomial, variables), order);
    }

    /** As {@code --field} takes it. */
    public String field() {
        return characteristic == 0 ? "Q" : Integer.toString(characteristic);
    }
}
