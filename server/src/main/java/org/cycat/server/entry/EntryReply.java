package org.cycat.server.entry;

import com.fasterxml.jackson.annotation.JsonPropertyDescription;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.cycat.catalog.Catalog;
import org.cycat.catalog.column.Entry;
import org.cycat.catalog.export.EntryValues;
import org.cycat.catalog.export.ProvenanceReply;
import org.cycat.catalog.family.Family;
import org.cycat.catalog.family.cicy.CicyEntry;
import org.cycat.catalog.family.weighted.WeightedFamily;
import org.cycat.catalog.record.basis.StoredBasis;
import org.cycat.compute.groebner.MonomialOrder;
import org.cycat.compute.regression.Forecast;
import org.cycat.server.prediction.PredictionReply;
import org.jspecify.annotations.Nullable;

/** Every column of an entry, and where the values came from. */
record EntryReply(
        @JsonUnwrapped EntryValues columns,

        @JsonPropertyDescription("Where the values came from.")
        Origin provenance,

        @JsonPropertyDescription("Where its further records came from, by their kind.")
        Optional<Map<String, ProvenanceReply>> records,

        @JsonPropertyDescription("Only for a link without a basis: what is predicted of one.")
        Optional<Predicted> predicted) {
    sealed interface Origin {}

    record LinkOrigin(
            @JsonPropertyDescription("Of the link’s invariants.") @Nullable
            ProvenanceReply link,

            @JsonPropertyDescription("Of its basis; null if it has none.") @Nullable
            BasisOrigin basis)
            implements Origin {}

    record CicyOrigin(
            @JsonPropertyDescription("The file that it was read from.") @Nullable
            String importedFrom) implements Origin {}

    record ListedOrigin(
            @JsonPropertyDescription("Of the entry.") ProvenanceReply entry) implements Origin {}

    record BasisOrigin(
            @JsonUnwrapped ProvenanceReply provenance,
            @JsonPropertyDescription("The monomial order.") MonomialOrder order,

            @JsonPropertyDescription("Modulo which it was computed.")
            int prime,

            @JsonPropertyDescription("From which the coefficients were drawn; null if they were not.") @Nullable
            Long seed) {
        static BasisOrigin of(StoredBasis basis) {
            return new BasisOrigin(
                    ProvenanceReply.of(basis.provenance()),
                    basis.summary().order(),
                    basis.summary().characteristic(),
                    basis.seed());
        }
    }

    record Predicted(
            @JsonUnwrapped PredictionReply.Estimates estimates,

            @JsonPropertyDescription(PredictionReply.WARNING) @Nullable
            String warning) {}

    public static EntryReply of(Catalog catalog, Family family, Entry entry, Optional<Forecast> forecast) {
        Map<String, ProvenanceReply> records = new LinkedHashMap<>();
        Origins.ofShelved(catalog, family, entry.label())
                .forEach((kind, provenance) -> records.put(kind, ProvenanceReply.of(provenance)));
        return new EntryReply(
                new EntryValues(catalog.schema().columns(family).all(), entry),
                origin(catalog, family, entry),
                Optional.of(records).filter(some -> !some.isEmpty()),
                forecast.map(made -> new Predicted(PredictionReply.Estimates.of(made), made.warning())));
    }

    private static Origin origin(Catalog catalog, Family family, Entry entry) {
        CicyEntry cicy = entry.part(CicyEntry.class);
        if (cicy != null) {
            return new CicyOrigin(catalog.cicys().source(cicy.number()).orElse(null));
        }
        if (!(family instanceof WeightedFamily weighted)) {
            return new ListedOrigin(ProvenanceReply.of(
                    family.provenance(catalog.database(), entry.label()).orElseThrow()));
        }
        return new LinkOrigin(
                family.provenance(catalog.database(), entry.label())
                        .map(ProvenanceReply::of)
                        .orElse(null),
                catalog.bases()
                        .find(weighted, entry.label())
                        .map(BasisOrigin::of)
                        .orElse(null));
    }
}
