package org.cycat.compute.metric.network;

import java.util.Arrays;
import java.util.function.IntFunction;
import org.cycat.compute.VectorApi;
import org.cycat.compute.metric.calculus.Complex;
import org.cycat.compute.metric.calculus.Hermitian;
import org.cycat.compute.metric.calculus.Jet;

/**
 * Differentiates a network through its Hessian, for a few points at once, in single precision. One thread uses one
 * pass: {@link #forward}, then {@link #backward} with a cotangent G for each point, then {@link #addGradient}.
 *
 * <p>Only the value and ∂ go forward, as 2n + 1 channels. One reverse sweep then gives ∂φ/∂h at every neuron, and with
 * it ∂∂̄φ = Σ (∂φ/∂h) σ″ ∂a∂̄a + Σ (∂φ/∂x) ∂∂̄x over neurons and inputs. The objective tr(G ∂∂̄φ) needs one more channel,
 * that Laplacian, so the n² channels of ∂∂̄ never meet a matrix.
 */
public final class JetPass {
    /** Few enough for all layers to stay in the processor's cache. */
    public static final int POINTS = 16;

    private final Weights weights;
    private final Architecture shape;
    private final int dimension;
    private final int channels;
    private final LayerJets[] layers;
    private final float[][] points = new float[POINTS][];
    private final float[] inputs;
    private final float[] inputLaplacians;
    private final float[] phiByInput;
    private final float[] forms;
    private final float[] ones = new float[POINTS];
    private int count;

    /** In dimension 0 it is a pass for φ alone. */
    public JetPass(Weights weights, int dimension) {
        this.weights = weights;
        this.dimension = dimension;
        channels = Jet.firstOfHessian(dimension);
        forms = new float[POINTS * 4 * dimension * dimension];
        shape = weights.architecture;
        VectorApi.require();
        layers = new LayerJets[shape.depth()];
        Arrays.setAll(layers, unused -> new LayerJets(shape, dimension));
        inputs = new float[POINTS * channels * shape.inputs()];
        inputLaplacians = new float[POINTS * shape.inputs()];
        phiByInput = new float[POINTS * weights.paddedFanIn(0)];
        Arrays.fill(ones, 1);
    }

    /** The inputs of one point as a pass reads them: channel by channel. */
    public static float[] pack(Jet[] jets) {
        float[] packed = new float[jets[0].channels() * jets.length];
        for (int i = 0; i < jets.length; i++) {
            for (int c = 0; c < jets[0].channels(); c++) {
                double value = jets[i].channel(c);
                // Subnormal numbers, which high powers soon reach, slow every product down.
                packed[c * jets.length + i] = Math.abs(value) < 1e-12 ? 0 : (float) value;
            }
        }
        return packed;
    }

    public void forward(int count, IntFunction<float[]> packed) {
        this.count = count;
        int size = channels * shape.inputs();
        for (int p = 0; p < count; p++) {
            points[p] = packed.apply(p);
            System.arraycopy(points[p], 0, inputs, p * size, size);
        }
        int width = shape.width();
        for (int l = 0; l < layers.length; l++) {
            Products.set(
                    count * channels, width, shape.fanIn(l), below(l), weights.values, shape.weights(l), layers[l].a);
            for (int p = 0; p < count; p++) {
                layers[l].activate(p, weights.values, shape.biases(l));
            }
        }
        for (int p = 0; p < count; p++) {
            System.arraycopy(weights.values, shape.weights(layers.length), top().phiByH, p * width, width);
        }
        for (int l = layers.length - 1; l >= 0; l--) {
            for (int p = 0; p < count; p++) {
                layers[l].pullBack(p);
            }
            Products.set(
                    count,
                    weights.paddedFanIn(l),
                    width,
                    layers[l].phiByA,
                    weights.transposed[l],
                    0,
                    l == 0 ? phiByInput : layers[l - 1].phiByH);
        }
    }

    private float[] below(int layer) {
        return layer == 0 ? inputs : layers[layer - 1].h;
    }

    private float[] laplaciansBelow(int layer) {
        return layer == 0 ? inputLaplacians : layers[layer - 1].laplacianH;
    }

    private LayerJets top() {
        return layers[layers.length - 1];
    }

    public double phi(int point) {
        int output = shape.weights(layers.length);
        double sum = weights.values[output + shape.width()];
        for (int j = 0; j < shape.width(); j++) {
            sum += weights.values[output + j] * top().h[point * channels * shape.width() + j];
        }
        return sum;
    }

