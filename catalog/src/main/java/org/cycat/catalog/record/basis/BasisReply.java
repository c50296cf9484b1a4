package org.cycat.catalog.record.basis;

import com.fasterxml.jackson.annotation.JsonPropertyDescription;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.Iterator;

/** A whole basis in {@link BasisFormat#JSON}. Its elements are made as they are written. */
public record BasisReply(
        @JsonUnwrapped IdealReply ideal,

        @JsonPropertyDescription("True modulo a prime. Over Q it is checked with further primes.")
        boolean proved,

        @JsonPropertyDescription("The number of elements.") int length,
        @JsonPropertyDescription("One for each element.") Iterator<String> leadingMonomials,
        @JsonPropertyDescription("The elements.") Iterator<String> basis) {}
