package org.cycat.compute.metric.dl4j;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import org.cycat.compute.metric.network.AdamState;
import org.cycat.compute.metric.network.AdamUpdater;
import org.cycat.compute.metric.network.Architecture;
import org.cycat.compute.metric.network.Network;
import org.cycat.compute.metric.network.PhiModel;
import org.deeplearning4j.nn.conf.NeuralNetConfiguration;
import org.deeplearning4j.nn.conf.layers.DenseLayer;
import org.deeplearning4j.nn.conf.layers.OutputLayer;
import org.deeplearning4j.nn.multilayer.MultiLayerNetwork;
import org.deeplearning4j.util.ModelSerializer;
import org.nd4j.linalg.api.buffer.DataType;
import org.nd4j.linalg.api.ndarray.INDArray;
import org.nd4j.linalg.factory.Nd4j;
import org.nd4j.linalg.lossfunctions.LossFunctions;

/** A φ-model as DL4J holds it. Its {@code output()} on a row of homogeneous coordinates is φ. */
public final class Dl4jModel {
    private Dl4jModel() {}

    public static MultiLayerNetwork of(PhiModel phi, AdamState adam) {
        Network network = phi.network();
        Architecture shape = network.architecture();
        NeuralNetConfiguration.ListBuilder layers = new NeuralNetConfiguration.Builder()
                .seed(0)
                .dataType(DataType.FLOAT)
                .updater(AdamUpdater.configuration(adam.learningRate()))
                .list()
                .layer(new CanonicalizationLayer(
                        phi.geometry().text(), phi.inputs().stack().names()))
                .layer(FeatureLayer.of(phi.inputs()));
        for (int layer = 0; layer < shape.depth(); layer++) {
            layers.layer(new DenseLayer.Builder()
                    .nIn(shape.fanIn(layer))
                    .nOut(shape.width())
                    .activation(org.nd4j.linalg.activations.Activation.valueOf(
                            shape.activation().name()))
                    .build());
        }
        layers.layer(new OutputLayer.Builder(LossFunctions.LossFunction.L1)
                .nIn(shape.width())
                .nOut(1)
                .activation(org.nd4j.linalg.activations.Activation.IDENTITY)
                .build());
        MultiLayerNetwork model = new MultiLayerNetwork(layers.build());
        model.init(columnMajor(shape, network.parameters()), false);
        if (adam.steps() > 0) {
            model.getUpdater().getStateViewArray().assign(columnMajor(shape, adam.moments()));
            model.setIterationCount(adam.steps());
        }
        return model;
    }

    /** The file that DL4J's {@code ModelSerializer} restores. */
    public static byte[] save(PhiModel phi, AdamState adam) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try {
            ModelSerializer.writeModel(of(phi, adam), bytes, adam.steps() > 0);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    /** DL4J stores each weight matrix by columns. The values are one or more vectors of parameters. */
    private static INDArray columnMajor(Architecture shape, float[] values) {
        float[] turned = values.clone();
        for (int offset = 0; offset < values.length; offset += shape.parameters()) {
            for (int layer = 0; layer < shape.depth(); layer++) {
                int start = offset + shape.weights(layer);
                for (int i = 0; i < shape.fanIn(layer); i++) {
                    for (int j = 0; j < shape.width(); j++) {
                        turned[start + j * shape.fanIn(layer) + i] = values[start + i * shape.width() + j];
                    }
                }
            }
        }
        return Nd4j.create(turned, new long[] {1, turned.length}, DataType.FLOAT);
    }
}
