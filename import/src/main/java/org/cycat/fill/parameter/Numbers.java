package org.cycat.fill.parameter;

import java.math.BigDecimal;
import java.math.MathContext;
import org.cycat.compute.BadInputException;

/** Reads the numbers that parameters take, and rounds numbers for people. */
public final class Numbers {
    private Numbers() {}

    /** Reads a number that is not negative. */
    public static double real(String name, String text) {
        if (!text.strip().matches("(?:\\d{1,18}\\.?\\d{0,30}|\\.\\d{1,30})(?:[eE][+-]?\\d{1,2})?")) {
            throw new BadInputException("The %s must be a number such as 60, 0.005 or 5e-3, but got %s."
                    .formatted(name, BadInputException.quote(text)));
        }
        return Double.parseDouble(text);
    }

    public static long parse(String name, String text, long least, long most) {
        String digits = text.strip();
        if (digits.matches("\\d{1,18}") && Long.parseLong(digits) >= least && Long.parseLong(digits) <= most) {
            return Long.parseLong(digits);
        }
        throw new BadInputException("The %s must be a whole number from %d%s, but got %s."
                .formatted(name, least, most == Long.MAX_VALUE ? " up" : " to " + most, BadInputException.quote(text)));
    }

    /** To so many digits. */
    public static String digits(double value, int count) {
        if (!Double.isFinite(value)) {
            return Double.toString(value);
        }
        BigDecimal rounded =
                BigDecimal.valueOf(value).round(new MathContext(count)).stripTrailingZeros();
        return value != 0 && Math.abs(value) < 1e-4
                ? String.format("%." + (rounded.precision() - 1) + "e", rounded).replace("e-0", "e-")
                : rounded.toPlainString();
    }

    /** To three digits, without an exponent. */
    public static String brief(double value) {
        return BigDecimal.valueOf(value)
                .round(new MathContext(3))
                .stripTrailingZeros()
                .toPlainString();
    }
}