    /** 1 + ∂∂̄φ: the metric, in a frame that is orthonormal for the reference metric. */
    public Hermitian metric(int point) {
        double[] metric = new double[dimension * dimension];
        Arrays.fill(metric, 0, dimension, 1);
        for (LayerJets layer : layers) {
            layer.addHessian(point, metric);
        }
        int size = shape.inputs();
        int row = point * weights.paddedFanIn(0);
        for (int c = 0; c < dimension * dimension; c++) {
            float sum = 0;
            for (int i = 0, from = (channels + c) * size; i < size; i++) {
                sum += phiByInput[row + i] * points[point][from + i];
            }
            metric[c] += sum;
        }
        return new Hermitian(metric);
    }

    /** Prepares the gradient of tr(G ∂∂̄φ) at each point. */
    public void backward(IntFunction<Hermitian> cotangents) {
        for (int p = 0; p < count; p++) {
            setCotangent(p, cotangents.apply(p));
        }
        int width = shape.width();
        for (int l = 0; l < layers.length; l++) {
            Products.set(
                    count,
                    width,
                    shape.fanIn(l),
                    laplaciansBelow(l),
                    weights.values,
                    shape.weights(l),
                    layers[l].laplacianA);
            for (int p = 0; p < count; p++) {
                layers[l].pushLaplacian(p, forms);
            }
        }
        // The top layer's h̄ stays zero: the objective reads only its Laplacian.
        for (int l = layers.length - 1; l >= 0; l--) {
            for (int p = 0; p < count; p++) {
                layers[l].backward(p);
            }
            if (l > 0) {
                Products.set(
                        count * channels, width, width, layers[l].aBar, weights.transposed[l], 0, layers[l - 1].hBar);
            }
        }
    }

    private void setCotangent(int point, Hermitian g) {
        int axes = 2 * dimension;
        for (int a = 0; a < dimension; a++) {
            for (int b = 0; b < dimension; b++) {
                Complex entry = g.at(a, b);
                int corner = (point * axes + 2 * a) * axes + 2 * b;
                forms[corner] = (float) entry.re();
                forms[corner + 1] = (float) -entry.im();
                forms[corner + axes] = (float) entry.im();
                forms[corner + axes + 1] = (float) entry.re();
            }
        }
        int size = shape.inputs();
        Arrays.fill(inputLaplacians, point * size, (point + 1) * size, 0);
        for (int c = 0; c < dimension * dimension; c++) {
            float factor = (float) g.component(c) * (c < dimension ? 1 : 2);
            for (int i = 0, from = (channels + c) * size; i < size; i++) {
                inputLaplacians[point * size + i] += factor * points[point][from + i];
            }
        }
    }

    /** Adds the gradient by the parameters, summed over some of the points, to a vector that begins at an offset. */
    public void addGradient(int from, int to, float[] gradient, int offset) {
        int width = shape.width();
        addDenseGradients(from, to, gradient, offset);
        for (int l = 0; l < layers.length; l++) {
            int fanIn = shape.fanIn(l);
            Products.add(
                    fanIn,
                    width,
                    to - from,
                    laplaciansBelow(l),
                    from * fanIn,
                    1,
                    fanIn,
                    layers[l].phiByA,
                    from * width,
                    gradient,
                    offset + shape.weights(l));
        }
        Products.add(
                1,
                width,
                to - from,
                ones,
                0,
                0,
                1,
                top().laplacianH,
                from * width,
                gradient,
                offset + shape.weights(layers.length));
    }

    private void addDenseGradients(int from, int to, float[] gradient, int offset) {
        int width = shape.width();
        for (int l = 0; l < layers.length; l++) {
            int fanIn = shape.fanIn(l);
            float[] aBar = layers[l].aBar;
            Products.add(
                    fanIn,
                    width,
                    (to - from) * channels,
                    below(l),
                    from * channels * fanIn,
                    1,
                    fanIn,
                    aBar,
                    from * channels * width,
                    gradient,
                    offset + shape.weights(l));
            for (int p = from, biases = offset + shape.biases(l); p < to; p++) {
                for (int j = 0, row = p * channels * width; j < width; j++) {
                    gradient[biases + j] += aBar[row + j];
                }
            }
        }
    }

    /** After a forward pass of values: adds the gradient of Σ factor · φ. */
    public void addValueGradient(float[] factors, float[] gradient) {
        for (int p = 0; p < count; p++) {
            for (LayerJets layer : layers) {
                layer.backwardScaled(p, factors[p]);
            }
            gradient[shape.biases(layers.length)] += factors[p];
        }
        addDenseGradients(0, count, gradient, 0);
        Products.add(1, shape.width(), count, factors, 0, 0, 1, top().h, 0, gradient, shape.weights(layers.length));
    }
}
