package org.cycat.server.search;

import java.util.List;
import org.cycat.catalog.column.Column;
import org.cycat.catalog.column.Columns;
import org.cycat.catalog.family.Presentation;
import org.cycat.compute.BadInputException;
import org.cycat.fill.parameter.Arguments;
import org.cycat.fill.parameter.Parameter;
import org.cycat.fill.parameter.Scope;
import org.cycat.server.page.Url;
import org.jspecify.annotations.Nullable;

/** Without a y, a histogram of x. */
public record Axes(Column x, @Nullable Column y, boolean logX, boolean logY) {
    private static final String COUNT = "count";
    private static final Parameter<String> X = Parameter.text("x", "column across", "The column across.");
    private static final Parameter<String> Y =
            Parameter.text("y", "column up", "The column up.").otherwise("the number of entries");
    private static final Parameter<Boolean> LOG_X = Parameter.flag(
                    "logx", "logarithmic across", "A logarithmic axis across.")
            .asOption("--log-x");
    private static final Parameter<Boolean> LOG_Y =
            Parameter.flag("logy", "logarithmic up", "A logarithmic axis up.").asOption("--log-y");
    static final List<Parameter<?>> PARAMETERS = List.of(X, Y, LOG_X, LOG_Y);

    public Axes {
        for (Column column : y == null ? List.of(x) : List.of(x, y)) {
            if (column.type() != Column.Type.INTEGER) {
                throw new BadInputException("The column " + column + " is not a number, so it cannot be plotted.");
            }
        }
    }

    static Axes of(Columns columns, Presentation.Chart chart) {
        Column y = chart.y() == null ? null : columns.get(chart.y());
        return new Axes(columns.get(chart.x()), y, chart.logarithmic(), chart.logarithmic() && y != null);
    }

    /** With no columns named, the family's first chart. With x alone, or with y "count", a histogram. */
    static Axes parse(Scope scope, Arguments given) {
        Axes usual = of(scope.columns(), scope.family().presentation().charts().get(0));
        boolean unnamed = !given.has(X) && !given.has(Y);
        String y = given.get(Y, COUNT);
        return new Axes(
                given.has(X) ? scope.columns().get(given.get(X)) : usual.x,
                unnamed ? usual.y : y.equals(COUNT) ? null : scope.columns().get(y),
                given.get(LOG_X) || (unnamed && usual.logX),
                given.get(LOG_Y) || (unnamed && usual.logY));
    }

    Url addTo(Url url) {
        return url.with("x", x)
                .with("y", y == null ? COUNT : y)
                .with("logx", logX ? "true" : "")
                .with("logy", logY ? "true" : "");
    }
}
