package org.cycat.web;

import java.util.List;
import org.cycat.web.plot.Plot;
import org.jspecify.annotations.Nullable;

/**
 * A training in progress, or one that failed. The page reloads itself until there is a checkpoint to go to.
 *
 * @param percent of the time allowed
 */
public record TrainingView(
        Frame frame, String stage, int percent, @Nullable String failure, List<Plot> curves) implements View {
    @Override
    public String template() {
        return "training";
    }
}
