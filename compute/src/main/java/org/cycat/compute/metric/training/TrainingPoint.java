package org.cycat.compute.metric.training;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.cycat.compute.metric.calculus.Complex;
import org.cycat.compute.metric.calculus.Hermitian;
import org.cycat.compute.metric.calculus.Jet;
import org.cycat.compute.metric.geometry.Frame;
import org.cycat.compute.metric.network.JetPass;
import org.cycat.compute.metric.sampling.Sample;
import org.cycat.compute.metric.symmetry.Inputs;
import org.jspecify.annotations.Nullable;

/**
 * A point as training needs it, in a frame that is orthonormal for the reference metric. The inputs have no parameters,
 * so their jets are computed once.
 */
final class TrainingPoint {
    final float[] jets;
    final double weight;

    /** det g_ref/|Ω|². */
    final double referenceRatio;

    /** How sharply the inputs vary here, which is roughly how much a change of the network changes g. */
    final double leverage;

    /** The Kähler form of each factor. */
    final Hermitian[] forms;

    private TrainingPoint(Inputs inputs, Frame frame, Complex @Nullable [] anchor, double weight) {
        Jet[] radii = inputs.reference().radii(frame);
        jets = JetPass.pack(anchor == null ? inputs.at(frame, radii) : inputs.at(frame, radii, anchor));
        this.weight = weight;
        double sum = 0;
        for (int k = Jet.firstOfHessian(frame.dimension()) * inputs.size(); k < jets.length; k++) {
            sum += (double) jets[k] * jets[k];
        }
        leverage = sum;
        referenceRatio = 1 / frame.omega().norm();
        forms = new Hermitian[radii.length];
        Arrays.setAll(forms, r -> radii[r].hessian().times(1 / Math.PI));
    }

    static List<TrainingPoint> of(Inputs inputs, Sample sample) {
        return IntStream.range(0, sample.size())
                .parallel()
                .mapToObj(i -> new TrainingPoint(
                        inputs, inputs.reference().orthonormalFrame(sample.point(i)), null, sample.weight(i)))
                .toList();
    }

    /** A point of a stencil, on the branch of its centre. */
    static TrainingPoint near(Inputs inputs, Frame frame, Complex[] centre) {
        return new TrainingPoint(
                inputs, frame.inBasis(inputs.reference().at(frame).orthonormalBasis()), centre, 1);
    }

    static long bytes(Inputs inputs) {
        return (long) Float.BYTES * Jet.channels(inputs.geometry().dimension()) * inputs.size()
                + 100
                + 110L * inputs.geometry().ambient().factors();
    }
}
