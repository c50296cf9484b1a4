package org.cycat.web;

import java.util.List;

/**
 * One field of a form.
 *
 * @param value what was typed, or empty
 * @param hint what it means
 * @param choices of a list to choose from; empty for any other field
 */
public record Field(
        String name,
        String label,
        Kind kind,
        String value,
        String placeholder,
        String hint,
        boolean required,
        List<Choice> choices) {
    public enum Kind {
        TEXT,
        WIDE,
        LONG_TEXT,
        INTEGER,
        NUMBER,
        CHECK_BOX,
        FILE;

        public boolean isWide() {
            return this == WIDE || this == LONG_TEXT || this == FILE;
        }
    }
}
