package org.cycat.fill.computation;

/** What a computation did. */
public interface Result {
    /** For people. */
    String summary();

    /** For programs. */
    Record reply();
}
