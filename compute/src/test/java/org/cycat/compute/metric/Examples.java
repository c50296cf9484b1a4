package org.cycat.compute.metric;

import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.cycat.compute.metric.geometry.Geometries;
import org.cycat.compute.metric.geometry.Geometry;
import org.cycat.compute.metric.geometry.GeometryFile;
import org.cycat.compute.metric.geometry.ReferenceMetric;
import org.cycat.compute.metric.network.Activation;
import org.cycat.compute.metric.network.Architecture;
import org.cycat.compute.metric.network.Network;
import org.cycat.compute.metric.network.PhiModel;
import org.cycat.compute.metric.sampling.Sample;
import org.cycat.compute.metric.sampling.Sampler;
import org.cycat.compute.metric.symmetry.Inputs;
import org.cycat.compute.metric.symmetry.InvariantFeatures;
import org.cycat.compute.metric.symmetry.Symmetries;
import org.cycat.compute.metric.training.AdamSettings;
import org.cycat.compute.metric.training.Goal;
import org.cycat.compute.metric.training.LossWeights;
import org.cycat.compute.metric.training.Plan;
import org.cycat.compute.metric.training.Recipe;

/** Geometries and models for the tests of several packages. */
public final class Examples {
    /** Two polynomials on two factors, with unequal moduli and complex coefficients. Its Euler number is −168. */
    public static final String SPLIT_QUINTIC = """
            factor: x y
            factor: a b c d e
            kahler: 0.7 1.3
            polynomial: x*(a + 0.3b - 0.5i*c) + y*(d - e + 0.2a)
            polynomial: x*(a^4 + 2b^4 + c^4 + d^4 - e^4) + y*(a^4 - b^4 + 2i*c^4 + 3d^4 + e^4)
            """;

    private Examples() {}

    public static Geometry geometry(String name) {
        if (name.equals("split")) {
            return GeometryFile.parse(SPLIT_QUINTIC);
        }
        return Geometries.find(name);
    }

    /** Sums of powers of random linear forms. Each factor has a row of degrees, and semicolons separate the rows. */
    public static Geometry generic(String degrees) {
        List<List<Integer>> rows = Stream.of(degrees.split(";", -1))
                .map(row -> Stream.of(row.strip().split(" ", -1))
                        .map(Integer::valueOf)
                        .toList())
                .toList();
        List<List<String>> factors = IntStream.range(0, rows.size())
                .mapToObj(r -> IntStream.range(
                                0, rows.get(r).stream().mapToInt(q -> q).sum())
                        .mapToObj(k -> Character.toString('a' + r) + k)
                        .toList())
                .toList();
        StringBuilder text = new StringBuilder();
        factors.forEach(names -> text.append("factor: " + String.join(" ", names) + "\n"));
        Random random = new Random(1);
        for (int p = 0; p < rows.get(0).size(); p++) {
            text.append("\npolynomial: 0");
            for (int term = 0; term < 20; term++) {
                text.append(random.nextBoolean() ? " + 1" : " + i");
                for (int r = 0; r < rows.size(); r++) {
                    text.append(factors.get(r).stream()
                            .map(name -> "(" + (random.nextInt(19) - 9) + ")*" + name)
                            .collect(Collectors.joining(
                                    "+", "*(", ")^" + rows.get(r).get(p))));
                }
            }
        }
        return GeometryFile.parse(text.toString());
    }

    public static Sample sample(Geometry geometry, int size) {
        return new Sampler(geometry).draw(size, 7, Sampler.Purpose.TEST);
    }

    /** Random parameters, with the output scaled: by zero for the reference metric. */
    public static PhiModel model(Inputs inputs, Activation activation, float scale) {
        Architecture shape = new Architecture(inputs.size(), 32, 2, activation);
        float[] parameters = shape.initialize(3);
        Random random = new Random(3);
        for (int k = 0; k < parameters.length; k++) {
            parameters[k] = (parameters[k] + random.nextFloat(0.1f) - 0.05f) * (k < shape.weights(2) ? 1 : scale);
        }
        return new PhiModel(inputs, new Network(shape, parameters));
    }

    public static Inputs invariants(Geometry geometry) {
        return InvariantFeatures.of(
                ReferenceMetric.standard(geometry), new Symmetries(geometry), new Sampler(geometry), 12);
    }

    /** A small run. */
    public static Plan plan(String recipe, int epochs, LossWeights losses) {
        Recipe parsed = Recipe.parse(recipe);
        return new Plan(
                parsed, 5, Goal.of(parsed, epochs, null, null), new AdamSettings(2000, 16, 2, 3e-3, losses), 2000, 100);
    }
}
