package org.cycat.compute.metric.network;

import java.util.Objects;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import org.cycat.compute.BadInputException;

/**
 * Hidden layers of one width, and a linear output. Parameters lie in one vector, layer by layer: the weights with a row
 * for each input, then the biases. Layer number {@code depth} is the output.
 */
public record Architecture(int inputs, int width, int depth, Activation activation) {
    /** Widths are whole numbers of the blocks in which matrices are multiplied. */
    public static final int WIDTH_STEP = 16;

    private static final int MAX_WIDTH = 512;
    private static final int MAX_DEPTH = 8;
    private static final int MAX_INPUTS = 1024;

    public Architecture {
        if (width < WIDTH_STEP || width > MAX_WIDTH || width % WIDTH_STEP != 0 || depth < 1 || depth > MAX_DEPTH) {
            throw new BadInputException("The width must be a multiple of %d up to %d, and the depth from 1 to %d."
                    .formatted(WIDTH_STEP, MAX_WIDTH, MAX_DEPTH));
        }
        Objects.requireNonNull(activation);
        if (inputs < 1 || inputs > MAX_INPUTS) {
            throw new BadInputException("A network takes from 1 to %d inputs.".formatted(MAX_INPUTS));
        }
    }

    public int fanIn(int layer) {
        return layer == 0 ? inputs : width;
    }

    public int fanOut(int layer) {
        return layer == depth ? 1 : width;
    }

    /** Where a layer's weights begin. */
    public int weights(int layer) {
        return layer == 0 ? 0 : (inputs + 1) * width + (layer - 1) * (width + 1) * width;
    }

    /** Where a layer's biases begin. */
    public int biases(int layer) {
        return weights(layer) + fanIn(layer) * fanOut(layer);
    }

    public int parameters() {
        return biases(depth) + 1;
    }

    /** Glorot's uniform weights and zero biases, as TensorFlow begins. */
    public float[] initialize(long seed) {
        RandomGenerator random = new SplittableRandom(seed);
        float[] parameters = new float[parameters()];
        for (int layer = 0; layer <= depth; layer++) {
            double bound = Math.sqrt(6.0 / (fanIn(layer) + fanOut(layer)));
            for (int k = weights(layer); k < biases(layer); k++) {
                parameters[k] = (float) random.nextDouble(-bound, bound);
            }
        }
        return parameters;
    }
}
