package org.cycat.compute.metric.archive;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.cycat.compute.BadInputException;
import org.cycat.compute.metric.Examples;
import org.cycat.compute.metric.calculus.Complex;
import org.cycat.compute.metric.calculus.Vectors;
import org.cycat.compute.metric.dl4j.Dl4jModel;
import org.cycat.compute.metric.geometry.Geometry;
import org.cycat.compute.metric.network.Activation;
import org.cycat.compute.metric.network.AdamState;
import org.cycat.compute.metric.network.PhiModel;
import org.cycat.compute.metric.sampling.Dataset;
import org.cycat.compute.metric.sampling.Sample;
import org.cycat.compute.metric.sampling.Sampler;
import org.cycat.compute.metric.training.Checkpoint;
import org.cycat.compute.metric.training.LossWeights;
import org.cycat.compute.metric.training.Stop;
import org.cycat.compute.metric.training.Training;
import org.cycat.compute.metric.training.TrainingListener;
import org.deeplearning4j.nn.multilayer.MultiLayerNetwork;
import org.deeplearning4j.util.ModelSerializer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.nd4j.linalg.api.ndarray.INDArray;
import org.nd4j.linalg.factory.Nd4j;

class CheckpointFileTest {
    private static final Geometry GEOMETRY = Examples.geometry("z5z5-quintic");
    private static final Checkpoint TRAINED = Training.run(
            GEOMETRY, Examples.plan("hom+shift+freeroot+spectral", 2, LossWeights.PAPER), null, TrainingListener.NONE);
    private static final byte[] FILE = CheckpointFile.write(TRAINED);

    private static Zip unzip(byte[] file) {
        return new Zip(file, "file", CheckpointFile.MAX_BYTES);
    }

    @ParameterizedTest
    @EnumSource(Activation.class)
    void dl4jRestoresTheModelAndItsOutputIsPhi(Activation activation) throws IOException {
        PhiModel model = activation == Activation.GELU
                ? TRAINED.model()
                : Examples.model(Examples.invariants(GEOMETRY), activation, 1);
        byte[] saved = activation == Activation.GELU
                ? unzip(FILE).get("model.zip")
                : Dl4jModel.save(model, AdamState.fresh(1e-3));
        MultiLayerNetwork network = ModelSerializer.restoreMultiLayerNetwork(new ByteArrayInputStream(saved));
        Sample sample = Examples.sample(GEOMETRY, 20);
        for (int i = 0; i < sample.size(); i++) {
            double[] parts = new double[10];
            Vectors.toParts(Vectors.scale(new Complex(3, -2), sample.point(i)), parts, 0);
            double output = network.output(Nd4j.create(new double[][] {parts})).getDouble(0);
            assertThat(output).isCloseTo(model.evaluate(sample.point(i), "It").phi(), within(1e-5));
        }
        assertThat(network.getIterationCount())
                .isEqualTo(activation == Activation.GELU ? TRAINED.adam().steps() : 0);
    }

    @Test
    void dl4jFitsTheDenseLayersOfAWeightedModelOnCoordinates() {
        Geometry weighted = Examples.geometry("1,1,2");
        MultiLayerNetwork network =
                Dl4jModel.of(Examples.model(Examples.invariants(weighted), Activation.GELU, 1), AdamState.fresh(1e-2));
        double[][] parts = new double[8][6];
        Sample sample = Examples.sample(weighted, parts.length);
        IntStream.range(0, parts.length).forEach(i -> Vectors.toParts(sample.point(i), parts[i], 0));
        INDArray points = Nd4j.create(parts);
        double before = network.output(points).norm1Number().doubleValue();

        IntStream.range(0, 30).forEach(step -> network.fit(points, Nd4j.zeros(parts.length, 1)));

        assertThat(network.output(points).norm1Number().doubleValue()).isLessThan(before / 2);
    }

