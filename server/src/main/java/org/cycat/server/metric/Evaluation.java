package org.cycat.server.metric;

import com.fasterxml.jackson.annotation.JsonPropertyDescription;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.io.IOException;
import java.io.Writer;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.cycat.catalog.export.JsonObject;
import org.cycat.catalog.export.TableFormat;
import org.cycat.compute.BadInputException;
import org.cycat.compute.Budget;
import org.cycat.compute.metric.calculus.Complex;
import org.cycat.compute.metric.calculus.Hermitian;
import org.cycat.compute.metric.calculus.Vectors;
import org.cycat.compute.metric.geometry.Ambient;
import org.cycat.compute.metric.geometry.Chart;
import org.cycat.compute.metric.geometry.Frame;
import org.cycat.compute.metric.measure.LinkStructure;
import org.cycat.compute.metric.measure.Quotient;
import org.cycat.compute.metric.network.PhiModel;
import org.cycat.compute.metric.training.Checkpoint;
import org.cycat.fill.parameter.Parameter;
import org.cycat.fill.reader.PointsFile;

/** A metric at a user's points: a row of named values for each. Nothing is returned unless every point is good. */
public record Evaluation(List<Point> rows) {
    static final Parameter<Quantity> QUANTITY = Parameter.choice(
                    "quantity",
                    "quantity",
                    "quotient is by Z5×Z5, link adds the Sasakian metric and the G2 form, and inputs are those of the first dense layer.",
                    List.of(Quantity.values()))
            .orElse(Quantity.METRIC);

    /** The keys of the numbers depend on the geometry and the quantity. */
    public record Point(
            @JsonPropertyDescription("The correction φ to the Kähler potential.")
            double phi,

            @JsonPropertyDescription("The variables that are set to 1.")
            String patch,

            @JsonPropertyDescription("The variables in which g is given.")
            String coordinates,

            @JsonUnwrapped Map<String, Double> metric,

            @JsonPropertyDescription("The metric’s volume form over that of Ω.")
            double volumeRatio,

            @JsonPropertyDescription("Whether g is positive definite.")
            boolean positive,

            @JsonUnwrapped
            @JsonPropertyDescription(
                    "The entries of g from g11 on, the point in its patch, and what the quantity adds.")
            Map<String, Double> others) {}

    /** What is wanted at each point. */
    public enum Quantity {
        /** φ, g, and the point as it lies in its patch. */
        METRIC,
        /** The same on the quotient by Z₅², at the point's representative. */
        QUOTIENT,
        /** φ and g, then the link's contact form, Sasakian metric and, in dimension 7, G₂ form. */
        LINK,
        /** φ and g, then what the first dense layer takes. */
        INPUTS;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    public static Evaluation of(Checkpoint checkpoint, String points, Quantity quantity, int limit, Budget budget) {
        return of(checkpoint, PointsFile.parse(points, checkpoint.geometry().ambient(), limit), quantity, budget);
    }

    static Evaluation of(Checkpoint checkpoint, List<PointsFile.Row> given, Quantity quantity, Budget budget) {
        PhiModel model = checkpoint.model();
        Ambient ambient = model.geometry().ambient();

        // In order, so that the error names the first bad point.
        for (PointsFile.Row row : given) {
            budget.requireTime();
            model.geometry().requireOnManifold(row.coordinates(), row.name());
        }
        Quotient quotient = quantity == Quantity.QUOTIENT ? new Quotient(model) : null;
        double kappa = quantity == Quantity.LINK ? kappa(checkpoint) : 0;
        return new Evaluation(given.parallelStream()
                .map(row -> {
                    budget.requireTime();
                    Complex[] point = quotient == null ? row.coordinates() : quotient.representative(row.coordinates());
                    PhiModel.Value value = model.evaluate(point, row.name());
                    Map<String, Double> values = point(ambient, ambient.normalize(point));
                    switch (quantity) {
                        case METRIC, QUOTIENT -> {}
                        case LINK -> putLink(values, model, kappa, point);
                        case INPUTS -> putInputs(values, model.inputs().values(ambient.normalize(point)));
                    }
                    return new Point(
                            value.phi(),
                            names(ambient, value.patch()),
                            names(ambient, value.coordinates()),
                            entries(value.metric()),
                            value.volumeRatio(),
                            value.metric().isPositive(),
                            values);
                })
                .toList());
    }

    private static double kappa(Checkpoint checkpoint) {
        LinkStructure.requireLink(checkpoint.geometry());
        if (checkpoint.measures() == null) {
            throw new BadInputException("The G2 form needs κ, which is measured when the run ends. Resume it first.");
        }
        return checkpoint.measures().kappa().value();
    }

    private static Map<String, Double> entries(Hermitian metric) {
        Map<String, Double> values = new LinkedHashMap<>();
        for (int a = 0; a < metric.size(); a++) {
            values.put("g" + (a + 1) + (a + 1), metric.at(a, a).re());
            for (int b = a + 1; b < metric.size(); b++) {
                values.put("g" + (a + 1) + (b + 1) + "_re", metric.at(a, b).re());
                values.put("g" + (a + 1) + (b + 1) + "_im", metric.at(a, b).im());
            }
        }
        return values;
    }

    private static String names(Ambient ambient, List<Integer> variables) {
        return variables.stream().map(ambient.variables()::get).collect(Collectors.joining(" "));
    }

    /** Under the columns of a points file. */
    public static Map<String, Double> point(Ambient ambient, Complex[] point) {
        Map<String, Double> values = new LinkedHashMap<>();
        List<String> columns = PointsFile.columns(ambient.variables());
        double[] parts = new double[columns.size()];
        Vectors.toParts(point, parts, 0);
        IntStream.range(0, parts.length).forEach(k -> values.put(columns.get(k), parts[k]));
        return values;
    }

    private static void putInputs(Map<String, Double> values, double[] inputs) {
        IntStream.range(0, inputs.length).forEach(k -> values.put("input" + (k + 1), inputs[k]));
    }

    private static void putLink(Map<String, Double> values, PhiModel model, double kappa, Complex[] point) {
        Frame frame = new Chart(model.geometry(), point).frame();
        LinkStructure link = new LinkStructure(model, kappa, frame, frame.point());
        int n = link.dimension();
        for (int i = 0; i < n; i++) {
            values.put("eta" + (i + 1), link.eta(i));
        }
        for (int i = 0; i < n; i++) {
            for (int j = i; j < n; j++) {
                values.put("sasaki" + (i + 1) + (j + 1), link.metric(i, j));
            }
        }
        for (int i = 0; link.hasG2Form() && i < n; i++) {
            for (int j = i + 1; j < n; j++) {
                for (int k = j + 1; k < n; k++) {
                    values.put("g2_" + (i + 1) + (j + 1) + (k + 1), link.threeForm(i, j, k));
                }
            }
        }
    }

    public void writeCsv(Writer out) throws IOException {
        TableFormat.csv(rows.stream().map(JsonObject::of).iterator(), out);
    }
}
