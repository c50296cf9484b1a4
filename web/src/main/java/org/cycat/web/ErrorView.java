package org.cycat.web;

/** A request that could not be answered. The frame's title says what kind of failure it was. */
public record ErrorView(Frame frame, String detail) implements View {
    @Override
    public String template() {
        return "error";
    }
}
