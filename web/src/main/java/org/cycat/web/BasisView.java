package org.cycat.web;

import java.util.List;

/** One page of a stored basis. */
public record BasisView(
        Frame frame,
        Anchor entry,
        String polynomial,
        String description,
        List<Element> elements,
        Pager pager,
        List<Anchor> downloads)
        implements View {

    /** Elements are numbered from 1. */
    public record Element(int number, int degree, String polynomial) {}

    @Override
    public String template() {
        return "basis";
    }
}
