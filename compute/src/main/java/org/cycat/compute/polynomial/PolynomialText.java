package org.cycat.compute.polynomial;

import java.math.BigInteger;
import java.util.List;
import org.apache.commons.numbers.fraction.BigFraction;

/** The pieces of the one way polynomials are printed: {@code 3*z1^2*z2-1/2*z3^5}. */
public final class PolynomialText {
    private PolynomialText() {}

    public static String monomial(List<String> variables, int[] exponents) {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < exponents.length; i++) {
            if (exponents[i] > 0) {
                text.append(text.isEmpty() ? "" : "*").append(variables.get(i));
            }
            if (exponents[i] > 1) {
                text.append('^').append(exponents[i]);
            }
        }
        return text.isEmpty() ? "1" : text.toString();
    }

    public static String coefficient(BigFraction value) {
        BigInteger denominator = value.getDenominator().abs();
        return (value.signum() < 0 ? "-" : "")
                + value.getNumerator().abs()
                + (denominator.equals(BigInteger.ONE) ? "" : "/" + denominator);
    }

    /** Adds a term to the text of a sum, which may still be empty. */
    public static void appendTerm(StringBuilder text, String coefficient, String monomial) {
        boolean negative = coefficient.charAt(0) == '-';
        if (!text.isEmpty() && !negative) {
            text.append('+');
        }
        if (monomial.equals("1")) {
            text.append(coefficient);
        } else if (coefficient.equals("1") || coefficient.equals("-1")) {
            text.append(negative ? "-" : "").append(monomial);
        } else {
            text.append(coefficient).append('*').append(monomial);
        }
    }
}
