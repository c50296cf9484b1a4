package org.cycat.compute.metric.training;

import org.cycat.compute.metric.network.AdamState;
import org.cycat.compute.metric.network.PhiModel;

/** One way to fit φ, an epoch at a time. */
interface Trainer extends AutoCloseable {
    /** Does an epoch, given its number and the share of the run's budget that is spent. */
    void advance(int epoch, double spent);

    /** What to keep if the run ends now. */
    PhiModel model();

    /** Of {@link #model}. */
    Validation validation();

    /** The time of the next epoch, as a multiple of the last one's. */
    default double growth() {
        return 1;
    }

    /** Whether further epochs would gain nothing. */
    default boolean hasStalled() {
        return false;
    }

    AdamState adam();

    @Override
    void close();
}
