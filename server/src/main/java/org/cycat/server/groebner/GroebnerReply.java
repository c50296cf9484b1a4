package org.cycat.server.groebner;

import com.fasterxml.jackson.annotation.JsonPropertyDescription;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.Optional;
import org.cycat.catalog.record.basis.IdealReply;
import org.cycat.compute.groebner.Basis;
import org.cycat.compute.groebner.LiftingProgress;
import org.cycat.compute.groebner.NotIsolated;
import org.cycat.compute.groebner.RationalBasis;
import org.jspecify.annotations.Nullable;

/** The summary of a computed basis. */
record GroebnerReply(
        @JsonUnwrapped IdealReply ideal,

        @JsonPropertyDescription("Whether the singularity is isolated. Only then is there a basis.")
        boolean isolated,

        @JsonPropertyDescription("The number of elements of the basis.") @Nullable
        Integer length,

        @JsonPropertyDescription("The dimension of the Milnor algebra.") @Nullable
        Integer milnor,

        @JsonPropertyDescription("In all elements together.")
        Optional<Long> terms,

        @JsonUnwrapped Optional<GroebnerReport.Reduction> reduction,
        @JsonUnwrapped Optional<Lifting> lifting,

        @JsonPropertyDescription("Why the singularity is not isolated.")
        Optional<String> evidence,

        @JsonPropertyDescription("False if the answer is only checked.")
        boolean proved,

        @JsonPropertyDescription("How far the answer can be trusted.")
        String status,

        @JsonPropertyDescription("That the computation took.")
        double seconds,

        @JsonPropertyDescription("The number under which it was saved.")
        Optional<Long> id) {
    record Lifting(
            @JsonPropertyDescription("Over Q: the size of the largest coefficient.")
            int coefficientBits,

            @JsonPropertyDescription("Over Q: how many primes were used.")
            int primes,

            @JsonPropertyDescription("Over Q: how many were discarded.")
            int unluckyPrimes) {}

    public static GroebnerReply of(GroebnerReport report, @Nullable Long id) {
        Basis basis = report.result() instanceof Basis found ? found : null;
        LiftingProgress lifting = report.lifting();
        return new GroebnerReply(
                IdealReply.of(report.ideal(), report.characteristic()),
                basis != null,
                basis == null ? null : basis.length(),
                basis == null ? null : basis.initialIdeal().dimension(),
                basis == null ? Optional.empty() : Optional.of(basis.terms()),
                basis == null ? Optional.empty() : Optional.ofNullable(report.reduction()),
                basis instanceof RationalBasis rational && lifting != null
                        ? Optional.of(new Lifting(rational.height(), lifting.primes(), lifting.unlucky()))
                        : Optional.empty(),
                report.result() instanceof NotIsolated singular ? Optional.of(singular.evidence()) : Optional.empty(),
                report.isProved(),
                report.status(),
                report.seconds(),
                Optional.ofNullable(id));
    }
}
