package org.cycat.compute.metric.network;

import static org.cycat.compute.metric.network.Products.LANES;
import static org.cycat.compute.metric.network.Products.SPECIES;

import java.util.Arrays;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorOperators;
import org.cycat.compute.metric.calculus.Hermitian;
import org.cycat.compute.metric.calculus.Jet;

/**
 * The element-wise half of a {@link JetPass}, for one hidden layer h = σ(a). Every array has one row of neurons for each
 * point, or for each channel of each point. Δ is the Laplacian tr(G ∂∂̄) of the point's cotangent G.
 */
final class LayerJets {

    /** Beyond this, tanh is ±1 in single precision. */
    private static final float SATURATION = 9;

    private final int width;
    private final int dimension;
    private final int channels;
    private final Activation activation;

    /** By channel: a, h, and the derivatives of the objective by them. */
    final float[] a;

    final float[] h;
    final float[] aBar;
    final float[] hBar;

    /** ∂φ/∂h and ∂φ/∂a, which are also the derivatives of the objective by Δh and Δa. */
    final float[] phiByH;

    final float[] phiByA;
    final float[] laplacianA;
    final float[] laplacianH;

    /** σ′, σ″ and σ‴. */
    private final float[] first;

    private final float[] second;
    private final float[] third;

    /** G·∂a, by channel, and ∂̄a·G·∂a. */
    private final float[] raised;

    private final float[] squares;

    LayerJets(Architecture architecture, int dimension) {
        this.dimension = dimension;
        channels = Jet.firstOfHessian(dimension);
        width = architecture.width();
        activation = architecture.activation();
        int size = JetPass.POINTS * width;
        a = new float[channels * size];
        h = new float[channels * size];
        aBar = new float[channels * size];
        hBar = new float[channels * size];
        raised = new float[channels * size];
        phiByH = new float[size];
        phiByA = new float[size];
        laplacianA = new float[size];
        laplacianH = new float[size];
        first = new float[size];
        second = new float[size];
        third = new float[size];
        squares = new float[size];
    }

    /** Adds the biases, then h = σ(a) and ∂h = σ′∂a. */
    void activate(int point, float[] parameters, int biases) {
        int row = point * width;
        int jets = row * channels;
        hyperbolicTangent(row, jets, parameters, biases);
        if (activation == Activation.TANH) {
            tanhDerivatives(row, jets);
        } else {
            geluDerivatives(row, jets);
        }
        for (int c = 1; c < channels; c++) {
            multiply(first, row, a, jets + c * width, h, jets + c * width);
        }
    }

    /** Leaves it in {@code first}. Lambert's continued fraction gives tanh(x/4) = p/q, which is then doubled twice. */
    private void hyperbolicTangent(int row, int jets, float[] parameters, int biases) {
        float scale = activation == Activation.TANH ? 1 : (float) Activation.GELU_SLOPE / 2;
        for (int j = 0; j < width; j += LANES) {
            FloatVector sum = FloatVector.fromArray(SPECIES, a, jets + j)
                    .add(FloatVector.fromArray(SPECIES, parameters, biases + j));
            sum.intoArray(a, jets + j);
            FloatVector x = sum.mul(scale / 4).min(SATURATION / 4).max(-SATURATION / 4);
            FloatVector square = x.mul(x);
            FloatVector p = square.add(378)
                    .mul(square)
                    .add(17325)
                    .mul(square)
                    .add(135135)
                    .mul(x);
            FloatVector q =
                    square.mul(28).add(3150).mul(square).add(62370).mul(square).add(135135);
            FloatVector halfP = p.mul(q).mul(2);
            FloatVector halfQ = p.mul(p).add(q.mul(q));
            halfP.mul(halfQ).mul(2).div(halfP.mul(halfP).add(halfQ.mul(halfQ))).intoArray(first, row + j);
        }
    }

