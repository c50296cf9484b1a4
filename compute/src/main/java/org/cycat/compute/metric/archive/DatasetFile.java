package org.cycat.compute.metric.archive;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.cycat.compute.BadInputException;
import org.cycat.compute.metric.calculus.Complex;
import org.cycat.compute.metric.calculus.Vectors;
import org.cycat.compute.metric.geometry.Chart;
import org.cycat.compute.metric.geometry.Geometry;
import org.cycat.compute.metric.geometry.ReferenceMetric;
import org.cycat.compute.metric.sampling.Dataset;
import org.cycat.compute.metric.sampling.Sample;

/**
 * Cymetric's {@code dataset.npz}. {@code X_train} and {@code X_val} hold the real parts of each point, then the
 * imaginary parts; {@code y_train} and {@code y_val} its weight and |Ω|²; {@code val_pullbacks} the derivative of the
 * homogeneous coordinates by the chart's.
 */
public final class DatasetFile {
    public static final int MAX_BYTES = 1 << 30;

    private DatasetFile() {}

    public static byte[] write(Geometry geometry, Dataset dataset) {
        int variables = geometry.ambient().size();
        if ((dataset.training().size()
                                + (geometry.dimension() + 1L)
                                        * dataset.validation().size())
                        * (variables + 1)
                        * 2
                        * Double.BYTES
                > MAX_BYTES) {
            throw new BadInputException(
                    "The dataset would be larger than the limit of %d MB.".formatted(MAX_BYTES >> 20));
        }
        Map<String, byte[]> entries = new HashMap<>();
        Map.of("train", dataset.training(), "val", dataset.validation()).forEach((part, sample) -> {
            int size = sample.size();
            double[] x = new double[size * 2 * variables];
            double[] y = new double[size * 2];
            IntStream.range(0, size).parallel().forEach(i -> {
                Vectors.toParts(sample.point(i), x, i * 2 * variables);
                y[2 * i] = sample.weight(i);
                y[2 * i + 1] = Chart.ofCymetric(geometry, sample.point(i))
                        .frame()
                        .omega()
                        .norm();
            });
            entries.put(
                    "X_" + part + ".npy", new NumpyArray(NumpyArray.DOUBLE, List.of(size, 2 * variables), x).encode());
            entries.put("y_" + part + ".npy", new NumpyArray(NumpyArray.DOUBLE, List.of(size, 2), y).encode());
        });
        Sample validation = dataset.validation();
        double[] pullbacks = IntStream.range(0, validation.size())
                .mapToObj(i -> Chart.ofCymetric(geometry, validation.point(i)).frame())
                .flatMap(frame ->
                        IntStream.range(0, geometry.dimension()).boxed().flatMap(a -> Stream.of(frame.tangent(a))))
                .flatMapToDouble(z -> DoubleStream.of(z.re(), z.im()))
                .toArray();
        entries.put(
                "val_pullbacks.npy",
                new NumpyArray(
                                NumpyArray.COMPLEX,
                                List.of(validation.size(), geometry.dimension(), variables),
                                pullbacks)
                        .encode());
        return Zip.pack(entries);
    }

    /** Takes the points and their weights, which it scales to give the exact volume. It computes Ω itself. */
    public static Dataset read(Geometry geometry, byte[] file) {
        Zip zip = new Zip(file, "dataset", MAX_BYTES);
        Sample training = sample(geometry, zip, "train");
        ReferenceMetric reference = ReferenceMetric.standard(geometry);
        double volume = IntStream.range(0, training.size())
                .mapToDouble(i -> training.weight(i)
                        / reference.orthonormalFrame(training.point(i)).omega().norm())
                .average()
                .orElseThrow();
        double scale = geometry.volume() / volume;
        return new Dataset(
                training.map(z -> z, scale), sample(geometry, zip, "val").map(z -> z, scale));
    }

    private static Sample sample(Geometry geometry, Zip zip, String part) {
        NumpyArray x = zip.array("X_" + part);
        NumpyArray y = zip.array("y_" + part);
        int variables = geometry.ambient().size();
        int size = x.shape().get(0);
        if (size == 0 || x.shape().get(1) != 2 * variables || !y.shape().equals(List.of(size, 2))) {
            throw new BadInputException(
                    "For %s, X_%s needs %d columns and y_%s two, with a row for each point. Their shapes are %s and %s."
                            .formatted(geometry.name(), part, 2 * variables, part, x.shape(), y.shape()));
        }
        Sample sample = new Sample(variables, size);
        for (int i = 0; i < size; i++) {
            Complex[] point = Vectors.fromParts(x.values(), i * 2 * variables, variables);
            geometry.requireOnManifold(point, "Row " + (i + 1) + " of X_" + part);
            if (y.values()[2 * i] <= 0) {
                throw new BadInputException("The weight in row %d of y_%s is not positive.".formatted(i + 1, part));
            }
            sample.set(i, geometry.ambient().normalize(point), y.values()[2 * i]);
        }
        return sample;
    }
}
