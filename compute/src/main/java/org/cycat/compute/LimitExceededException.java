package org.cycat.compute;

/** A computation on valid input was stopped, or not begun, because it needs more time or memory than allowed. */
public final class LimitExceededException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public LimitExceededException(String message) {
        super(message);
    }
}
