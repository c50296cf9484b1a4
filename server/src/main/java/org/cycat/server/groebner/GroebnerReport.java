package org.cycat.server.groebner;

import com.fasterxml.jackson.annotation.JsonPropertyDescription;
import java.util.LinkedHashMap;
import java.util.Map;
import org.cycat.catalog.export.JsonObject;
import org.cycat.compute.BadInputException;
import org.cycat.compute.groebner.Basis;
import org.cycat.compute.groebner.GroebnerResult;
import org.cycat.compute.groebner.JacobianIdeal;
import org.cycat.compute.groebner.LiftingProgress;
import org.cycat.compute.groebner.NotIsolated;
import org.cycat.compute.groebner.RationalBasis;
import org.jspecify.annotations.Nullable;

/**
 * The answer to a {@link GroebnerRequest}.
 *
 * @param characteristic the prime, or 0 for Q
 * @param lifting the final counts of a computation over Q
 */
public record GroebnerReport(
        JacobianIdeal ideal,
        int characteristic,
        GroebnerResult result,
        @Nullable Reduction reduction,
        @Nullable LiftingProgress lifting,
        double seconds) {

    /** As text, because reducing the fractions of a normal form is work that the budget must cover. */
    public record Reduction(
            @JsonPropertyDescription("The polynomial that was reduced.")
            String reduce,

            @JsonPropertyDescription("Its remainder by the basis.")
            String normalForm) {}

    /** For the formats that have nothing to show without one. */
    public Basis requireBasis() {
        if (result instanceof NotIsolated singular) {
            throw new BadInputException(
                    "The singularity is not isolated, so no basis was computed. " + singular.evidence());
        }
        return (Basis) result;
    }

    /** For people: a label and a text for each fact. */
    public Map<String, String> facts() {
        Map<String, String> facts = new LinkedHashMap<>();
        JsonObject.of(GroebnerReply.of(this, null)).fields().forEach((key, value) -> {
            if (value != null && !key.equals("proved")) {
                facts.put(key.replace('_', ' '), value.toString());
            }
        });
        facts.put("weights", ideal.weights().join(", "));
        facts.put("variables", String.join(" > ", ideal.variables()));
        facts.put("isolated", result instanceof Basis ? "yes" : "no");
        return facts;
    }

    boolean isProved() {
        return characteristic != 0
                || !(result instanceof RationalBasis || result instanceof NotIsolated.ExcessDimension);
    }

    /** How far the answer can be trusted. */
    public String status() {
        if (result instanceof RationalBasis) {
            return "Checked, not proved: every coefficient agrees with %d further 31-bit primes. That the singularity is isolated is proved."
                    .formatted(RationalBasis.CHECKING_PRIMES);
        }
        if (result instanceof Basis) {
            return "Proved modulo %d, which also proves the singularity isolated over Q.".formatted(characteristic);
        }
        if (result instanceof NotIsolated.ExcessDimension
                && characteristic != 0
                && ideal.weights().degree() % characteristic == 0) {
            return ("Proved modulo %d, that the Milnor algebra is infinite. This prime divides the degree, so f need not vanish where its"
                            + " derivatives do, and the hypersurface's singularity may be isolated all the same. Choose another prime.")
                    .formatted(characteristic);
        }
        if (result instanceof NotIsolated.ExcessDimension) {
            return characteristic == 0
                    ? "Checked with two 31-bit primes, not proved over Q."
                    : "Proved modulo %d. Over Q the singularity may still be isolated.".formatted(characteristic);
        }
        return "Proved.";
    }
}
