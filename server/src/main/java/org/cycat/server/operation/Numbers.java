package org.cycat.server.operation;

import org.cycat.compute.BadInputException;

/** Reads the whole numbers that options take. */
public final class Numbers {
    private Numbers() {}

    /** Reads a memory limit, and returns it in bytes. */
    public static long megabytes(String text) {
        return parse("memory limit", text, 1, Integer.MAX_VALUE) << 20;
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
