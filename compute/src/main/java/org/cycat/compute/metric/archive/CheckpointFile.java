package org.cycat.compute.metric.archive;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.PropertyNamingStrategies;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.cycat.compute.BadInputException;
import org.cycat.compute.LimitExceededException;
import org.cycat.compute.metric.calculus.Complex;
import org.cycat.compute.metric.dl4j.Dl4jModel;
import org.cycat.compute.metric.geometry.Ambient;
import org.cycat.compute.metric.geometry.Geometry;
import org.cycat.compute.metric.geometry.GeometryFile;
import org.cycat.compute.metric.geometry.Potential;
import org.cycat.compute.metric.geometry.ReferenceMetric;
import org.cycat.compute.metric.geometry.SectionPotential;
import org.cycat.compute.metric.geometry.Sections;
import org.cycat.compute.metric.measure.Measures;
import org.cycat.compute.metric.network.AdamState;
import org.cycat.compute.metric.network.Architecture;
import org.cycat.compute.metric.network.Network;
import org.cycat.compute.metric.network.PhiModel;
import org.cycat.compute.metric.symmetry.Inputs;
import org.cycat.compute.metric.symmetry.LayerStack;
import org.cycat.compute.metric.symmetry.Program;
import org.cycat.compute.metric.training.AdamSettings;
import org.cycat.compute.metric.training.Checkpoint;
import org.cycat.compute.metric.training.Epoch;
import org.cycat.compute.metric.training.Goal;
import org.cycat.compute.metric.training.Plan;
import org.cycat.compute.metric.training.Recipe;
import org.cycat.compute.metric.training.Stop;
import org.jspecify.annotations.Nullable;

/**
 * A checkpoint as one zip archive: {@code checkpoint.json}, {@code parameters.npy}, {@code adam.npy}, and, once the run is
 * finished, the same model for DL4J in {@code model.zip}. That last is written but never read, because DL4J's reader makes objects of
 * whatever classes a file names. The names of the records' components are those of the format, and must not change.
 */
public final class CheckpointFile {
    public static final int FORMAT = 2;
    public static final int MAX_BYTES = 128 << 20;

    private static final String MANIFEST = "checkpoint.json";
    private static final int MAX_PRODUCTS = 2_000_000;
    private static final int MAX_TERMS = 1000;

