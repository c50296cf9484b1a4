package org.cycat.server.operation;

import org.cycat.compute.BadInputException;

/** Reads the numbers that options take. */
public final class Numbers {
    private Numbers() {}

    /** Reads a memory limit, and returns it in bytes. */
    public static long megabytes(String text) {
        return parse("memory limit", text, 1, Integer.MAX_VALUE) << 20;
    }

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
}
