package org.cycat.server.cli;

import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.cycat.compute.BadInputException;
import org.cycat.compute.metric.sampling.Sampler;
import org.cycat.compute.metric.training.AdamSettings;
import org.cycat.compute.metric.training.LossWeights;
import org.cycat.compute.metric.training.Recipe;
import org.cycat.server.operation.Numbers;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The settings of the paper's recipes. */
final class AdamOptions {
    private static final int LOSSES = 5;

    @Option(
            names = "--points",
            paramLabel = "N",
            description = "Paper's recipes: points, a tenth of them for validation. Default: 100000.")
    private @Nullable String points;

    @Option(
            names = "--width",
            paramLabel = "N",
            description = "Paper's recipes: neurons in a layer, a multiple of 16. Default: 64.")
    private @Nullable String width;

    @Option(names = "--depth", paramLabel = "N", description = "Paper's recipes: hidden layers. Default: 3.")
    private @Nullable String depth;

    @Option(names = "--learning-rate", paramLabel = "R", description = "Paper's recipes: Adam's. Default: 0.001.")
    private @Nullable String learningRate;

    @Option(
            names = "--losses",
            paramLabel = "A1,...,A5",
            description =
                    "Paper's recipes: the weights of the Monge-Ampère, dJ, transition, Ricci and Kähler-class losses. Default: 1,0,1,0,1.")
    private @Nullable String losses;

    AdamSettings settings(Recipe recipe) {
        AdamSettings paper = AdamSettings.PAPER;
        if (recipe.method() != Recipe.Method.ADAM
                && Stream.of(points, width, depth, learningRate, losses).anyMatch(Objects::nonNull)) {
            throw new BadInputException("The recipe " + recipe
                    + " chooses its own points, network and loss. Those options go with the paper's recipes.");
        }
        return new AdamSettings(
                count("number of points", points, paper.points()),
                count("width", width, paper.width()),
                count("depth", depth, paper.depth()),
                learningRate == null ? paper.learningRate() : Numbers.real("learning rate", learningRate),
                losses == null ? paper.losses() : weights(losses));
    }

    private static int count(String name, @Nullable String text, int otherwise) {
        return text == null ? otherwise : (int) Numbers.parse(name, text, 1, Sampler.MAX_POINTS);
    }

    private static LossWeights weights(String text) {
        double[] alpha = Pattern.compile("[,;\\s]+")
                .splitAsStream(text.strip())
                .mapToDouble(part -> Numbers.real("weight of a loss", part))
                .toArray();
        if (alpha.length != LOSSES) {
            throw new BadInputException(
                    "--losses takes five weights: Monge-Ampère, dJ, transition, Ricci, Kähler class.");
        }
        return new LossWeights(alpha[0], alpha[1], alpha[2], alpha[3], alpha[4]);
    }
}
