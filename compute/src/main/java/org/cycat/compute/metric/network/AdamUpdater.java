package org.cycat.compute.metric.network;

import java.nio.FloatBuffer;
import java.util.Arrays;
import org.nd4j.linalg.api.buffer.DataType;
import org.nd4j.linalg.api.ndarray.INDArray;
import org.nd4j.linalg.factory.Nd4j;
import org.nd4j.linalg.learning.GradientUpdater;
import org.nd4j.linalg.learning.config.Adam;

/** DL4J's Adam, fed with gradients from {@link JetPass}. */
public final class AdamUpdater implements AutoCloseable {
    /** TensorFlow's, which the paper used. */
    private static final double EPSILON = 1e-7;

    private final double learningRate;
    private final INDArray moments;
    private final INDArray step;
    private final FloatBuffer stepValues;
    private final GradientUpdater<?> updater;
    private int steps;

    public AdamUpdater(Architecture architecture, AdamState state) {
        // The update is too small to share, and ND4J's idle threads would spin on the cores that do the passes.
        Nd4j.getEnvironment().setMaxMasterThreads(1);
        int size = architecture.parameters();
        learningRate = state.learningRate();
        steps = state.steps();
        moments = Nd4j.create(Arrays.copyOf(state.moments(), 2 * size), new long[] {1, 2L * size}, DataType.FLOAT);
        step = Nd4j.zeros(DataType.FLOAT, size);
        stepValues = step.data().asNioFloat();
        updater = configuration(learningRate).instantiate(moments, false);
    }

    public static Adam configuration(double learningRate) {
        return Adam.builder().learningRate(learningRate).epsilon(EPSILON).build();
    }

    /** Overwrites the gradient. */
    public void descend(Weights weights, float[] gradient) {
        stepValues.put(0, gradient);
        updater.applyUpdater(step, steps++, 0);
        stepValues.get(0, gradient);
        weights.add(-1, gradient);
    }

    public AdamState state() {
        return new AdamState(learningRate, steps, moments.toFloatVector());
    }

    @Override
    public void close() {
        step.close();
        moments.close();
    }
}
