package org.cycat.server.groebner;

import com.fasterxml.jackson.annotation.JsonPropertyDescription;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import org.cycat.catalog.export.ProvenanceReply;
import org.cycat.catalog.record.basis.BasisSummary;
import org.cycat.catalog.record.basis.IdealReply;
import org.cycat.catalog.record.basis.StoredBasis;

/** A basis that a user saved. */
record SavedReply(
        @JsonPropertyDescription("Its number.") long id,
        @JsonUnwrapped IdealReply ideal,
        @JsonPropertyDescription("The number of elements.") int length,

        @JsonPropertyDescription("In all elements together.")
        long terms,

        @JsonPropertyDescription("A checksum of the basis.") String digest,
        @JsonPropertyDescription("Where it came from.") ProvenanceReply provenance) {
    public static SavedReply of(StoredBasis saved) {
        BasisSummary summary = saved.summary();
        return new SavedReply(
                saved.id(),
                new IdealReply(
                        summary.weights(),
                        summary.weights().degree(),
                        summary.variables(),
                        summary.polynomial(),
                        summary.order(),
                        summary.characteristic()),
                summary.length(),
                summary.terms(),
                summary.digest(),
                ProvenanceReply.of(saved.provenance()));
    }
}
