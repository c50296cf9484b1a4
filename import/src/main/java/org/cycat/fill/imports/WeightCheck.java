package org.cycat.fill.imports;

import java.util.List;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.cycat.catalog.Catalog;
import org.cycat.catalog.column.Column;
import org.cycat.catalog.column.Columns;
import org.cycat.catalog.family.weighted.LinkEntry;
import org.cycat.catalog.family.weighted.WeightedFamily;
import org.cycat.catalog.record.basis.BasisKind;
import org.cycat.catalog.record.basis.BasisSummary;
import org.cycat.catalog.record.basis.EncodedBasis;
import org.cycat.catalog.record.basis.StoredBasis;
import org.cycat.compute.BadInputException;
import org.cycat.compute.Budget;
import org.cycat.compute.groebner.Basis;
import org.cycat.compute.groebner.Groebner;
import org.cycat.compute.groebner.JacobianIdeal;
import org.cycat.compute.groebner.MonomialOrder;
import org.cycat.compute.link.CatalogPolynomial;
import org.cycat.compute.link.Link;
import org.cycat.compute.polynomial.Polynomial;
import org.cycat.compute.weights.WeightSystem;
import org.cycat.fill.reader.Claim;
import org.cycat.fill.reader.Subject;
import org.jspecify.annotations.Nullable;

/**
 * One record about a weight system, beside what cycat computes for it.
 *
 * @param weights normalized, if a family has them
 * @param catalogBasis the basis of their catalog polynomial, if it had to be computed
 * @param ownBasis that of the record's polynomial, if it is another or in another order
 */
record WeightCheck(
        Comparison comparison,
        @Nullable WeightSystem weights,
        @Nullable EncodedBasis catalogBasis,
        @Nullable EncodedBasis ownBasis) {
    private static final Pattern OF_ANY_HYPERSURFACE =
            Pattern.compile("label|weights|w\\d|degree|terms|h\\d\\d|hodge_sum|euler");

    static WeightCheck of(Catalog catalog, Claim claim, Subject.Weights subject, Supplier<Budget> budget) {
        WeightSystem normalized = subject.system().normalized();
        WeightedFamily family = WeightedFamily.containing(normalized).orElse(null);
        Comparison comparison = new Comparison(claim, family, normalized.label());
        Link link;
        try {
            if (family != null
                    && !impliesALink(
                            subject, comparison.claimed(catalog.schema().columns(family)))) {
                comparison.withoutLink = Link.whyNone(subject.system()).orElse(null);
            }
            if (comparison.withoutLink != null) {
                return new WeightCheck(comparison, null, null, null);
            }
            link = Link.of(subject.system());
        } catch (BadInputException noLink) {
            comparison.leaveOut(noLink.getMessage());
            return new WeightCheck(comparison, null, null, null);
        }
        Columns columns = catalog.schema().columns(normalized);
        Polynomial given = subject.polynomial()
                .map(f -> new Polynomial(Polynomial.standardVariables(normalized.size()), f.terms()))
                .orElse(null);
        boolean inCatalogOrder = subject.system().equals(normalized);
        boolean claimsBasis =
                comparison.claimed(columns).anyMatch(column -> column.source().equals(BasisKind.SOURCE));
        boolean inOurOrder = subject.order() == MonomialOrder.LEXICOGRAPHIC;
        boolean mayBeOurs = inOurOrder
                && (given == null
                        ? claimsBasis
                        : inCatalogOrder && given.terms().size() == link.terms());

        EncodedBasis catalogBasis = null;
        BasisSummary summary = !mayBeOurs || family == null
                ? null
                : catalog.bases()
                        .find(family, normalized.label())
                        .map(StoredBasis::summary)
                        .orElse(null);
        if (mayBeOurs && summary == null) {
            Basis basis = CatalogPolynomial.basis(normalized, MonomialOrder.LEXICOGRAPHIC, budget.get());
            link.requireAgreementWith(basis);
            catalogBasis = EncodedBasis.ofCatalogPolynomial(basis, false);
            summary = catalogBasis.summary();
        }
        EncodedBasis ownBasis = null;
        if (given != null && (summary == null || !summary.polynomial().equals(given.toString()))) {
            ownBasis = ownBasis(new JacobianIdeal(subject.system(), given, subject.order()), budget.get(), comparison);
            summary = ownBasis == null ? null : ownBasis.summary();
        } else if (given != null && family == null) {
            ownBasis = catalogBasis;
        } else if (claimsBasis && !inOurOrder) {
            summary = BasisSummary.of(CatalogPolynomial.basis(normalized, subject.order(), budget.get()));
        }
        // A file that has its weights in another order means its own by w1, w2, ….
        List<Column> reordered = inCatalogOrder ? List.of() : columns.singleWeights();
        comparison.compare(columns, new LinkEntry(link).with(summary), column -> !reordered.contains(column));
        return family == null
                ? new WeightCheck(comparison, null, null, ownBasis)
                : new WeightCheck(comparison, normalized, catalogBasis, ownBasis);
    }

    /** Lists of Calabi–Yau hypersurfaces, as Kreuzer and Skarke's are, rightly hold weights that admit no link. */
    private static boolean impliesALink(Subject.Weights subject, Stream<Column> claimed) {
        return subject.polynomial().isPresent()
                || !claimed.map(Column::name).allMatch(OF_ANY_HYPERSURFACE.asMatchPredicate());
    }

    private static @Nullable EncodedBasis ownBasis(JacobianIdeal ideal, Budget budget, Comparison comparison) {
        if (new Groebner(ideal, budget).moduloLargePrime() instanceof Basis basis) {
            return EncodedBasis.of(basis, null, false);
        }
        comparison.disagree("the singularity", "isolated", "not isolated");
        return null;
    }
}
