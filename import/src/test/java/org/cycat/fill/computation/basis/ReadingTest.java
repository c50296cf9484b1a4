package org.cycat.fill.computation.basis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.cycat.catalog.Catalog;
import org.cycat.catalog.Schema;
import org.cycat.catalog.family.weighted.WeightedFamily;
import org.cycat.catalog.record.basis.BasisSummary;
import org.cycat.catalog.record.basis.EncodedBasis;
import org.cycat.catalog.store.StorageException;
import org.cycat.compute.Budget;
import org.cycat.compute.groebner.Basis;
import org.cycat.compute.link.CatalogPolynomial;
import org.cycat.compute.weights.WeightSystem;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The quintic's basis is stored with its coefficients, and the sextic's without. */
class ReadingTest {
    private static final List<EncodedBasis> BASES = Stream.of(1, 2)
            .map(last ->
                    EncodedBasis.of(CatalogPolynomial.basis(WeightSystem.calabiYau(1, 1, 1, 1, last)), null, last == 1))
            .toList();

    @TempDir
    Path folder;

    private Catalog catalog() {
        Catalog catalog = Catalog.open(folder, Schema.STANDARD);
        catalog.bases().addAll(WeightedFamily.CY3, BASES);
        return catalog;
    }

    private static Basis read(Catalog catalog, EncodedBasis basis) {
        return Bases.read(catalog, WeightedFamily.CY3, basis.summary().weights(), Budget.unlimited());
    }

    @Test
    void basesReadBackWholeFromCoefficientsOrByRecomputing() {
        try (Catalog catalog = catalog()) {
            BASES.forEach(
                    basis -> assertThat(BasisSummary.of(read(catalog, basis))).isEqualTo(basis.summary()));
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "UPDATE basis_coefficients SET encoded = X'00000000'",
                "UPDATE basis_monomials SET encoded = X'0101010101'",
                "DELETE FROM basis_coefficients; UPDATE basis SET polynomial = '2*' || polynomial"
            })
    void anAlteredBasisIsNeverReturned(String alteration) {
        try (Catalog catalog = catalog()) {
            catalog.database().read(handle -> handle.createScript(alteration).execute());
            assertThatThrownBy(() -> read(catalog, BASES.get(0)))
                    .isInstanceOf(StorageException.class)
                    .hasMessageContaining("does not match its digest");
        }
    }
}
