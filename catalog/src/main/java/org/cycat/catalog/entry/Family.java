package org.cycat.catalog.entry;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import org.cycat.compute.weights.WeightSystem;

/** A complete list of Calabi–Yau weight systems. */
public enum Family {
    CY3(5, "Calabi–Yau threefolds in weighted projective 4-space, and their 7-dimensional links");

    private final int variables;
    private final String title;

    Family(int variables, String title) {
        this.variables = variables;
        this.title = title;
    }

    /** The family that holds this system, if the system has a link. */
    public static Optional<Family> containing(WeightSystem weights) {
        return Arrays.stream(values())
                .filter(family -> family.variables == weights.size() && weights.isCalabiYau())
                .findFirst();
    }

    public int variables() {
        return variables;
    }

    public String title() {
        return title;
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
