package org.cycat.compute.metric.dl4j;

import java.util.Collection;
import java.util.function.Function;
import java.util.stream.Stream;
import org.cycat.compute.metric.calculus.Complex;
import org.cycat.compute.metric.calculus.Vectors;
import org.deeplearning4j.nn.api.Layer;
import org.deeplearning4j.nn.conf.InputPreProcessor;
import org.deeplearning4j.nn.conf.NeuralNetConfiguration;
import org.deeplearning4j.nn.conf.inputs.InputType;
import org.deeplearning4j.nn.conf.layers.NoParamLayer;
import org.deeplearning4j.nn.conf.memory.LayerMemoryReport;
import org.deeplearning4j.nn.gradient.DefaultGradient;
import org.deeplearning4j.nn.gradient.Gradient;
import org.deeplearning4j.nn.layers.AbstractLayer;
import org.deeplearning4j.nn.workspace.ArrayType;
import org.deeplearning4j.nn.workspace.LayerWorkspaceMgr;
import org.deeplearning4j.optimize.api.TrainingListener;
import org.jspecify.annotations.Nullable;
import org.nd4j.common.primitives.Pair;
import org.nd4j.linalg.api.buffer.DataType;
import org.nd4j.linalg.api.ndarray.INDArray;
import org.nd4j.linalg.factory.Nd4j;

/** A layer without parameters whose rows of input are points: the real parts of the coordinates, then the imaginary parts. */
public abstract class PointLayer extends NoParamLayer {
    private static final long serialVersionUID = 1L;

    /** What it makes of one point, in double precision. */
    abstract Function<Complex[], double[]> function();

    abstract int outputs();

    @Override
    public final Layer instantiate(
            NeuralNetConfiguration configuration,
            Collection<TrainingListener> listeners,
            int index,
            INDArray parameters,
            boolean initialize,
            DataType type) {
        Instance layer = new Instance(configuration, type, function());
        layer.setIndex(index);
        return layer;
    }

    @Override
    public final InputType getOutputType(int index, InputType input) {
        return InputType.feedForward(outputs());
    }

    @Override
    public final @Nullable InputPreProcessor getPreProcessorForInputType(InputType input) {
        return null;
    }

    @Override
    public final LayerMemoryReport getMemoryReport(InputType input) {
        return new LayerMemoryReport.Builder(layerName, getClass(), input, getOutputType(0, input))
                .standardMemory(0, 0)
                .workingMemory(0, 0, 0, 0)
                .cacheMemory(0, 0)
                .build();
    }

    private static final class Instance extends AbstractLayer<PointLayer> {
        private static final long serialVersionUID = 1L;

        private final transient Function<Complex[], double[]> function;

        Instance(NeuralNetConfiguration configuration, DataType type, Function<Complex[], double[]> function) {
            super(configuration, type);
            this.function = function;
        }

        @Override
        public INDArray activate(boolean training, LayerWorkspaceMgr workspaces) {
            double[][] rows = Stream.of(input.toDoubleMatrix())
                    .parallel()
                    .map(row -> function.apply(Vectors.fromParts(row, 0, row.length / 2)))
                    .toArray(double[][]::new);
            return workspaces.dup(ArrayType.ACTIVATIONS, Nd4j.createFromArray(rows));
        }

        /** The layers above can be fitted. Derivatives by the coordinates come from jets, and here are not numbers. */
        @Override
        public Pair<Gradient, INDArray> backpropGradient(INDArray epsilon, LayerWorkspaceMgr workspaces) {
            return new Pair<>(
                    new DefaultGradient(),
                    workspaces.dup(ArrayType.ACTIVATION_GRAD, input).assign(Double.NaN));
        }

        @Override
        public boolean isPretrainLayer() {
            return false;
        }

        @Override
        public void clearNoiseWeightParams() {}
    }
}