    /** The file is never to be written again. The expected φ is from docs/cycat_metric.py. */
    @Test
    void aCheckpointOfFormat1StillOpensAndMeansTheSame() throws IOException {
        try (InputStream file = getClass().getResourceAsStream("format-1.zip")) {
            Checkpoint old = CheckpointFile.read(file.readAllBytes());
            Complex[] point = {Complex.ONE, Complex.ZERO, Complex.ZERO, Complex.ZERO, Complex.I};
            assertThat(old.model().evaluate(point, "It").phi()).isCloseTo(3.411053664047267e-3, within(1e-14));
            assertThat(old.measuredAgain().measures().sigma().value())
                    .isCloseTo(old.measures().sigma().value(), within(1e-9));
        }
    }

    /** Nor are these, and their expected values come from there too. */
    @ParameterizedTest
    @CsvSource({
        "sections, -0.12806993217764215, 0.4269087344469506",
        "invariants, 0.025945906372047967, 0.1689231715264881"
    })
    void anAlgebraicPotentialOfFormat2StillOpensAndMeansTheSame(String kind, double phi, double volumeRatio)
            throws IOException {
        try (InputStream file = getClass().getResourceAsStream("format-2-" + kind + ".zip")) {
            PhiModel model = CheckpointFile.read(file.readAllBytes()).model();
            Complex[] point = {Complex.ONE, Complex.rootOfUnity(1, 8), Complex.ZERO, Complex.ZERO};
            MultiLayerNetwork network = ModelSerializer.restoreMultiLayerNetwork(
                    new ByteArrayInputStream(Dl4jModel.save(model, AdamState.fresh(1e-3))));

            assertThat(model.evaluate(point, "It").phi()).isCloseTo(phi, within(1e-13));
            assertThat(model.evaluate(point, "It").volumeRatio()).isCloseTo(volumeRatio, within(1e-12));
            assertThat(network.output(Nd4j.create(new double[][] {{2, Math.sqrt(2), 0, 0, 0, Math.sqrt(2), 0, 0}}))
                            .getDouble(0))
                    .isCloseTo(phi, within(1e-6));
        }
    }

    @Test
    void aCheckpointComesBackWhole() {
        Checkpoint read = CheckpointFile.read(FILE);
        assertThat(read.id()).isEqualTo(TRAINED.id());
        assertThat(read.plan()).isEqualTo(TRAINED.plan());
        assertThat(read.stop()).isEqualTo(Stop.EPOCHS);
        assertThat(read.history()).isEqualTo(TRAINED.history());
        assertThat(read.measuredAgain().measures())
                .isEqualTo(TRAINED.measures())
                .isEqualTo(read.measures());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        "format":2      | "format":3        | needs a newer cycat
        "degree":1      | "degree":2        | wrong degree
        "left":1,       | "left":9999,      | before it is filled
        "width":16      | "width":32        | but its layers need
        "history":      | "past":           | is damaged
        "activation":"GELU" | "activation":null | is damaged
        """)
    void anAlteredManifestIsRefused(String original, String altered, String message) {
        Zip zip = unzip(FILE);
        byte[] file = Zip.pack(Map.of(
                "checkpoint.json",
                        new String(zip.get("checkpoint.json"), UTF_8)
                                .replace(original, altered)
                                .getBytes(UTF_8),
                "parameters.npy", zip.get("parameters.npy"),
                "adam.npy", zip.get("adam.npy")));
        assertThatThrownBy(() -> CheckpointFile.read(file))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(message);
    }

    @Test
    void aFileCutShortOrOfAnotherKindIsRefused() {
        for (byte[] file : List.of(Arrays.copyOf(FILE, FILE.length / 2), "phi".getBytes(UTF_8))) {
            assertThatThrownBy(() -> CheckpointFile.read(file)).isInstanceOf(BadInputException.class);
        }
    }

    @Test
    void aDatasetComesBackWholeAndOnlyForItsGeometry() {
        Dataset dataset = Dataset.draw(new Sampler(GEOMETRY), 200, 1);
        byte[] file = DatasetFile.write(GEOMETRY, dataset);
        Dataset read = DatasetFile.read(GEOMETRY, file);
        assertThat(read.validation().point(19)).isEqualTo(dataset.validation().point(19));
        assertThat(read.training().weight(179) / dataset.training().weight(179)).isCloseTo(1, within(1e-9));
        assertThatThrownBy(() -> DatasetFile.read(Examples.geometry("fermat-quintic"), file))
                .hasMessageContaining("Row 1 of X_train is off the manifold");
    }
}
