package org.cycat.web;

import java.util.List;
import org.cycat.web.plot.Plot;
import org.jspecify.annotations.Nullable;

/** The statistics of a search. Only the family of the links paper has correlations and a conjecture. */
public record StatisticsView(
        Frame frame,
        String family,
        List<Choice> families,
        @Nullable String gap,
        String query,
        Anchor search,
        String formulaHref,
        @Nullable String undecided,
        List<String> notes,
        Axes axes,
        Plot chosen,
        List<Plot> figures,
        List<Summary> summaries,
        List<Correlation> correlations,
        List<Anchor> conjecture)
        implements View {

    public record Axes(List<Choice> x, List<Choice> y, boolean logX, boolean logY) {}

    /** The least and the greatest value lead to the entries that have them. */
    public record Summary(
            String name,
            String symbol,
            String definitionHref,
            int count,
            Anchor least,
            String median,
            String mean,
            Anchor greatest) {}

    public record Correlation(
            String left, String right, String coefficient, int count, String published, String href) {}

    @Override
    public String template() {
        return "statistics";
    }
}
