package org.cycat.web;

import java.util.List;

/** The page of an entry that has only its columns to show. */
public record FactsView(
        Frame frame, Anchor family, List<Fact> facts, List<String> provenance, String citation, String jsonHref)
        implements View {
    @Override
    public String template() {
        return "facts";
    }
}
