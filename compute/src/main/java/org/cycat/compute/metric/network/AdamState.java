package org.cycat.compute.metric.network;

/**
 * What Adam needs to go on exactly where it stopped.
 *
 * @param moments the running mean of the gradient, then that of its square; empty before the first step
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and too long to box.
public record AdamState(double learningRate, int steps, float[] moments) {
    public static AdamState fresh(double learningRate) {
        return new AdamState(learningRate, 0, new float[0]);
    }
}
