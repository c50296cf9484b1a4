package org.cycat.server.search;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.LongSummaryStatistics;
import java.util.Optional;
import java.util.stream.Stream;
import org.cycat.catalog.column.Column;
import org.cycat.catalog.column.Columns;
import org.cycat.catalog.family.Family;
import org.cycat.catalog.family.Presentation;
import org.cycat.catalog.family.weighted.WeightedFamily;
import org.cycat.catalog.index.Snapshot;
import org.cycat.catalog.query.Query;
import org.cycat.server.page.Url;
import org.cycat.server.page.Values;
import org.cycat.web.Anchor;
import org.cycat.web.Choice;
import org.cycat.web.StatisticsView;
import org.hipparchus.stat.correlation.PearsonsCorrelation;
import org.hipparchus.stat.descriptive.rank.Median;
import org.jspecify.annotations.Nullable;

/** The statistics of a search, among them those of §3 of arXiv:2310.03064, computed from the entries as they are now. */
final class StatisticsPage {
    private final Snapshot snapshot;
    private final Columns columns;
    private final Search search;
    private final Plots plots;
    private final List<Column> numeric;

    public StatisticsPage(Snapshot snapshot, Search search) {
        this.snapshot = snapshot;
        this.search = search;
        columns = snapshot.columns();
        plots = new Plots(search, snapshot.matching(search.query()), "");
        numeric = columns.all().stream()
                .filter(column -> column.type() == Column.Type.INTEGER)
                .toList();
    }

    public StatisticsView view(List<Family> families, String query, Axes axes) {
        List<Choice> ups = new ArrayList<>(List.of(new Choice("count", "number of entries", axes.y() == null)));
        ups.addAll(choices(axes.y()));
        boolean ofPaper = search.family().equals(WeightedFamily.CY3);
        List<Presentation.Chart> charts = search.family().presentation().charts();
        return new StatisticsView(
                Values.frame("Statistics", snapshot),
                search.family().toString(),
                Values.families(families, search.family(), family -> "/" + family + "/statistics"),
                snapshot.gap().orElse(null),
                query,
                new Anchor(
                        (query.isEmpty() ? "all " : "")
                                + Values.count(plots.matches().size()),
                        Url.search(search.family(), query).toString()),
                Url.of("/formula")
                        .with("q", query)
                        .with("family", ofPaper ? "" : search.family())
                        .toString(),
                SearchPage.undecided(snapshot, search.query()),
                Stream.concat(
                                plots.matches().size() == 0 ? search.reading(query).stream() : Stream.empty(),
                                plots.matches().notes(numeric).stream())
                        .toList(),
                new StatisticsView.Axes(choices(axes.x()), ups, axes.logX(), axes.logY()),
                plots.plot(
                        axes,
                        axes.equals(Axes.of(columns, charts.get(0)))
                                ? charts.get(0).title()
                                : ""),
                charts.subList(1, charts.size()).parallelStream()
                        .map(chart -> plots.plot(Axes.of(columns, chart), chart.title()))
                        .toList(),
                numeric.parallelStream()
                        .map(this::summary)
                        .flatMap(Optional::stream)
                        .toList(),
                !ofPaper
                        ? List.of()
                        : List.of(
                                correlation("h21", "sasaki_h21", "0.99"),
                                correlation("sasaki_h21", "groebner_length", "0.65"),
                                correlation("terms", "groebner_length", "0.66")),
                ofPaper ? conjecture() : List.of());
    }

    private List<Anchor> conjecture() {
        Column gap = columns.get("h21_gap");
        return List.of(
                counted("Equal", Query.between(gap, 0, 0)),
                counted("Smaller", Query.between(gap, 1, Long.MAX_VALUE)),
                counted("Counterexamples", Query.between(gap, Long.MIN_VALUE, -1)));
    }

    private List<Choice> choices(@Nullable Column chosen) {
        return numeric.stream()
                .map(column -> new Choice(column.name(), column.name(), column.equals(chosen)))
                .toList();
    }

    private Optional<StatisticsView.Summary> summary(Column column) {
        long[] values = plots.points(column, column).x();
        if (values.length == 0) {
            return Optional.empty();
        }
        LongSummaryStatistics statistics = Arrays.stream(values).summaryStatistics();
        return Optional.of(new StatisticsView.Summary(
                column.name(),
                column.symbol(),
                Url.definition(column, columns),
                values.length,
                extreme(column, statistics.getMin()),
                decimal(new Median().evaluate(reals(values)), 1).replace(".0", ""),
                decimal(statistics.getAverage(), 1),
                extreme(column, statistics.getMax())));
    }

    private Anchor extreme(Column column, long value) {
        return new Anchor(Values.text(value), plots.href(Query.between(column, value, value)));
    }

    private StatisticsView.Correlation correlation(String left, String right, String published) {
        Axes axes = new Axes(columns.get(left), columns.get(right), false, false);
        Plots.Points points = plots.points(columns.get(left), columns.get(right));

        double coefficient = points.size() < 2
                ? Double.NaN
                : new PearsonsCorrelation().correlation(reals(points.x()), reals(points.y()));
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

    private static double[] reals(long[] values) {
        return Arrays.stream(values).asDoubleStream().toArray();
    }

    private static String decimal(double value, int places) {
        return String.format(Locale.ROOT, "%." + places + "f", value).replace('-', '−');
    }
}
