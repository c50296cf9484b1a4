package org.cycat.compute.metric.geometry;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.cycat.compute.metric.calculus.Complex;
import org.cycat.compute.metric.calculus.Hermitian;
import org.cycat.compute.metric.calculus.Jet;

/** The metric that φ corrects: ∂∂̄ Σ (tᵣ/π)Kᵣ, with tᵣ the Kähler moduli and Kᵣ a potential for each factor. */
public record ReferenceMetric(Geometry geometry, List<Potential> potentials) {
    public ReferenceMetric {
        potentials = List.copyOf(potentials);
    }

    /** Fubini–Study, or its orbifold form. */
    public static ReferenceMetric standard(Geometry geometry) {
        return new ReferenceMetric(
                geometry,
                IntStream.range(0, geometry.ambient().factors())
                        .mapToObj(r -> Potential.standard(geometry.ambient(), r))
                        .toList());
    }

    /** Each Kᵣ. */
    public Jet[] radii(Frame frame) {
        Jet[] radii = new Jet[potentials.size()];
        Arrays.setAll(radii, r -> potentials.get(r).at(frame));
        return radii;
    }

    /** Σ (tᵣ/π)Kᵣ. */
    public Jet potential(Jet[] radii) {
        double[] sum = new double[radii[0].channels()];
        for (int r = 0; r < radii.length; r++) {
            radii[r].addTo(sum, geometry.moduli().get(r) / Math.PI);
        }
        return new Jet(sum);
    }

    public Hermitian at(Frame frame) {
        return potential(radii(frame)).hessian();
    }

    /** A frame at the point in which this metric is the identity. */
    public Frame orthonormalFrame(Complex[] point) {
        Frame frame = new Chart(geometry, point).frame();
        return frame.inBasis(at(frame).orthonormalBasis());
    }
}
