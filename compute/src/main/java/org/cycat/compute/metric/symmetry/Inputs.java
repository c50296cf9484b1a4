package org.cycat.compute.metric.symmetry;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.cycat.compute.metric.calculus.Complex;
import org.cycat.compute.metric.calculus.ComplexJet;
import org.cycat.compute.metric.calculus.Jet;
import org.cycat.compute.metric.geometry.Frame;
import org.cycat.compute.metric.geometry.Geometry;
import org.cycat.compute.metric.geometry.ReferenceMetric;
import org.cycat.compute.metric.geometry.SectionPotential;
import org.jspecify.annotations.Nullable;

/** Everything before the first trainable layer: the canonicalization layers, then a program of features.
 *
 * @param sections gives one more input, the last
 */
public record Inputs(
        ReferenceMetric reference,
        LayerStack stack,
        Program program,
        @Nullable SectionPotential sections) {
    public Inputs(ReferenceMetric reference, LayerStack stack, Program program) {
        this(reference, stack, program, null);
    }

    /** Just that one input, over the Fubini–Study metric. */
    public static Inputs of(Geometry geometry, SectionPotential sections) {
        return new Inputs(
                ReferenceMetric.standard(geometry),
                LayerStack.of(geometry, List.of()),
                new Program(geometry.ambient(), List.of(), List.of()),
                sections);
    }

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
        return program.outputs().size() + (sections == null ? 0 : 1);
    }

    /** Whether the inputs depend on the patch, so that only the transition loss can make φ a function. */
    public boolean dependsOnPatch() {
        return sections == null && program.steps().isEmpty() && !stack.names().contains(Layer.HOM);
    }

    /** The inputs near a point. The radii are the reference potentials in this frame. */
    public Jet[] at(Frame frame, Jet[] radii) {
        ComplexJet[] z = frame.coordinates();
        return at(frame, radii, z, z);
    }

    /** The same on the smooth branch that a nearby point lies on. */
    public Jet[] at(Frame frame, Jet[] radii, Complex[] anchor) {
        return at(frame, radii, frame.coordinates(), LayerStack.constants(anchor));
    }

    private Jet[] at(Frame frame, Jet[] radii, ComplexJet[] z, ComplexJet[] anchor) {
        Jet[] features = program.run(stack.apply(z, anchor), radii);
        if (sections == null) {
            return features;
        }
        Jet[] all = Arrays.copyOf(features, features.length + 1);
        all[features.length] = sections.phi(geometry(), frame, radii);
        return all;
    }

    /** The values for these very coordinates, whichever patch they are in. */
    public double[] values(Complex[] coordinates) {
        Frame frame = Frame.stationary(coordinates);
        return Stream.of(at(frame, reference.radii(frame)))
                .mapToDouble(Jet::value)
                .toArray();
    }
}
