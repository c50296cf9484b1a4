package org.cycat.compute.metric.symmetry;

import java.util.Locale;

/** The layers without parameters that a recipe can name. */
public enum Layer {
    HOM,
    PERM,
    ROOT,
    SHIFT,
    FREEROOT,
    SPECTRAL;

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
