package org.cycat.compute;

/** A computation on valid input was stopped, or not begun, because it needs more time or memory than allowed. */
public final class LimitExceededException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final boolean ofMemory;

    public LimitExceededException(String message) {
        this(message, false);
    }

    public LimitExceededException(String message, boolean ofMemory) {
        super(message);
        this.ofMemory = ofMemory;
    }

    /** Whether a larger share of the memory might do. */
    public boolean isOfMemory() {
        return ofMemory;
    }
}
