package org.cycat.fill.reader;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.cycat.compute.BadInputException;
import org.cycat.compute.metric.calculus.Complex;
import org.cycat.compute.metric.calculus.Vectors;
import org.cycat.compute.metric.geometry.Ambient;

/**
 * Reads points, one to a row: the real parts of the homogeneous coordinates, then the imaginary parts. Rows of text
 * above the first point are a title and a header, and a header that names every part as {@code re_z1} or {@code im_z1}
 * may have them in any order among other columns. Commas, semicolons, tabs or spaces separate the numbers; beside
 * semicolons or tabs a comma is a decimal comma. A JSON array of rows reads the same.
 */
public final class PointsFile {
    private static final Pattern NUMBER = Pattern.compile("[+-]?(?:\\d++\\.?\\d*+|\\.\\d++)(?:[eE][+-]?0*\\d{1,5}+)?");
    /** Or the fence around code that was copied from a chat. */
    private static final Pattern COMMENT = Pattern.compile("\\s*+(?:#|```)");

    private static final Pattern BETWEEN_ARRAYS = Pattern.compile("]\\s*+,?\\s*+\\[");

    /** What stands in a row of data, though it is no real number: a complex one, Fortran's 1D+00, or a failed computation. */
    private static final Pattern BAD_VALUE = Pattern.compile(
            "(?i)\\(?[-+]?\\d[-+.\\de]*(?:[ij]\\)?|d[-+]\\d+)|[-+]?(?:nan|inf|infinity)|#[a-z/0]+[!?]|#?n/a");

    /** A point, and what an error calls it. */
    public record Row(String name, List<Complex> point) {
        public Complex[] coordinates() {
            return point.toArray(Complex[]::new);
        }
    }

    private final Ambient ambient;
    private final List<String> names;

    /** Where each part stands in a row, and how many cells a row has. */
    private List<Integer> places;

    private int width;

    private PointsFile(Ambient ambient) {
        this.ambient = ambient;
        names = columns(ambient.variables());
        width = names.size();
        places = IntStream.range(0, width).boxed().toList();
    }

    /** The header that cycat writes. */
    public static List<String> columns(List<String> variables) {
        return Stream.of("re_", "im_")
                .flatMap(part -> variables.stream().map(variable -> part + variable))
                .toList();
    }

    public static List<Row> parse(String text, Ambient ambient, int limit) {
        return new PointsFile(ambient).rows(text.replace("\uFEFF", "").replace('−', '-'), limit);
    }

    private List<Row> rows(String text, int limit) {
        boolean arrays = text.stripLeading().startsWith("[");
        Iterator<String> lines = arrays
                ? BETWEEN_ARRAYS
                        .splitAsStream(text)
                        .map(row -> row.replaceAll("[\\[\\]]", "").replaceAll("\\s", " "))
                        .iterator()
                : text.lines().iterator();
        List<Row> rows = new ArrayList<>();
        for (int number = 1; lines.hasNext(); number++) {
            String line = lines.next().replace("\"", "").replaceAll("[\\h&&[^\t]]", " ");
            List<String> cells = cells(line);
            if (cells.stream().allMatch(String::isEmpty)
                    || (COMMENT.matcher(line).lookingAt() && isHeading(cells))) {
                continue;
            }
            if (rows.isEmpty() && isHeading(cells)) {
                readHeader(cells);
            } else if (rows.size() == limit) {
                throw new BadInputException("There are more points than the limit of %d.".formatted(limit));
            } else {
                rows.add(row(cells, arrays ? "Point " + number : "The point on line " + number));
            }
        }
        if (rows.isEmpty()) {
            throw new BadInputException("There are no points. A point is a row of %d numbers.".formatted(names.size()));
        }
        return rows;
    }

    /** Empty cells keep their places, except at the end of the row. */
    private static List<String> cells(String line) {
        boolean decimalCommas = line.strip().matches("[^;\t]*+[;\t].*") && !line.matches(".*,[ \t].*");
        String separator = decimalCommas ? (line.contains(";") ? ";" : "\t") : line.contains(",") ? "," : "\\s+";
        return Pattern.compile(separator)
                .splitAsStream(separator.length() > 1 ? line.strip() : line.stripTrailing())
                .map(cell -> cell.strip().replace(',', '.'))
                .toList();
    }

    /** Mostly words, or the column numbers that pandas writes. A point with one mistyped cell is neither. */
    private static boolean isHeading(List<String> cells) {
        boolean words = 2 * cells.stream().filter(NUMBER.asMatchPredicate()).count() <= cells.size()
                && cells.stream().noneMatch(BAD_VALUE.asMatchPredicate());
        return words
                || IntStream.range(0, cells.size()).allMatch(k -> cells.get(k).equals(Integer.toString(k)));
    }

    private void readHeader(List<String> cells) {
        List<String> lower =
                cells.stream().map(cell -> cell.toLowerCase(Locale.ROOT)).toList();
        List<Integer> found = names.stream()
                .map(name -> cells.contains(name) ? cells.indexOf(name) : lower.indexOf(name.toLowerCase(Locale.ROOT)))
                .toList();
        if (!found.contains(-1)) {
            places = found;
            width = cells.size();
        }
    }

    private Row row(List<String> cells, String name) {
        String layout =
                " Give the real parts of the %d coordinates, then their imaginary parts.".formatted(names.size() / 2);
        if (cells.size() > width || cells.size() <= Collections.max(places)) {
            throw new BadInputException("%s has %d cells, not %d.%s".formatted(name, cells.size(), width, layout));
        }
        List<String> numbers = places.stream().map(cells::get).toList();
        for (String cell : numbers) {
            if (!NUMBER.matcher(cell).matches()) {
                throw new BadInputException("%s has %s, which is not a real number.%s"
                        .formatted(name, BadInputException.quote(cell), layout));
            }
        }
        double[] parts = numbers.stream().mapToDouble(Double::parseDouble).toArray();
        if (IntStream.range(0, parts.length).anyMatch(k -> isOutOfRange(numbers.get(k), parts[k]))) {
            rescale(numbers, parts);
        }
        return new Row(name, List.of(Vectors.fromParts(parts, 0, ambient.size())));
    }

    private static boolean isOutOfRange(String number, double value) {
        return Double.isInfinite(value)
                || (Math.abs(value) < Double.MIN_NORMAL && log10(number) > Double.NEGATIVE_INFINITY);
    }

    private static double log10(String number) {
        String[] halves = number.split("[eE]", -1);
        return Math.log10(Math.abs(Double.parseDouble(halves[0])))
                + (halves.length > 1 ? Double.parseDouble(halves[1]) : 0);
    }

    /** Takes a point that doubles cannot hold along its orbit, until the largest part of each factor is ±1. */
    private void rescale(List<String> numbers, double[] parts) {
        double[] scales = new double[ambient.factors()];
        Arrays.fill(scales, Double.NEGATIVE_INFINITY);
        for (int k = 0; k < parts.length; k++) {
            int i = k % ambient.size();
            int factor = ambient.factorOf(i);
            scales[factor] = Math.max(
                    scales[factor], log10(numbers.get(k)) / ambient.weights().get(i));
        }
        for (int k = 0; k < parts.length; k++) {
            int i = k % ambient.size();
            double log = log10(numbers.get(k)) - ambient.weights().get(i) * scales[ambient.factorOf(i)];
            parts[k] = Math.copySign(Math.pow(10, log), parts[k]);
        }
    }
}
