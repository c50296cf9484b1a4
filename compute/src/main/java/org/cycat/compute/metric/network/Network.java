package org.cycat.compute.metric.network;

import java.util.Arrays;
import org.cycat.compute.BadInputException;
import org.cycat.compute.metric.calculus.Jet;

/** A network's parameters, which never change, and its evaluation in double precision. */
public final class Network {
    private final Architecture architecture;
    private final float[] parameters;

    /** By layer and input, the weights to each output. An extra row holds the biases. */
    private final double[][][] rows;

    public Network(Architecture architecture, float[] parameters) {
        if (parameters.length != architecture.parameters()) {
            throw new BadInputException("The network has %d parameters, but its layers need %d."
                    .formatted(parameters.length, architecture.parameters()));
        }
        this.architecture = architecture;
        this.parameters = parameters.clone();
        rows = new double[architecture.depth() + 1][][];
        for (int layer = 0, next = 0; layer < rows.length; layer++) {
            rows[layer] = new double[architecture.fanIn(layer) + 1][architecture.fanOut(layer)];
            for (double[] row : rows[layer]) {
                for (int j = 0; j < row.length; j++) {
                    row[j] = parameters[next++];
                }
            }
        }
    }

    /** The network that returns its one input, since GELU has σ(x) − σ(−x) = x. */
    public static Network identity() {
        Architecture shape = new Architecture(1, Architecture.WIDTH_STEP, 1, Activation.GELU);
        float[] parameters = new float[shape.parameters()];
        for (int layer = 0; layer <= 1; layer++) {
            parameters[shape.weights(layer)] = 1;
            parameters[shape.weights(layer) + 1] = -1;
        }
        return new Network(shape, parameters);
    }

    public boolean isIdentity() {
        Network identity = identity();
        return architecture.equals(identity.architecture) && Arrays.equals(parameters, identity.parameters);
    }

    public Architecture architecture() {
        return architecture;
    }

    public float[] parameters() {
        return parameters.clone();
    }

    /** Pushes the jets forward: a dense layer acts on every channel alike, and an activation by the chain rule. */
    public Jet apply(Jet[] inputs) {
        Jet[] jets = inputs;
        for (int layer = 0; layer < architecture.depth(); layer++) {
            jets = dense(rows[layer], jets);
            for (int j = 0; j < jets.length; j++) {
                jets[j] = architecture.activation().apply(jets[j]);
            }
        }
        double[][] output = rows[architecture.depth()];
        double[] phi = new double[inputs[0].channels()];
        phi[0] = output[jets.length][0];
        for (int j = 0; j < jets.length; j++) {
            jets[j].addTo(phi, output[j][0]);
        }
        return new Jet(phi);
    }

    private static Jet[] dense(double[][] weights, Jet[] in) {
        int width = weights[0].length;
        double[][] out = new double[width][in[0].channels()];
        double[] sums = new double[width];
        for (int c = 0; c < in[0].channels(); c++) {
            Arrays.fill(sums, 0);
            int i = 0;
            for (; i + 4 <= in.length; i += 4) {
                addFour(sums, weights, i, in, c);
            }
            for (; i < in.length + (c == 0 ? 1 : 0); i++) {
                double factor = i < in.length ? in[i].channel(c) : 1;
                double[] row = weights[i];
                for (int j = 0; j < width; j++) {
                    sums[j] += factor * row[j];
                }
            }
            for (int j = 0; j < width; j++) {
                out[j][c] = sums[j];
            }
        }
        Jet[] jets = new Jet[width];
        Arrays.setAll(jets, j -> new Jet(out[j]));
        return jets;
    }

    /** Four rows at once, which spares three of every four passes over the sums. */
    private static void addFour(double[] sums, double[][] weights, int i, Jet[] in, int channel) {
        double[] w0 = weights[i];
        double[] w1 = weights[i + 1];
        double[] w2 = weights[i + 2];
        double[] w3 = weights[i + 3];
        double x0 = in[i].channel(channel);
        double x1 = in[i + 1].channel(channel);
        double x2 = in[i + 2].channel(channel);
        double x3 = in[i + 3].channel(channel);
        for (int j = 0; j < sums.length; j++) {
            sums[j] += (x0 * w0[j] + x1 * w1[j]) + (x2 * w2[j] + x3 * w3[j]);
        }
    }
}