    private void tanhDerivatives(int row, int jets) {
        for (int j = 0; j < width; j += LANES) {
            FloatVector t = FloatVector.fromArray(SPECIES, first, row + j);
            FloatVector slope = t.mul(t).neg().add(1);
            t.intoArray(h, jets + j);
            slope.intoArray(first, row + j);
            slope.mul(t).mul(-2).intoArray(second, row + j);
            slope.mul(-6).add(4).mul(slope).intoArray(third, row + j);
        }
    }

    /** σ = x·s, where the logistic factor s = (1 + t)/2 has s′ = k(1 − t²)/4 and s″ = −kts′. */
    private void geluDerivatives(int row, int jets) {
        float k = (float) Activation.GELU_SLOPE;
        for (int j = 0; j < width; j += LANES) {
            FloatVector x = FloatVector.fromArray(SPECIES, a, jets + j);
            FloatVector t = FloatVector.fromArray(SPECIES, first, row + j);
            FloatVector s0 = t.add(1).mul(0.5f);
            FloatVector s1 = t.mul(t).sub(1).mul(-k / 4);
            FloatVector s2 = t.mul(s1).mul(-k);
            FloatVector s3 = s1.mul(s1).mul(2).add(t.mul(s2)).mul(-k);
            x.mul(s0).intoArray(h, jets + j);
            x.fma(s1, s0).intoArray(first, row + j);
            x.fma(s2, s1.mul(2)).intoArray(second, row + j);
            x.fma(s3, s2.mul(3)).intoArray(third, row + j);
        }
    }

    private void multiply(float[] x, int xStart, float[] y, int yStart, float[] product, int start) {
        for (int j = 0; j < width; j += LANES) {
            FloatVector.fromArray(SPECIES, x, xStart + j)
                    .mul(FloatVector.fromArray(SPECIES, y, yStart + j))
                    .intoArray(product, start + j);
        }
    }

    /** ∂φ/∂a from ∂φ/∂h. */
    void pullBack(int point) {
        multiply(first, point * width, phiByH, point * width, phiByA, point * width);
    }

    /** Adds this layer's part of ∂∂̄φ, the sum over neurons of (∂φ/∂h) σ″ ∂a ∂̄a. */
    void addHessian(int point, double[] hessian) {
        // Each axis with the next, which on a threefold gives every entry once; then with those further on.
        for (int shift = 1; shift == 1 || 2 * shift <= dimension; shift++) {
            for (int u = 0; u < (shift > 1 && 2 * shift == dimension ? shift : dimension); u++) {
                addEntries(point, u, u + shift < dimension ? u + shift : u + shift - dimension, shift == 1, hessian);
            }
        }
    }

    /** The entry of two axes, unless it was met the other way round, and perhaps the diagonal entry of the first. */
    private void addEntries(int point, int one, int other, boolean withDiagonal, double[] hessian) {
        int row = point * width;
        int u = (point * channels + 1 + 2 * one) * width;
        int v = (point * channels + 1 + 2 * other) * width;
        FloatVector norm = FloatVector.zero(SPECIES);
        FloatVector re = norm;
        FloatVector im = norm;
        for (int j = 0; j < width; j += LANES) {
            FloatVector weight = FloatVector.fromArray(SPECIES, phiByH, row + j)
                    .mul(FloatVector.fromArray(SPECIES, second, row + j));
            FloatVector uRe = FloatVector.fromArray(SPECIES, a, u + j);
            FloatVector uIm = FloatVector.fromArray(SPECIES, a, u + width + j);
            FloatVector vRe = FloatVector.fromArray(SPECIES, a, v + j);
            FloatVector vIm = FloatVector.fromArray(SPECIES, a, v + width + j);
            norm = uRe.fma(uRe, uIm.mul(uIm)).fma(weight, norm);
            re = uRe.fma(vRe, uIm.mul(vIm)).fma(weight, re);
            im = uIm.mul(vRe).sub(uRe.mul(vIm)).fma(weight, im);
        }
        if (withDiagonal) {
            hessian[one] += norm.reduceLanes(VectorOperators.ADD);
        }
        if (one < other || dimension > 2) {
            int entry = Hermitian.place(dimension, one, other);
            hessian[entry] += re.reduceLanes(VectorOperators.ADD);
            hessian[entry + 1] += (one < other ? 1 : -1) * im.reduceLanes(VectorOperators.ADD);
        }
    }

