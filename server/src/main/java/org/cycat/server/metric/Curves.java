package org.cycat.server.metric;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.cycat.compute.metric.training.Epoch;
import org.cycat.server.page.Url;
import org.cycat.web.plot.Axis;
import org.cycat.web.plot.Plot;
import org.jspecify.annotations.Nullable;

/** The histories of runs as Figures 3 to 6 of arXiv:2407.06914 draw them, on validation points. */
public enum Curves {
    SIGMA("Error σ", "The weighted Monge–Ampère loss.", Epoch::sigma),
    RICCI("Ricci loss", "The mean size of the Ricci scalar, at the same few dozen points.", Epoch::ricci),
    TRANSITION("Transition loss", "How far φ differs between patches. Below 1e-12 it is rounding.", Epoch::transition),
    VOLUME("Volume", "Integrated over the validation points, so it carries their Monte Carlo error.", Epoch::volume);

    private static final double ROUNDING = 1e-12;

    private final String title;
    private final String caption;

    @SuppressWarnings("ImmutableEnumChecker") // A method reference holds no state.
    private final ToDoubleFunction<Epoch> quantity;

    Curves(String title, String caption, ToDoubleFunction<Epoch> quantity) {
        this.title = title;
        this.caption = caption;
        this.quantity = quantity;
    }

    /** Those that have something to show. A file's address is the given one with the curve's name added. */
    public static List<Plot> all(Map<String, List<Epoch>> histories, @Nullable Url file) {
        return Stream.of(values())
                .filter(curve -> histories.values().stream().anyMatch(history -> history.size() > 1))
                .filter(curve -> curve != TRANSITION || curve.values(histories).getMax() > ROUNDING)
                .map(curve -> curve.plot(
                        histories, file == null ? "" : file.with("curve", curve).toString()))
                .toList();
    }

    private double value(Epoch epoch) {
        return this == VOLUME
                ? epoch.volume()
                : Math.max(this == TRANSITION ? ROUNDING : ROUNDING * ROUNDING, quantity.applyAsDouble(epoch));
    }

    private DoubleSummaryStatistics values(Map<String, List<Epoch>> histories) {
        return histories.values().stream()
                .flatMap(List::stream)
                .mapToDouble(this::value)
                .filter(Double::isFinite)
                .summaryStatistics();
    }

    /** Against seconds, since an epoch of one recipe is not an epoch of another. */
    public Plot plot(Map<String, List<Epoch>> histories, String file) {
        DoubleSummaryStatistics range = values(histories);
        double longest = histories.values().stream()
                .flatMap(List::stream)
                .mapToDouble(Epoch::seconds)
                .max()
                .orElse(1);
        Plot plot = new Plot(
                title,
                caption,
                Axis.horizontal(title + " against seconds", 0, (long) Math.ceil(longest), false),
                range.getCount() == 0
                        ? Axis.ofReals("", 1, 1, false)
                        : Axis.ofReals("", range.getMin(), range.getMax(), this != VOLUME),
                List.of(),
                List.of(),
                "",
                file);
        for (Map.Entry<String, List<Epoch>> run : histories.entrySet()) {
            List<Epoch> epochs = run.getValue().stream()
                    .filter(epoch -> Double.isFinite(value(epoch)))
                    .toList();
            plot = plot.withLine(
                    run.getKey(),
                    epochs.stream().mapToDouble(Epoch::seconds).toArray(),
                    epochs.stream().mapToDouble(this::value).toArray());
        }
        return plot;
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
