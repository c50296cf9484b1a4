package org.cycat.compute.metric.training;

import org.cycat.compute.metric.network.AdamState;
import org.cycat.compute.metric.network.Network;

/** One way to fit a network, an epoch at a time. */
interface Trainer extends AutoCloseable {
    /** Does an epoch, given its number and the share of the run's budget that is spent. */
    void advance(int epoch, double spent);

    /** The network to keep if the run ends now. */
    Network network();

    /** Of {@link #network}. */
    Validation validation();

    AdamState adam();

    @Override
    void close();
}
