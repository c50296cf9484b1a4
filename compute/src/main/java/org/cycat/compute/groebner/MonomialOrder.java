package org.cycat.compute.groebner;

import org.cycat.compute.BadInputException;

/** How monomials of equal weighted degree compare. The first variable is the largest. */
public enum MonomialOrder {
    /** Singular's {@code Wp}: the larger exponent of the first variable that differs wins. */
    LEXICOGRAPHIC("Wp"),
    /** Singular's {@code wp}: the smaller exponent of the last variable that differs wins. */
    REVERSE_LEXICOGRAPHIC("wp");

    private final String symbol;

    MonomialOrder(String symbol) {
        this.symbol = symbol;
    }

    /** Letter case is all that tells the two apart, so it must be exact. */
    public static MonomialOrder of(String symbol) {
        for (MonomialOrder order : values()) {
            if (order.symbol.equals(symbol)) {
                return order;
            }
        }
        throw new BadInputException(
                "The order %s is neither Wp (weighted lexicographic) nor wp (reverse lexicographic)."
                        .formatted(BadInputException.quote(symbol)));
    }

    @Override
    public String toString() {
        return symbol;
    }
}
