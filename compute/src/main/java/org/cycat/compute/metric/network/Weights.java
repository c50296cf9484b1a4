package org.cycat.compute.metric.network;

import java.util.Arrays;

/** The parameters during training, with the transposed matrices that backward passes read. */
public final class Weights {
    final Architecture architecture;
    final float[] values;
    final float[][] transposed;

    public Weights(Network network) {
        architecture = network.architecture();
        values = new float[architecture.parameters()];
        transposed = new float[architecture.depth()][];
        Arrays.setAll(transposed, layer -> new float[architecture.width() * paddedFanIn(layer)]);
        add(1, network.parameters());
    }

    int paddedFanIn(int layer) {
        return -Math.floorDiv(-architecture.fanIn(layer), Architecture.WIDTH_STEP) * Architecture.WIDTH_STEP;
    }

    public Architecture architecture() {
        return architecture;
    }

    /** Adds factor · step. No pass may run meanwhile. */
    public void add(float factor, float[] step) {
        for (int k = 0; k < values.length; k++) {
            values[k] += factor * step[k];
        }
        int width = architecture.width();
        for (int layer = 0; layer < transposed.length; layer++) {
            float[] target = transposed[layer];
            int stride = paddedFanIn(layer);
            for (int i = 0, from = architecture.weights(layer); i < architecture.fanIn(layer); i++, from += width) {
                for (int j = 0; j < width; j++) {
                    target[j * stride + i] = values[from + j];
                }
            }
        }
    }

    public void set(float[] parameters) {
        Arrays.fill(values, 0);
        add(1, parameters);
    }

    public float[] toArray() {
        return values.clone();
    }

    public Network snapshot() {
        return new Network(architecture, values);
    }
}
