package org.cycat.web;

import java.util.List;

/** The definition of every column. */
public record ColumnsView(Frame frame, List<Definition> definitions) implements View {
    public record Definition(String name, String symbol, List<String> aliases, String text, String reliability) {}

    @Override
    public String template() {
        return "columns";
    }
}
