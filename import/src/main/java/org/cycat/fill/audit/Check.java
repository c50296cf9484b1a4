package org.cycat.fill.audit;

/** One of the checks of a verification: its name for programs, and its title for people. */
public record Check(String name, String title) {
    /** Several kinds of entry take part in this one. */
    public static final Check FORMULAS = new Check("formulas", "Closed formulas");

    /** Follows checks. It is called from any thread, one at a time. */
    public interface Listener {
        Listener NONE = (check, done, total) -> {};

        void progress(Check check, long done, long total);
    }

    @Override
    public String toString() {
        return name;
    }
}
