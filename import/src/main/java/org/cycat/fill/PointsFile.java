package org.cycat.fill;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.cycat.compute.BadInputException;
import org.cycat.compute.metric.calculus.Complex;
import org.cycat.compute.metric.calculus.Vectors;

/**
 * Reads points, one to a row: the real parts of the homogeneous coordinates, then the imaginary parts. Rows of text
 * above the first point are a title and a header. Commas, semicolons, tabs or spaces separate the numbers; beside
 * semicolons or tabs a comma is a decimal comma. A JSON array of rows reads the same.
 */
public final class PointsFile {
    private static final Pattern NUMBER = Pattern.compile("[+-]?(?:\\d++\\.?\\d*+|\\.\\d++)(?:[eE][+-]?\\d++)?");
    private static final Pattern BETWEEN_ARRAYS = Pattern.compile("]\\s*+,?\\s*+\\[");

    /** A point, and what an error calls it. */
    public record Row(String name, List<Complex> point) {
        public Complex[] coordinates() {
            return point.toArray(Complex[]::new);
        }
    }

    private PointsFile() {}

    public static List<Row> parse(String text, int variables, int limit) {
        String plain = text.replace("\uFEFF", "").replace('−', '-').strip();
        boolean arrays = plain.startsWith("[");
        Iterator<String> lines = arrays
                ? BETWEEN_ARRAYS
                        .splitAsStream(plain)
                        .map(row -> row.replaceAll("[\\[\\]\\s]", ""))
                        .iterator()
                : text.replace("\uFEFF", "").replace('−', '-').lines().iterator();
        List<Row> rows = new ArrayList<>();
        for (int number = 1; lines.hasNext(); number++) {
            String line = lines.next()
                    .replace("\"", "")
                    .replaceAll("[\\h&&[^\t]]", " ")
                    .strip();
            String name = arrays ? "Point " + number : "The point on line " + number;
            boolean decimalCommas = line.matches("[^;\t]*+[;\t].*") && !line.matches(".*,[ \t].*");
            List<String> cells = Stream.of((decimalCommas ? line.replace(',', '.') : line).split("[,;\\s]+"))
                    .filter(cell -> !cell.isEmpty())
                    .toList();
            if (cells.isEmpty() || line.startsWith("#") || (rows.isEmpty() && isHeading(cells))) {
                continue;
            }
            if (rows.size() == limit) {
                throw new BadInputException("There are more points than the limit of %d.".formatted(limit));
            }
            rows.add(new Row(name, point(cells, variables, name)));
        }
        if (rows.isEmpty()) {
            throw new BadInputException(
                    "There are no points. A point is a row of %d numbers.".formatted(2 * variables));
        }
        return rows;
    }

    /** Mostly words, or the column numbers that pandas writes. A point with one mistyped cell is neither. */
    private static boolean isHeading(List<String> cells) {
        boolean words = 2 * cells.stream().filter(NUMBER.asMatchPredicate()).count() <= cells.size()
                && cells.stream().noneMatch(cell -> cell.matches("\\(?[-+]?\\d[-+.\\deE]*[ij]\\)?"));
        return words
                || IntStream.range(0, cells.size()).allMatch(k -> cells.get(k).equals(Integer.toString(k)));
    }

    private static List<Complex> point(List<String> cells, int variables, String name) {
        String layout = " Give the real parts of the %d coordinates, then their imaginary parts.".formatted(variables);
        for (String cell : cells) {
            if (!NUMBER.matcher(cell).matches()) {
                throw new BadInputException("%s has %s, which is not a real number.%s"
                        .formatted(name, BadInputException.quote(cell), layout));
            }
        }
        if (cells.size() != 2 * variables) {
            throw new BadInputException(
                    "%s has %d numbers, not %d.%s".formatted(name, cells.size(), 2 * variables, layout));
        }
        return List.of(Vectors.fromParts(
                cells.stream().mapToDouble(Double::parseDouble).toArray(), 0, variables));
    }
}
