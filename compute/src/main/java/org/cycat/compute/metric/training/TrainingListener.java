package org.cycat.compute.metric.training;

/** Follows a run, on the thread that trains. */
public interface TrainingListener {
    TrainingListener NONE = (epoch, unfinished) -> {};

    /** The checkpoint has no measures yet, and {@link Training#resume} takes it. */
    void progressed(Epoch epoch, Checkpoint unfinished);

    /** Asked between epochs. If it is true, the run returns a checkpoint without measures. */
    default boolean stopRequested() {
        return false;
    }

    /** Training is over, and the final measures begin. */
    default void measuring() {}
}
