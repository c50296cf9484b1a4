package org.cycat.web;

import org.jspecify.annotations.Nullable;

/** The value of a column, in a table or a list of facts. */
public record Value(Kind kind, String text, @Nullable String href) {
    public enum Kind {
        NUMBER,
        TEXT,
        GROUP,
        /** A group whose formula is not a theorem for this entry. */
        CONJECTURAL_GROUP,
        POLYNOMIAL,
        CODE,
        NOT_COMPUTED
    }

    public Value linkedTo(String target) {
        return new Value(kind, text, target);
    }
}
