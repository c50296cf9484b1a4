package org.cycat.compute.metric.dl4j;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.function.Function;
import org.cycat.compute.metric.calculus.Complex;
import org.cycat.compute.metric.geometry.Geometry;
import org.cycat.compute.metric.geometry.GeometryFile;
import org.cycat.compute.metric.geometry.Potential;
import org.cycat.compute.metric.geometry.ReferenceMetric;
import org.cycat.compute.metric.geometry.SectionPotential;
import org.cycat.compute.metric.geometry.Sections;
import org.cycat.compute.metric.symmetry.Inputs;
import org.cycat.compute.metric.symmetry.LayerStack;
import org.cycat.compute.metric.symmetry.Program;
import org.nd4j.shade.jackson.annotation.JsonCreator;
import org.nd4j.shade.jackson.annotation.JsonProperty;

/** Runs a {@link Program}: the spectral layer, the invariants of the recipe best, or an algebraic potential. */
public final class FeatureLayer extends PointLayer {
    private static final long serialVersionUID = 1L;
    private static final ObjectMapper JSON = new ObjectMapper();

    @SuppressWarnings("ArrayRecordComponent") // Never compared, and too long to box.
    private record Definition(
            String geometry,
            List<Potential> potentials,
            List<Program.Step> steps,
            List<Integer> outputs,
            List<List<Integer>> sections,
            float[] matrix) {}

    /** As text, since the Jackson inside DL4J does not know records. */
    @JsonProperty
    private final String definition;

    @JsonCreator
    FeatureLayer(@JsonProperty("definition") String definition) {
        this.definition = definition;
    }

    static FeatureLayer of(Inputs inputs) {
        SectionPotential potential = inputs.sections();
        return new FeatureLayer(JSON.valueToTree(new Definition(
                        inputs.geometry().text(),
                        inputs.reference().potentials(),
                        inputs.program().steps(),
                        inputs.program().outputs(),
                        potential == null ? List.of() : potential.sections().exponents(),
                        potential == null ? new float[0] : potential.packed()))
                .toString());
    }

    private Definition read() {
        try {
            return JSON.readValue(definition, Definition.class);
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    Function<Complex[], double[]> function() {
        Definition read = read();
        Geometry geometry = GeometryFile.parse(read.geometry());
        return new Inputs(
                        new ReferenceMetric(geometry, read.potentials()),
                        LayerStack.of(geometry, List.of()),
                        new Program(geometry.ambient(), read.steps(), read.outputs()),
                        read.sections().isEmpty()
                                ? null
                                : new SectionPotential(
                                        new Sections(geometry.ambient(), read.sections()), read.matrix()))::values;
    }

    @Override
    int outputs() {
        Definition read = read();
        return read.outputs().size() + (read.sections().isEmpty() ? 0 : 1);
    }
}
