package org.cycat.web;

import java.util.List;
import java.util.Map;
import org.cycat.web.plot.Plot;
import org.jspecify.annotations.Nullable;

/**
 * The page of one link, from the catalog or computed on request.
 *
 * @param diamond the rows of the Hodge diamond, from the top; none unless the link is Calabi–Yau
 * @param forecast for the basis, where none is stored
 * @param basisJob the parameters of the job that stores it; none if this visitor may not submit one
 * @param homology H₀, H₁, … of the link
 */
public record EntryView(
        Frame frame,
        String weights,
        int degree,
        String summary,
        List<List<Long>> diamond,
        List<Fact> hypersurface,
        List<Value> homology,
        List<Fact> link,
        @Nullable Plot hilbert,
        @Nullable Basis basis,
        PredictView.@Nullable Forecast forecast,
        Map<String, String> basisJob,
        String computeHref,
        @Nullable Metrics metrics,
        List<Related> related,
        List<String> provenance,
        String citation,
        String jsonHref)
        implements View {

    /** The snippets are scripts, by the name of their system. */
    public record Basis(
            String polynomial,
            List<Fact> facts,
            Plot byDegree,
            List<String> firstLeading,
            String browseHref,
            List<Anchor> downloads,
            Map<String, String> snippets) {}

    /** The converged metrics on hypersurfaces of these weights, and the fields that train another if this visitor may. */
    public record Metrics(String label, List<Anchor> best, List<Field> training) {}

    /** Other records, and the search for all of them if there are more than are shown. */
    public record Related(
            String title,
            String explanation,
            List<Anchor> entries,
            @Nullable Anchor all) {}

    @Override
    public String template() {
        return "entry";
    }
}
