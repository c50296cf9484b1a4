package org.cycat.server.search;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.LongSummaryStatistics;
import org.cycat.catalog.column.Column;
import org.cycat.catalog.index.Matches;
import org.cycat.catalog.query.Query;
import org.cycat.catalog.record.basis.BasisKind;
import org.cycat.server.page.Url;
import org.cycat.server.page.Values;
import org.cycat.web.plot.Axis;
import org.cycat.web.plot.Plot;
import org.jspecify.annotations.Nullable;

/**
 * Plots of the matches of a search. Every bar and dot leads to exactly the entries that it stands for.
 *
 * @param origin what to put before those links: nothing on a page, the scheme and host in a file
 */
record Plots(Search search, Matches matches, String origin) {
    private static final int MAX_BARS = 60;

    /** The rows for which both values are known, and those values. */
    @SuppressWarnings("ArrayRecordComponent") // A million boxed points would take a second.
    record Points(int[] rows, long[] x, long[] y) {
        int size() {
            return rows.length;
        }
    }

    /** The points that share a dot. */
    private record Cell(int firstRow, LongSummaryStatistics x, LongSummaryStatistics y) {}

    Points points(Column x, Column y) {
        long[] across = matches.numbers(x);
        long[] up = y.equals(x) ? across : matches.numbers(y);
        int[] rows = new int[across.length];
        int known = 0;
        for (int row = 0; row < rows.length; row++) {
            if (across[row] != Matches.NOT_COMPUTED && up[row] != Matches.NOT_COMPUTED) {
                across[known] = across[row];
                up[known] = up[row];
                rows[known++] = row;
            }
        }
        return known == rows.length
                ? new Points(rows, across, up)
                : new Points(Arrays.copyOf(rows, known), Arrays.copyOf(across, known), Arrays.copyOf(up, known));
    }

    public Plot plot(Axes axes) {
        return plot(axes, "");
    }

    /** An empty name gives way to one from the columns. */
    Plot plot(Axes axes, String name) {
        String title = !name.isEmpty()
                ? name
                : axes.y() == null ? "Distribution of " + axes.x() : axes.y() + " against " + axes.x();
        Points points = points(axes.x(), axes.y() == null ? axes.x() : axes.y());
        String caption = Values.count(points.size())
                + (points.size() < matches.size()
                        ? "; the other " + (matches.size() - points.size())
                                + (axes.x().source().equals(BasisKind.SOURCE)
                                                || (axes.y() != null
                                                        && axes.y().source().equals(BasisKind.SOURCE))
                                        ? " have no basis yet."
                                        : " have no such value.")
                        : ".");
        String file = axes.addTo(Url.of("/" + search.family() + "/plot.svg").with("q", search.query()))
                .toString();
        Axis none = Axis.heights("Entries", 1, false);
        if (points.size() == 0) {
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

    private Plot histogram(Axes axes, Points points, String title, String caption, String file) {
        LongSummaryStatistics range = Arrays.stream(points.x()).summaryStatistics();
        long[] edges = edges(range.getMin(), range.getMax(), axes.logX());
        int[] counts = new int[edges.length - 1];
        for (long value : points.x()) {
            int found = Arrays.binarySearch(edges, value);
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

    private Plot scatter(Axes axes, Column up, Points points, String title, String caption, String file) {
        LongSummaryStatistics xs = Arrays.stream(points.x()).summaryStatistics();
        LongSummaryStatistics ys = Arrays.stream(points.y()).summaryStatistics();
        Axis x = Axis.horizontal(axes.x().symbol(), xs.getMin(), xs.getMax(), axes.logX());
        Axis y = Axis.vertical(up.symbol(), ys.getMin(), ys.getMax(), axes.logY());
        @Nullable Cell[] byPlace = new Cell[Plot.WIDTH * Plot.HEIGHT];
        List<Cell> cells = new ArrayList<>();
        for (int k = 0; k < points.size(); k++) {
            int place = Plot.cell(x.position((double) points.x()[k]), y.position((double) points.y()[k]));
            Cell cell = byPlace[place];
            if (cell == null) {
                cell = new Cell(points.rows()[k], new LongSummaryStatistics(), new LongSummaryStatistics());
                byPlace[place] = cell;
                cells.add(cell);
            }
            cell.x().accept(points.x()[k]);
            cell.y().accept(points.y()[k]);
        }
        List<Plot.Dot> dots = new ArrayList<>();
        for (Cell cell : cells) {
            Query box = Query.between(axes.x(), cell.x().getMin(), cell.x().getMax())
                    .and(Query.between(up, cell.y().getMin(), cell.y().getMax()));
            int count = (int) cell.x().getCount();
            String only = count == 1 ? matches.label(cell.firstRow()) : null;
            dots.add(new Plot.Dot(
                    x.position(cell.x().getAverage()),
                    y.position(cell.y().getAverage()),
                    only == null ? href(box) : origin + Url.entry(search.family(), only),
                    box + ", "
                            + (only == null
                                    ? Values.count(count)
                                    : search.family().nameOf(only))));
        }
        return new Plot(title, caption, x, y, List.of(), dots, "", file);
    }

    /** The search, narrowed by a condition. */
    String href(Query condition) {
        return origin + Url.search(search.family(), search.query().and(condition));
    }
}
