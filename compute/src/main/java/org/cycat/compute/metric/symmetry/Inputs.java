package org.cycat.compute.metric.symmetry;

import java.util.List;
import java.util.stream.Stream;
import org.cycat.compute.metric.calculus.Complex;
import org.cycat.compute.metric.calculus.ComplexJet;
import org.cycat.compute.metric.calculus.Jet;
import org.cycat.compute.metric.geometry.Frame;
import org.cycat.compute.metric.geometry.Geometry;
import org.cycat.compute.metric.geometry.ReferenceMetric;

/** Everything before the first trainable layer: the canonicalization layers, then a program of features. */
public record Inputs(ReferenceMetric reference, LayerStack stack, Program program) {
    /** The inputs of the paper's models, over the Fubini–Study metric. */
    public static Inputs ofLayers(Geometry geometry, List<Layer> layers) {
        return new Inputs(
                ReferenceMetric.standard(geometry),
                LayerStack.of(geometry, layers),
                layers.contains(Layer.SPECTRAL)
                        ? ProgramBuilder.spectral(geometry.ambient())
                        : ProgramBuilder.coordinates(geometry.ambient()));
    }

    public Geometry geometry() {
        return reference.geometry();
    }

    public int size() {
        return program.outputs().size();
    }

    /** Whether the inputs depend on the patch, so that only the transition loss can make φ a function. */
    public boolean dependsOnPatch() {
        return program.steps().isEmpty() && !stack.names().contains(Layer.HOM);
    }

    /** The inputs near a point. The radii are the reference potentials in this frame. */
    public Jet[] at(Frame frame, Jet[] radii) {
        ComplexJet[] z = frame.coordinates();
        return program.run(stack.apply(z, z), radii);
    }

    /** The same on the smooth branch that a nearby point lies on. */
    public Jet[] at(Frame frame, Jet[] radii, Complex[] anchor) {
        return program.run(stack.apply(frame.coordinates(), LayerStack.constants(anchor)), radii);
    }

    /** The values for these very coordinates, whichever patch they are in. */
    public double[] values(Complex[] coordinates) {
        Frame frame = Frame.stationary(coordinates);
        return Stream.of(at(frame, reference.radii(frame)))
                .mapToDouble(Jet::value)
                .toArray();
    }
}
