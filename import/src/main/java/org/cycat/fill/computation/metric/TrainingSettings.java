package org.cycat.fill.computation.metric;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.cycat.compute.BadInputException;
import org.cycat.compute.metric.archive.DatasetFile;
import org.cycat.compute.metric.geometry.Geometry;
import org.cycat.compute.metric.sampling.Dataset;
import org.cycat.compute.metric.sampling.Sampler;
import org.cycat.compute.metric.training.AdamSettings;
import org.cycat.compute.metric.training.Goal;
import org.cycat.compute.metric.training.LossWeights;
import org.cycat.compute.metric.training.Plan;
import org.cycat.compute.metric.training.Recipe;
import org.cycat.fill.parameter.Arguments;
import org.cycat.fill.parameter.Numbers;
import org.cycat.fill.parameter.Parameter;
import org.jspecify.annotations.Nullable;

/** The parameters of a training beside its geometry, and the one place where they become a {@link Plan}. */
public final class TrainingSettings {
    private static final AdamSettings PAPER = AdamSettings.PAPER;
    private static final int LOSS_COUNT = 5;

    public static final Parameter<Recipe> RECIPE = Parameter.of(
                    "recipe",
                    "recipe",
                    "best, or a row of the paper's tables: fs, dense, or layers such as hom+perm+root+spectral.",
                    Parameter.Type.TEXT,
                    Recipe::parse)
            .orElse(Recipe.BEST);
    public static final Parameter<Long> SEED = Parameter.whole(
                    "seed", "seed", "For the points and the first parameters.", 0, Long.MAX_VALUE)
            .orElse(1);
    private static final Parameter<Integer> EPOCHS = Parameter.count(
                    "epochs", "number of epochs", "Stop after so many epochs.", 0, Goal.MAX_EPOCHS)
            .otherwise(Goal.PAPER_EPOCHS + " for the paper's recipes");
    public static final Parameter<Double> SECONDS = Parameter.real(
                    "seconds", "number of seconds", "Stop within so many seconds, before the final measures.")
            .otherwise(Goal.BEST_SECONDS + " for best");
    private static final Parameter<Double> SIGMA =
            Parameter.real("sigma", "target σ", "Stop as soon as σ on the validation points is this small.");
    private static final Parameter<Integer> TEST_POINTS =
            count("test_points", "number of test points", "Fresh points for the measures.", Plan.TEST_POINTS);
    public static final Parameter<Integer> CURVATURE_POINTS = count(
            "curvature_points",
            "number of curvature points",
            "Fresh points for the Ricci measure and the Euler number.",
            Plan.CURVATURE_POINTS);
    private static final Parameter<Integer> POINTS = count(
            "points", "number of points", "Paper's recipes: points, a tenth of them for validation.", PAPER.points());
    private static final Parameter<Integer> WIDTH =
            count("width", "width", "Paper's recipes: neurons in a layer, a multiple of 16.", PAPER.width());
    private static final Parameter<Integer> DEPTH =
            count("depth", "depth", "Paper's recipes: hidden layers.", PAPER.depth());
    private static final Parameter<Double> LEARNING_RATE = Parameter.real(
                    "learning_rate", "learning rate", "Paper's recipes: Adam's.")
            .orElse(PAPER.learningRate());
    private static final Parameter<LossWeights> LOSSES = Parameter.of(
                    "losses",
                    "weights of the losses",
                    "Paper's recipes: the weights of the Monge-Ampère, dJ, transition, Ricci and Kähler-class losses.",
                    Parameter.Type.TEXT,
                    TrainingSettings::losses)
            .otherwise("1,0,1,0,1");

    public static final Parameter<String> DATASET = Parameter.file(
                    "dataset", "Paper's recipes: train on cymetric's dataset.npz.")
            .asOption("--dataset");

    /** When a run stops. */
    public static final List<Parameter<?>> GOAL = List.of(EPOCHS, SECONDS, SIGMA);

    private static final List<Parameter<?>> ADAM = List.of(POINTS, WIDTH, DEPTH, LEARNING_RATE, LOSSES);

    static final List<Parameter<?>> OF_PLAN =
            Parameter.union(Stream.of(List.of(RECIPE, SEED), GOAL, List.of(TEST_POINTS, CURVATURE_POINTS), ADAM));

    private TrainingSettings() {}

    private static Parameter<Integer> count(String name, String noun, String meaning, int usual) {
        return Parameter.count(name, noun, meaning, 1, Sampler.MAX_POINTS).orElse(usual);
    }

    private static LossWeights losses(String text) {
        double[] alpha = Pattern.compile("[,;\\s]+")
                .splitAsStream(text.strip())
                .mapToDouble(part -> Numbers.real("weight of a loss", part))
                .toArray();
        if (alpha.length != LOSS_COUNT) {
            throw new BadInputException(
                    "The losses take five weights: Monge-Ampère, dJ, transition, Ricci, Kähler class.");
        }
        return new LossWeights(alpha[0], alpha[1], alpha[2], alpha[3], alpha[4]);
    }

    static Plan plan(Arguments given) {
        Recipe recipe = given.get(RECIPE);
        if (recipe.method() != Recipe.Method.ADAM && ADAM.stream().anyMatch(given::has)) {
            throw new BadInputException("The recipe " + recipe
                    + " chooses its own points, network and loss. Those options go with the paper's recipes.");
        }
        return new Plan(
                recipe,
                given.get(SEED),
                goal(recipe, given),
                new AdamSettings(
                        given.get(POINTS),
                        given.get(WIDTH),
                        given.get(DEPTH),
                        given.get(LEARNING_RATE),
                        given.get(LOSSES, PAPER.losses())),
                given.get(TEST_POINTS),
                given.get(CURVATURE_POINTS));
    }

    public static Goal goal(Recipe recipe, Arguments given) {
        return Goal.of(recipe, given.find(EPOCHS), given.find(SECONDS), given.find(SIGMA));
    }

    public static @Nullable Dataset dataset(Geometry geometry, Arguments given) {
        if (given.files().size() > 1) {
            throw new BadInputException("A training takes one dataset.");
        }
        return given.files().isEmpty()
                ? null
                : DatasetFile.read(geometry, given.files().get(0).bytes(DatasetFile.MAX_BYTES));
    }
}
