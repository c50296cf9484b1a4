package org.cycat.server.page;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import org.cycat.catalog.column.Column;
import org.cycat.catalog.column.Table;
import org.cycat.catalog.index.Matches;
import org.cycat.catalog.query.Query;
import org.cycat.compute.BadInputException;
import org.cycat.server.operation.Search;
import org.cycat.web.plot.Axis;
import org.cycat.web.plot.Plot;
import org.jspecify.annotations.Nullable;

/**
 * Plots of the matches of a search. Every bar and dot leads to exactly the entries that it stands for.
 *
 * @param origin what to put before those links: nothing on a page, the scheme and host in a file
 */
public record Plots(Search search, Matches matches, String origin) {
    private static final int MAX_BARS = 60;

    /** Entries this close in the picture share a dot. */
    private static final double CELL = 2;

    /** Without a y, a histogram of x. */
    public record Axes(Column x, @Nullable Column y, boolean logX, boolean logY) {
        public Axes {
            for (Column column : y == null ? List.of(x) : List.of(x, y)) {
                if (column.type() != Column.Type.INTEGER) {
                    throw new BadInputException("The column " + column + " is not a number, so it cannot be plotted.");
                }
            }
        }

        Url addTo(Url url) {
            return url.with("x", x)
                    .with("y", y == null ? "count" : y)
                    .with("logx", logX ? "true" : "")
                    .with("logy", logY ? "true" : "");
        }
    }

    /** A row with both of its values. */
    record Point(int row, long x, long y) {}

    /** The rows for which both values are computed. */
    List<Point> points(Column x, Column y) {
        List<Point> points = new ArrayList<>();
        List<Table.Row> rows = matches.table(List.of(x, y)).rows();
        for (int row = 0; row < rows.size(); row++) {
            if (rows.get(row).value(0) instanceof Long across && rows.get(row).value(1) instanceof Long up) {
                points.add(new Point(row, across, up));
            }
        }
        return points;
    }

    public Plot plot(Axes axes) {
        return plot(axes, axes.y() == null ? "Distribution of " + axes.x() : axes.y() + " against " + axes.x());
    }

    Plot plot(Axes axes, String title) {
        List<Point> points = points(axes.x(), axes.y() == null ? axes.x() : axes.y());
        String caption = Values.count(points.size())
                + (points.size() < matches.size()
                        ? "; the other " + (matches.size() - points.size()) + " have no basis yet."
                        : ".");
        String file = axes.addTo(Url.of("/" + search.family() + "/plot.svg").with("q", search.query()))
                .toString();
        Axis none = Axis.heights("Entries", 1, false);
        if (points.isEmpty()) {
            return new Plot(
                    title,
                    caption,
                    Axis.horizontal(axes.x().symbol(), 0, 1, false),
                    none,
                    List.of(),
                    List.of(),
                    "",
                    file);
        }
        return axes.y() == null
                ? histogram(axes, points, title, caption, file)
                : scatter(axes, axes.y(), points, title, caption, file);
    }

    private Plot histogram(Axes axes, List<Point> points, String title, String caption, String file) {
        LongSummaryStatistics range = points.stream().mapToLong(Point::x).summaryStatistics();
        long[] edges = edges(range.getMin(), range.getMax(), axes.logX());
        int[] counts = new int[edges.length - 1];
        for (Point point : points) {
            int found = Arrays.binarySearch(edges, point.x());
            counts[found >= 0 ? found : -found - 2]++;
        }
        Axis x = Axis.horizontal(axes.x().symbol(), edges[0] - 1, edges[counts.length], axes.logX());
        Axis y = Axis.heights("Entries", Arrays.stream(counts).max().orElseThrow(), axes.logY());
        List<Plot.Bar> bars = new ArrayList<>();
        for (int k = 0; k < counts.length; k++) {
            if (counts[k] > 0) {
                Query bin = Query.between(axes.x(), edges[k], edges[k + 1] - 1);
                double left = x.position((double) edges[k] - 0.5);
                double width = Math.max(1, Math.rint(9 * (x.position((double) edges[k + 1] - 0.5) - left)) / 10);
                // A bar of one entry must still be there to click.
                double height = Math.max(1.5, Math.rint(10 * (Plot.BOTTOM - y.position(counts[k]))) / 10);
                bars.add(new Plot.Bar(
                        left, Plot.BOTTOM - height, width, height, href(bin), bin + ", " + Values.count(counts[k])));
            }
        }
        return new Plot(title, caption, x, y, bars, List.of(), "", file);
    }

    /** Each bin runs from its edge to just below the next. On a logarithmic axis they widen away from zero. */
    private static long[] edges(long least, long greatest, boolean logarithmic) {
        long step = Axis.roundStep(greatest - least + 1, MAX_BARS);
        List<Long> edges = new ArrayList<>(List.of(logarithmic ? least : Math.floorDiv(least, step) * step));
        for (long edge = edges.get(0); edge <= greatest; ) {
            edge += logarithmic ? Math.max(1, Math.abs(edge) / (edge < 0 ? 6 : 5)) : step;
            edges.add(edge);
        }
        return edges.stream().mapToLong(Long::longValue).toArray();
    }

    private Plot scatter(Axes axes, Column up, List<Point> points, String title, String caption, String file) {
        LongSummaryStatistics xs = points.stream().mapToLong(Point::x).summaryStatistics();
        LongSummaryStatistics ys = points.stream().mapToLong(Point::y).summaryStatistics();
        Axis x = Axis.horizontal(axes.x().symbol(), xs.getMin(), xs.getMax(), axes.logX());
        Axis y = Axis.vertical(up.symbol(), ys.getMin(), ys.getMax(), axes.logY());
        Map<Integer, List<Point>> cells = new LinkedHashMap<>();
        for (Point point : points) {
            int cell = cell(x.position((double) point.x()), y.position((double) point.y()));
            cells.computeIfAbsent(cell, unused -> new ArrayList<>()).add(point);
        }
        List<Plot.Dot> dots = new ArrayList<>();
        for (List<Point> cell : cells.values()) {
            LongSummaryStatistics across = cell.stream().mapToLong(Point::x).summaryStatistics();
            LongSummaryStatistics upwards = cell.stream().mapToLong(Point::y).summaryStatistics();
            Query box = Query.between(axes.x(), across.getMin(), across.getMax())
                    .and(Query.between(up, upwards.getMin(), upwards.getMax()));
            var only = cell.size() == 1 ? matches.weights(cell.get(0).row()) : null;
            dots.add(new Plot.Dot(
                    x.position(across.getAverage()),
                    y.position(upwards.getAverage()),
                    only == null ? href(box) : origin + Url.link(only),
                    box + ", " + (only == null ? Values.count(cell.size()) : Values.text(only))));
        }
        return new Plot(title, caption, x, y, List.of(), dots, "", file);
    }

    /** The number of the cell that a position in the picture falls in. */
    static int cell(double x, double y) {
        return ((int) (x / CELL)) * Plot.HEIGHT + (int) (y / CELL);
    }

    /** The search, narrowed by a condition. */
    String href(Query condition) {
        return origin + Url.search(search.family(), search.query().and(condition));
    }
}