    private static final ObjectMapper JSON = JsonMapper.builder()
            .propertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE)
            .enable(
                    DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES,
                    DeserializationFeature.FAIL_ON_NULL_FOR_PRIMITIVES)
            .build();

    /** The ambient space and the layers follow from the geometry and the recipe, and are there for other programs. */
    private record Manifest(
            int format,
            String geometry,
            Space ambient,
            String recipe,
            long seed,
            Goal goal,
            AdamSettings settings,
            int testPoints,
            int curvaturePoints,
            @Nullable String dataset,
            @Nullable List<Complex> singularPoint,
            @Nullable Measures measures,
            @Nullable Stop stop,
            List<Epoch> history,
            Architecture architecture,
            int adamSteps,
            List<LayerStack.Description> layers,
            List<Potential> potentials,
            List<Program.Step> steps,
            List<Integer> outputs,
            @Nullable List<List<Integer>> sections) {}

    private record Space(List<Integer> sizes, List<Integer> weights) {}

    private CheckpointFile() {}

    public static byte[] write(Checkpoint checkpoint) {
        Plan plan = checkpoint.plan();
        Inputs inputs = checkpoint.model().inputs();
        Network network = checkpoint.model().network();
        Ambient ambient = checkpoint.geometry().ambient();
        Manifest manifest = new Manifest(
                FORMAT,
                checkpoint.geometry().text(),
                new Space(ambient.sizes(), ambient.weights()),
                plan.recipe().toString(),
                plan.seed(),
                plan.goal(),
                plan.adam(),
                plan.testPoints(),
                plan.curvaturePoints(),
                checkpoint.dataset(),
                checkpoint.singularPoint(),
                checkpoint.measures(),
                checkpoint.stop(),
                checkpoint.history(),
                network.architecture(),
                checkpoint.adam().steps(),
                inputs.stack().describe(),
                inputs.reference().potentials(),
                inputs.program().steps(),
                inputs.program().outputs(),
                inputs.sections() == null ? null : inputs.sections().sections().exponents());
        try {
            Map<String, byte[]> entries = new HashMap<>(Map.of(
                    MANIFEST,
                    JSON.writeValueAsBytes(manifest),
                    "parameters.npy",
                    NumpyArray.ofSingles(network.parameters()).encode(),
                    "adam.npy",
                    NumpyArray.ofSingles(checkpoint.adam().moments()).encode()));
            if (inputs.sections() != null) {
                entries.put(
                        "sections.npy",
                        NumpyArray.ofSingles(inputs.sections().packed()).encode());
            }
            if (checkpoint.measures() != null) {
                entries.put("model.zip", Dl4jModel.save(checkpoint.model(), checkpoint.adam()));
            }
            return Zip.pack(entries);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The measures are what the file claims. {@link Checkpoint#measuredAgain} checks them. */
    public static Checkpoint read(byte[] file) {
        Zip zip = new Zip(file, "checkpoint", MAX_BYTES);
        try {
            JsonNode tree = JSON.readTree(zip.get(MANIFEST));
            if (tree.path("format").asInt() > FORMAT) {
                throw new BadInputException("This checkpoint has format %d, which needs a newer cycat."
                        .formatted(tree.path("format").asInt()));
            }
            if (tree.path("format").asInt() == 1) {
                ((ObjectNode) tree).putNull("stop").putNull("sections");
            }
            return checkpoint(JSON.treeToValue(tree, Manifest.class), zip);
        } catch (BadInputException | LimitExceededException explained) {
            throw explained;
        } catch (IOException | RuntimeException e) {
            throw new BadInputException("The checkpoint is damaged: its %s cannot be read (%s)."
                    .formatted(MANIFEST, BadInputException.quote(String.valueOf(e.getMessage()))));
        }
    }

    /** Only the geometry, which is much quicker. */
    public static Geometry geometry(byte[] file) {
        try {
            return GeometryFile.parse(JSON.readTree(new Zip(file, "checkpoint", MAX_BYTES).get(MANIFEST))
                    .path("geometry")
                    .asText());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Checkpoint checkpoint(Manifest manifest, Zip zip) {
        Geometry geometry = GeometryFile.parse(manifest.geometry());
        Recipe recipe = Recipe.parse(manifest.recipe());
        requireKahlerClass(geometry.ambient(), manifest.potentials());
        require(
                manifest.steps().stream()
                                .mapToLong(step -> 1 + step.products().size())
                                .sum()
                        <= MAX_PRODUCTS,
                "its program of inputs is too long");
        Inputs inputs = new Inputs(
                new ReferenceMetric(geometry, manifest.potentials()),
                LayerStack.of(geometry, recipe.layers()),
                new Program(geometry.ambient(), manifest.steps(), manifest.outputs()),
                manifest.sections() == null
                        ? null
                        : new SectionPotential(
                                new Sections(geometry.ambient(), manifest.sections()),
                                zip.array("sections").singles()));
        Network network =
                new Network(manifest.architecture(), zip.array("parameters").singles());
        float[] moments = zip.array("adam").singles();
        require(
                manifest.adamSteps() == 0
                        || (manifest.adamSteps() > 0
                                && moments.length == 2 * manifest.architecture().parameters()),
                "Adam's state does not fit the network");
        require(
                !manifest.history().isEmpty()
                        && manifest.history().stream()
                                .allMatch(
                                        epoch -> epoch.number() >= 0 && epoch.seconds() >= 0 && epoch.seconds() < 1e9),
                "its history is empty or out of range");
        require(
                manifest.dataset() == null || manifest.dataset().matches("[0-9a-f]{16}"),
                "the digest of its dataset is not one");
        Measures m = manifest.measures();
        require(
                m == null
                        || Stream.of(
                                        m.sigma(),
                                        m.ricci(),
                                        m.transition(),
                                        m.dj(),
                                        m.volume(),
                                        m.kappa(),
                                        m.nonPositive())
                                .allMatch(Objects::nonNull),
                "a measure is missing");
        Plan plan = new Plan(
                recipe,
                manifest.seed(),
                Objects.requireNonNull(manifest.goal()),
                manifest.settings(),
                manifest.testPoints(),
                manifest.curvaturePoints());
        return new Checkpoint(
                new PhiModel(inputs, network),
                plan,
                new AdamState(plan.adam().learningRate(), manifest.adamSteps(), moments),
                manifest.history(),
                manifest.dataset(),
                manifest.singularPoint(),
                manifest.measures(),
                manifest.stop());
    }

    /** Each potential must scale with its own factor alone, or the metric would lie in another class. */
    private static void requireKahlerClass(Ambient ambient, List<Potential> potentials) {
        require(potentials.size() == ambient.factors(), "it needs one potential for each factor");
        for (int r = 0; r < potentials.size(); r++) {
            List<List<Potential.Term>> levels = potentials.get(r).levels();
            require(
                    !levels.isEmpty()
                            && levels.stream().noneMatch(List::isEmpty)
                            && levels.stream().mapToInt(List::size).sum() <= MAX_TERMS,
                    "a potential has no terms, or too many");
            for (int l = 0; l < levels.size(); l++) {
                for (Potential.Term term : levels.get(l)) {
                    require(
                            term.degree() > 0 && (term.exponents().isEmpty() ? l > 0 : hasItsDegree(ambient, r, term)),
                            "a term of a potential has the wrong degree");
                }
            }
        }
    }

    private static boolean hasItsDegree(Ambient ambient, int factor, Potential.Term monomial) {
        List<Integer> degree = ambient.degree(monomial.exponents());
        return monomial.exponents().size() == ambient.size()
                && Collections.min(monomial.exponents()) >= 0
                && degree.get(factor) == monomial.degree()
                && degree.stream().mapToInt(q -> q).sum() == monomial.degree();
    }

    private static void require(boolean holds, String otherwise) {
        if (!holds) {
            throw new BadInputException("The checkpoint is damaged: " + otherwise + ".");
        }
    }
}