    /** Δh = σ′Δa + σ″ ∂̄a·G·∂a. The form holds each point's G as a real 2n×2n matrix. */
    void pushLaplacian(int point, float[] forms) {
        int row = point * width;
        int gradient = (point * channels + 1) * width;
        int axes = 2 * dimension;
        Arrays.fill(raised, gradient, gradient + axes * width, 0);
        Products.add(axes, width, axes, forms, point * axes * axes, axes, 1, a, gradient, raised, gradient);
        contract(raised, gradient, squares, row);
        for (int j = row; j < row + width; j += LANES) {
            FloatVector.fromArray(SPECIES, first, j)
                    .mul(FloatVector.fromArray(SPECIES, laplacianA, j))
                    .add(FloatVector.fromArray(SPECIES, second, j).mul(FloatVector.fromArray(SPECIES, squares, j)))
                    .intoArray(laplacianH, j);
        }
    }

    /** For each neuron, the sum over the gradient's channels of x · ∂a. */
    private void contract(float[] x, int gradient, float[] result, int start) {
        for (int j = 0; j < width; j += LANES) {
            FloatVector sum = FloatVector.zero(SPECIES);
            for (int c = 0; c < 2 * dimension; c++) {
                int k = gradient + c * width + j;
                sum = FloatVector.fromArray(SPECIES, x, k).fma(FloatVector.fromArray(SPECIES, a, k), sum);
            }
            sum.intoArray(result, start + j);
        }
    }

    /** The adjoint of {@link #activate} and {@link #pushLaplacian}: ā from h̄. */
    void backward(int point) {
        int row = point * width;
        int jets = row * channels;
        contract(hBar, jets + width, aBar, jets);
        backwardValue(row, jets);
        for (int c = 1; c < channels; c++) {
            backwardGradient(row, jets + c * width);
        }
    }

    private void backwardValue(int row, int jets) {
        for (int j = 0; j < width; j += LANES) {
            FloatVector curvature = FloatVector.fromArray(SPECIES, second, row + j);
            FloatVector throughLaplacian = FloatVector.fromArray(SPECIES, third, row + j)
                    .fma(
                            FloatVector.fromArray(SPECIES, squares, row + j),
                            curvature.mul(FloatVector.fromArray(SPECIES, laplacianA, row + j)))
                    .mul(FloatVector.fromArray(SPECIES, phiByH, row + j));
            FloatVector.fromArray(SPECIES, first, row + j)
                    .fma(
                            FloatVector.fromArray(SPECIES, hBar, jets + j),
                            curvature.fma(FloatVector.fromArray(SPECIES, aBar, jets + j), throughLaplacian))
                    .intoArray(aBar, jets + j);
        }
    }

    private void backwardGradient(int row, int channel) {
        for (int j = 0; j < width; j += LANES) {
            FloatVector throughLaplacian = FloatVector.fromArray(SPECIES, phiByH, row + j)
                    .mul(FloatVector.fromArray(SPECIES, second, row + j))
                    .mul(FloatVector.fromArray(SPECIES, raised, channel + j));
            FloatVector.fromArray(SPECIES, first, row + j)
                    .fma(FloatVector.fromArray(SPECIES, hBar, channel + j), throughLaplacian.add(throughLaplacian))
                    .intoArray(aBar, channel + j);
        }
    }

    /** For a pass of values alone: ā = factor · ∂φ/∂a. */
    void backwardScaled(int point, float factor) {
        for (int j = point * width; j < (point + 1) * width; j += LANES) {
            FloatVector.fromArray(SPECIES, phiByA, j).mul(factor).intoArray(aBar, j);
        }
    }
}
