package org.cycat.compute.metric.training;

import java.util.Locale;

/** Why a run ended. */
public enum Stop {
    TARGET("it reached its target"),
    EPOCHS("it had done its epochs"),
    TIME("there was no time for another epoch"),
    STALL("further epochs would gain nothing");

    private final String reason;

    Stop(String reason) {
        this.reason = reason;
    }

    /** A clause that follows "because". */
    public String reason() {
        return reason;
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
