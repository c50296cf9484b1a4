package org.cycat.server.page;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.cycat.catalog.column.Column;
import org.cycat.catalog.column.Columns;
import org.cycat.catalog.index.Snapshot;
import org.cycat.catalog.query.Query;
import org.cycat.server.operation.Search;
import org.cycat.server.page.Plots.Axes;
import org.cycat.server.page.Plots.Point;
import org.cycat.web.Anchor;
import org.cycat.web.Choice;
import org.cycat.web.StatisticsView;
import org.cycat.web.plot.Plot;
import org.hipparchus.stat.correlation.PearsonsCorrelation;
import org.hipparchus.stat.descriptive.DescriptiveStatistics;
import org.jspecify.annotations.Nullable;

/** The statistics of a search, among them those of §3 of arXiv:2310.03064, computed from the entries as they are now. */
public final class StatisticsPage {
    private final Snapshot snapshot;
    private final Columns columns;
    private final Search search;
    private final Plots plots;
    private final List<Column> numeric;

    public StatisticsPage(Snapshot snapshot, Search search) {
        this.snapshot = snapshot;
        this.search = search;
        columns = snapshot.columns();
        plots = new Plots(search, search.run(snapshot), "");
        numeric = columns.all().stream()
                .filter(column -> column.type() == Column.Type.INTEGER)
                .toList();
    }

    /** With no columns named, the Hodge plot. With x alone, or with y "count", a histogram. */
    public static Axes axes(Columns columns, @Nullable String x, @Nullable String y, boolean logX, boolean logY) {
        Column up =
                y == null ? (x == null ? columns.get("hodge_sum") : null) : y.equals("count") ? null : columns.get(y);
        return new Axes(columns.get(x == null ? "euler" : x), up, logX, logY);
    }

    public StatisticsView view(String query, Axes axes) {
        List<Choice> ups = new ArrayList<>(List.of(new Choice("count", "number of entries", axes.y() == null)));
        ups.addAll(choices(axes.y()));
        Column gap = columns.get("h21_gap");
        boolean isHodgePlot = axes.equals(axes(columns, null, null, false, false));
        return new StatisticsView(
                Values.frame("Statistics", snapshot),
                search.family().toString(),
                query,
                new Anchor(
                        (query.isEmpty() ? "all " : "")
                                + Values.count(plots.matches().size()),
                        Url.search(search.family(), query).toString()),
                Url.of("/formula").with("q", query).toString(),
                snapshot.undecided(search.query()),
                new StatisticsView.Axes(choices(axes.x()), ups, axes.logX(), axes.logY()),
                isHodgePlot ? plots.plot(axes, "The Hodge plot") : plots.plot(axes),
                List.of(
                        figure("Figure 1: lengths of the Gröbner bases", "groebner_length", "count"),
                        figure("Figure 2: Sasakian Hodge numbers", "sasaki_h21", "count"),
                        figure("Figure 3: the link against the threefold", "h21", "sasaki_h21"),
                        figure("Figure 4: Crowley–Nordström invariants", "nu", "count")),
                numeric.stream().map(this::summary).flatMap(Optional::stream).toList(),
                List.of(
                        correlation("h21", "sasaki_h21", "0.99"),
                        correlation("sasaki_h21", "groebner_length", "0.65"),
                        correlation("terms", "groebner_length", "0.66")),
                List.of(
                        counted("Equal", Query.between(gap, 0, 0)),
                        counted("Smaller", Query.between(gap, 1, Long.MAX_VALUE)),
                        counted("Counterexamples", Query.between(gap, Long.MIN_VALUE, -1))));
    }

    private List<Choice> choices(@Nullable Column chosen) {
        return numeric.stream()
                .map(column -> new Choice(column.name(), column.name(), column.equals(chosen)))
                .toList();
    }

    private Plot figure(String title, String x, String y) {
        return plots.plot(axes(columns, x, y, false, false), title);
    }

    private Optional<StatisticsView.Summary> summary(Column column) {
        double[] values =
                plots.points(column, column).stream().mapToDouble(Point::x).toArray();
        if (values.length == 0) {
            return Optional.empty();
        }
        DescriptiveStatistics statistics = new DescriptiveStatistics(values);
        return Optional.of(new StatisticsView.Summary(
                column.name(),
                column.symbol(),
                Url.definition(column),
                values.length,
                extreme(column, (long) statistics.getMin()),
                decimal(statistics.getPercentile(50), 1).replace(".0", ""),
                decimal(statistics.getMean(), 1),
                extreme(column, (long) statistics.getMax())));
    }

    private Anchor extreme(Column column, long value) {
        return new Anchor(Values.text(value), plots.href(Query.between(column, value, value)));
    }

    private StatisticsView.Correlation correlation(String left, String right, String published) {
        Axes axes = axes(columns, left, right, false, false);
        List<Point> points = plots.points(columns.get(left), columns.get(right));
        double[] xs = points.stream().mapToDouble(Point::x).toArray();
        double[] ys = points.stream().mapToDouble(Point::y).toArray();
        double coefficient = points.size() < 2 ? Double.NaN : new PearsonsCorrelation().correlation(xs, ys);
        return new StatisticsView.Correlation(
                columns.get(left).symbol(),
                columns.get(right).symbol(),
                Double.isNaN(coefficient) ? "undefined" : decimal(coefficient, 3),
                points.size(),
                published,
                axes.addTo(Url.of("/" + search.family() + "/statistics").with("q", search.query()))
                        .toString());
    }

    private Anchor counted(String remark, Query condition) {
        return new Anchor(
                Integer.toString(snapshot.count(search.query().and(condition))), plots.href(condition), remark);
    }

    private static String decimal(double value, int places) {
        return String.format(Locale.ROOT, "%." + places + "f", value).replace('-', '−');
    }
}
