package org.cycat.compute.metric.dl4j;

import java.util.List;
import java.util.function.Function;
import org.cycat.compute.metric.calculus.Complex;
import org.cycat.compute.metric.calculus.Vectors;
import org.cycat.compute.metric.geometry.GeometryFile;
import org.cycat.compute.metric.symmetry.Layer;
import org.cycat.compute.metric.symmetry.LayerStack;
import org.nd4j.shade.jackson.annotation.JsonCreator;
import org.nd4j.shade.jackson.annotation.JsonProperty;

/** Sets the largest coordinate of each factor to 1, and then applies a recipe's {@link LayerStack}. */
public final class CanonicalizationLayer extends PointLayer {
    private static final long serialVersionUID = 1L;

    @JsonProperty
    private final String geometry;

    @JsonProperty
    private final List<Layer> layers;

    /** The geometry is the text of its file. */
    @JsonCreator
    CanonicalizationLayer(@JsonProperty("geometry") String geometry, @JsonProperty("layers") List<Layer> layers) {
        this.geometry = geometry;
        this.layers = List.copyOf(layers);
    }

    @Override
    Function<Complex[], double[]> function() {
        LayerStack stack = LayerStack.of(GeometryFile.parse(geometry), layers);
        return point -> {
            double[] parts = new double[2 * point.length];
            Vectors.toParts(stack.representative(point), parts, 0);
            return parts;
        };
    }

    @Override
    int outputs() {
        return 2 * GeometryFile.parse(geometry).ambient().size();
    }
}
