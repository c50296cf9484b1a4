package org.cycat.compute.regression;

import java.util.Locale;

/** A way to learn a target. */
public enum Method {
    KERNEL("Kernel ridge regression"),
    PAPER_NETWORK("The paper’s 16-32-16 network"),
    SYMBOLIC("Symbolic regression"),
    PAPER_FORMULA("The paper’s Eq. 20"),
    MEAN("Constant: the mean"),
    COMMONEST("Constant: the commonest value");

    private final String title;

    Method(String title) {
        this.title = title;
    }

    public String title() {
        return title;
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
