package org.cycat.compute.regression;

import java.util.List;

/** What a model learns. */
public enum Target {
    SASAKI_H21("sasaki_h21"),
    NU("nu"),
    /** Among the links that have one of the two commonest values of ν: 1 for the commonest, and 0 for the other. */
    NU_TWO_CLASSES("nu_two_classes"),
    LENGTH("groebner_length"),
    TERMS("groebner_terms"),
    /** Of one core, to find the catalog polynomial and its basis. */
    SECONDS("seconds"),
    /** That the engine holds at its peak, which is what a memory limit bounds. */
    BYTES("bytes");

    /** What is unknown until a basis has been computed. Nothing else is ever served as a prediction. */
    @SuppressWarnings("ImmutableEnumChecker")
    public static final List<Target> OF_BASIS = List.of(LENGTH, TERMS, SECONDS, BYTES);

    private final String name;

    Target(String name) {
        this.name = name;
    }

    @Override
    public String toString() {
        return name;
    }
}
