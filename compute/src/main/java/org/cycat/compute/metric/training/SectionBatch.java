package org.cycat.compute.metric.training;

import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.function.Function;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;
import org.bytedeco.javacpp.FloatPointer;
import org.bytedeco.openblas.global.openblas;
import org.cycat.compute.metric.calculus.Complex;
import org.cycat.compute.metric.geometry.Chart;
import org.cycat.compute.metric.geometry.Frame;
import org.cycat.compute.metric.geometry.Geometry;
import org.cycat.compute.metric.geometry.Sections;
import org.cycat.compute.metric.sampling.Sample;

/** One thread’s share of a step. For each of its points it holds the vectors Ls and L∂ₐs made orthonormal in that order: q₀, q₁, …, qₙ. */
final class SectionBatch implements AutoCloseable {

    private static final VectorSpecies<Float> SPECIES = FloatVector.SPECIES_PREFERRED;

    private final Geometry geometry;
    private final Sections sections;

    /** The floats of one vector. */
    private final int length;

    private final FloatPointer vectors;
    private final FloatPointer scaled;
    private final FloatBuffer vectorEntries;
    private final FloatBuffer scaledEntries;

    /** The lower triangle of a Hermitian matrix X, to which projectors are added. */
    final FloatPointer sum;

    private int count;
    private int perPoint;

    SectionBatch(Geometry geometry, Sections sections, int capacity) {

        this.geometry = geometry;
        this.sections = sections;
        length = 2 * sections.size();
        vectors = new FloatPointer((long) capacity * (geometry.dimension() + 1) * length);
        scaled = new FloatPointer(vectors.capacity());
        sum = new FloatPointer((long) length * sections.size()).zero();
        vectorEntries = vectors.asBuffer();
        scaledEntries = scaled.asBuffer();
    }

    /** Takes a batch, and returns ln(det g/|Ω|²) at each point, for the potential ln‖Ls‖². */
    double[] forward(TriangularFactor factor, Sample points) {
        return forward(factor, points, z -> new Chart(geometry, z).frame());
    }

    /** Takes a batch, but finds q₀ alone. */
    void forwardValues(TriangularFactor factor, Sample points) {
        forward(factor, points, Frame::stationary);
    }

    private double[] forward(TriangularFactor factor, Sample points, Function<Complex[], Frame> frameAt) {
        count = points.size();
        double[] logRatios = new double[count];
        float[] single = new float[length];
        for (int p = 0; p < count; p++) {
            Frame frame = frameAt.apply(points.point(p));
            logRatios[p] = -Math.log(frame.omega().norm());
            double[][] values = sections.at(frame);
            perPoint = values.length;
            for (int v = 0; v < perPoint; v++) {
                for (int k = 0; k < length; k++) {
                    // Subnormal numbers slow every product down.
                    single[k] = Math.abs(values[v][k]) < 1e-15 ? 0 : (float) values[v][k];
                }
                vectorEntries.put((p * perPoint + v) * length, single);
            }
        }
        factor.apply(vectors, count * perPoint);
        // Each vector is followed by i times itself, which makes the complex products real ones.
        float[][] q = new float[2 * perPoint][SPECIES.loopBound(length + SPECIES.length() - 1)];
        Arrays.setAll(logRatios, p -> logRatios[p] + orthonormalize(p, q));
        return logRatios;
    }

    /** Gram–Schmidt. Returns ln det g, which is ∏ₐ‖qₐ‖²/‖q₀‖² before the vectors are scaled. */
    private double orthonormalize(int point, float[][] q) {
        double logDeterminant = 0;
        for (int v = 0; v < perPoint; v++) {
            float[] vector = q[2 * v];
            vectorEntries.get((point * perPoint + v) * length, vector, 0, length);
            for (int u = 0; u < 2 * v; u++) {
                float overlap = dot(vector, q[u]);
                float[] unit = q[u];
                for (int k = 0; k < vector.length; k++) {
                    vector[k] -= overlap * unit[k];
                }
            }
            float norm = dot(vector, vector);
            logDeterminant += (v == 0 ? 1 - perPoint : 1) * Math.log(norm);
            scale(vector, (float) (1 / Math.sqrt(norm)));
            vectorEntries.put((point * perPoint + v) * length, vector, 0, length);
            float[] turned = q[2 * v + 1];
            for (int k = 0; v + 1 < perPoint && k < length; k += 2) {
                turned[k] = -vector[k + 1];
                turned[k + 1] = vector[k];
            }
        }
        return logDeterminant;
    }

    private static float dot(float[] x, float[] y) {
        FloatVector sum = FloatVector.zero(SPECIES);
        for (int k = 0; k < x.length; k += SPECIES.length()) {
            sum = FloatVector.fromArray(SPECIES, x, k).fma(FloatVector.fromArray(SPECIES, y, k), sum);
        }
        return sum.reduceLanes(VectorOperators.ADD);
    }

    private static void scale(float[] vector, float factor) {
        for (int k = 0; k < vector.length; k++) {
            vector[k] *= factor;
        }
    }

    /** The coefficient of qᵥqᵥ† at a point. */
    interface Coefficients {
        double at(int point, int vector);
    }

    /** Adds that combination of projectors to X. The BLAS takes the terms of each sign in one call. */
    void addProjectors(Coefficients coefficients) {
        float[] vector = new float[length];
        int positive = 0;
        for (int k = 0, last = count * perPoint; k < count * perPoint; k++) {
            double coefficient = coefficients.at(k / perPoint, k % perPoint);
            vectorEntries.get(k * length, vector);
            scale(vector, (float) Math.sqrt(Math.abs(coefficient)));
            scaledEntries.put((coefficient > 0 ? positive++ : --last) * length, vector);
        }
        add(1, 0, positive);
        add(-1, positive, count * perPoint);
    }

    private void add(int sign, int from, int to) {
        int size = sections.size();
        openblas.cblas_cherk(
                openblas.CblasColMajor,
                openblas.CblasLower,
                openblas.CblasNoTrans,
                size,
                to - from,
                sign,
                scaled.getPointer((long) from * length),
                size,
                1,
                sum,
                size);
    }

    /** Moves another's X into this one. */
    void collect(SectionBatch other) {
        openblas.cblas_saxpy(length * sections.size(), 1, other.sum, 1, sum, 1);
        other.sum.zero();
    }

    @Override
    public void close() {
        vectors.close();
        scaled.close();
        sum.close();
    }
}
