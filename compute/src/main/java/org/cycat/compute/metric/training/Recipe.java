package org.cycat.compute.metric.training;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.cycat.compute.BadInputException;
import org.cycat.compute.metric.symmetry.Layer;

/**
 * How a metric is made: {@code best}, or a row of the tables of arXiv:2407.06914, named by its layers.
 *
 * @param layers before the dense ones, in order; none for {@code dense}, {@code best} and {@code fs}
 */
public record Recipe(Method method, List<Layer> layers) {
    public static final Recipe BEST = new Recipe(Method.GAUSS_NEWTON, List.of());
    public static final Recipe DENSE = new Recipe(Method.ADAM, List.of());

    /** The Fubini–Study metric itself, with φ = 0. */
    public static final Recipe FS = new Recipe(Method.NONE, List.of());

    /** What fits the network. */
    public enum Method {
        NONE,
        ADAM,
        GAUSS_NEWTON
    }

    public Recipe {
        layers = List.copyOf(layers);
    }

    /** Reads {@code hom+perm+root+spectral}, or the paper's spelling, "Hom. + Perm. + Rootsc. + Spectral". */
    public static Recipe parse(String text) {
        for (Recipe recipe : List.of(BEST, DENSE, FS)) {
            if (recipe.toString().equalsIgnoreCase(text.strip())) {
                return recipe;
            }
        }
        List<Layer> layers = new ArrayList<>();
        for (String name : Pattern.compile("[+,.\\s]+")
                .splitAsStream(text.strip().toLowerCase(Locale.ROOT))
                .toList()) {
            Layer layer = Stream.of(Layer.values())
                    .filter(candidate -> candidate.toString().equals(name.replace("rootsc", "root")))
                    .findFirst()
                    .orElseThrow(() -> unknown(text));
            if (layers.contains(layer)) {
                throw new BadInputException("The recipe names the layer %s twice.".formatted(layer));
            }
            layers.add(layer);
        }
        if (layers.isEmpty()) {
            throw unknown(text);
        }
        return new Recipe(Method.ADAM, layers);
    }

    private static BadInputException unknown(String text) {
        return new BadInputException(
                "Unknown recipe %s. The choices are best, dense, fs, or some of the layers %s joined by +."
                        .formatted(
                                BadInputException.quote(text),
                                Stream.of(Layer.values()).map(Layer::toString).collect(Collectors.joining(", "))));
    }

    @Override
    public String toString() {
        return switch (method) {
            case NONE -> "fs";
            case GAUSS_NEWTON -> "best";
            case ADAM ->
                layers.isEmpty()
                        ? "dense"
                        : layers.stream().map(Layer::toString).collect(Collectors.joining("+"));
        };
    }
}
