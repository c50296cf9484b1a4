package org.cycat.web.plot;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A plot of bars, dots, stems or lines.
 *
 * @param stems an SVG path, for series too dense to give each value a link
 * @param fileHref where the plot is as a file
 */
public record Plot(
        String title,
        String caption,
        Axis x,
        Axis y,
        List<Bar> bars,
        List<Dot> dots,
        String stems,
        List<Line> lines,
        String fileHref) {
    public static final int WIDTH = 480;
    public static final int HEIGHT = 330;
    public static final int LEFT = 62;
    public static final int RIGHT = WIDTH - 14;
    public static final int TOP = 10;
    public static final int BOTTOM = HEIGHT - 46;

    private static final List<String> COLOURS =
            List.of("#b8432a", "#3478b0", "#3f8f4f", "#c98a12", "#8a5fb5", "#2a9d9a", "#c2559b", "#7d7d7d");

    /** An SVG path. */
    public record Line(String label, String path) {}

    public record Bar(double x, double y, double width, double height, String href, String hint) {}

    /** One dot stands for all entries that fall on it. */
    public record Dot(double x, double y, String href, String hint) {}

    public Plot(
            String title,
            String caption,
            Axis x,
            Axis y,
            List<Bar> bars,
            List<Dot> dots,
            String stems,
            String fileHref) {
        this(title, caption, x, y, bars, dots, stems, List.of(), fileHref);
    }

    /** Adds a line through these points, given as values on the axes. Its label may be empty. */
    public Plot withLine(String label, double[] across, double[] up) {
        String path = IntStream.range(0, across.length)
                .mapToObj(k -> x.position(across[k]) + " " + y.position(up[k]))
                .collect(Collectors.joining("L", "M", ""));
        return new Plot(
                title,
                caption,
                x,
                y,
                bars,
                dots,
                stems,
                Stream.concat(lines.stream(), Stream.of(new Line(label, path))).toList(),
                fileHref);
    }

    /** A sequence by its index, as one stem for each value. */
    public static Plot ofSequence(
            String title, String caption, String xSymbol, String ySymbol, long[] values, String fileHref) {
        Axis x = Axis.horizontal(xSymbol, 0, values.length - 1, false);
        Axis y = Axis.heights(ySymbol, Arrays.stream(values).max().orElse(1), false);
        // Of the stems in one column of the picture, only the tallest shows.
        long[] tallest = new long[2 * WIDTH];
        for (int k = 0; k < values.length; k++) {
            int column = (int) (2 * x.position(k));
            tallest[column] = Math.max(tallest[column], values[k]);
        }
        StringBuilder stems = new StringBuilder();
        for (int column = 0; column < tallest.length; column++) {
            if (tallest[column] > 0) {
                stems.append('M').append(column / 2.0).append(' ').append(BOTTOM);
                stems.append('V').append(y.position((double) tallest[column]));
            }
        }
        return new Plot(title, caption, x, y, List.of(), List.of(), stems.toString(), fileHref);
    }

    /** Of the line with this number. */
    public String colour(int line) {
        return COLOURS.get(line % COLOURS.size());
    }

    /** Wide where stems are few. */
    public double stemWidth() {
        return Math.max(0.6, Math.min(14, Math.rint(6 * (x.position(1) - x.position(0))) / 10));
    }

    /** Large where dots are few. */
    public double dotRadius() {
        return dots.size() > 1000 ? 1.7 : dots.size() > 100 ? 2.4 : 3.5;
    }

    /** The number of the square of two pixels that a position falls in. Points so close share a dot. */
    public static int cell(double x, double y) {
        return ((int) (x / 2)) * HEIGHT + (int) (y / 2);
    }
}
