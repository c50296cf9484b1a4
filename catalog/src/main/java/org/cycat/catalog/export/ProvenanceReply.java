package org.cycat.catalog.export;

import com.fasterxml.jackson.annotation.JsonPropertyDescription;
import org.cycat.catalog.store.Provenance;
import org.jspecify.annotations.Nullable;

/** Where a stored result came from. */
public record ProvenanceReply(
        @JsonPropertyDescription("Always computed.") String source,

        @JsonPropertyDescription("Of the cycat that computed it.")
        String version,

        @JsonPropertyDescription("When it was computed, in ISO 8601.")
        String time,

        @JsonPropertyDescription("The catalog that it was taken from; null if it was computed here.") @Nullable
        String mergedFrom) {
    public static ProvenanceReply of(Provenance provenance) {
        return new ProvenanceReply(
                "computed", provenance.version(), provenance.computed().toString(), provenance.mergedFrom());
    }
}
