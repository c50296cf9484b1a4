package org.cycat.web;

import java.util.List;
import org.cycat.web.plot.Plot;
import org.jspecify.annotations.Nullable;

/**
 * The checkpoints, by geometry.
 *
 * @param search the fields that find some
 * @param training the fields that start a training; none if this visitor may not
 * @param running the training in progress, if there is one
 */
public record MetricsView(
        Frame frame,
        List<Field> search,
        List<Field> training,
        @Nullable Anchor running,
        List<Group> groups) implements View {
    /** The curves compare the best run of each recipe, when one geometry is shown alone. */
    public record Group(Anchor geometry, @Nullable Anchor entry, List<Row> rows, List<Plot> curves) {}

    public record Row(
            Anchor checkpoint,
            String recipe,
            String seed,
            String sigma,
            String ricci,
            String volume,
            String seconds,
            String status,
            boolean sound) {}

    @Override
    public String template() {
        return "metrics";
    }
}
