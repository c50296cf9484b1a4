package org.cycat.fill;

import static org.cycat.compute.BadInputException.quote;

import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.cycat.compute.BadInputException;
import org.cycat.compute.weights.WeightParser;
import org.cycat.compute.weights.WeightSystem;

/**
 * Reads a file with a weight system on each line. Empty rows, {@code #} comments and titles at the top are passed over.
 * Under a header, the weights are the column {@code weights} or {@code label}, or the columns {@code w1}, {@code w2}, ….
 */
public final class WeightList {
    /** A spreadsheet's #N/A or #DIV/0! is a bad cell, not a comment. */
    private static final Pattern COMMENT = Pattern.compile("#(?!N/A|[A-Z/0]++[!?]).*");

    private static final Pattern EMPTY = Pattern.compile("[\\s,;|\"]*");
    private static final Pattern BEGINS_WITH_WEIGHT =
            Pattern.compile("(?i)[^\\p{L}\\d\\\\]*+(?:" + WeightParser.SPACE_NAME + "[(\\[{]\\s*+)?\\d.*");
    private static final Pattern SPACED_NUMBERS = Pattern.compile("\\d[ -]++\\d");
    private static final List<String> WEIGHT_NAMES = List.of("weights|weightsystems?", "label", "w(?:eight)?\\d");

    private final List<WeightSystem> systems = new ArrayList<>();
    private List<String> heading = List.of();
    private List<Integer> weightColumns = List.of();

    /** Without a header: which cells are empty in rows of each width. A margin is in all of them; a lost weight is not. */
    private final Map<Integer, List<Boolean>> emptyCells = new HashMap<>();

    /** The lines that could be PALP's, which begin with the degree. */
    private int degreeFirst;

    private WeightList() {}

    public static List<WeightSystem> parse(String text) {
        WeightList list = new WeightList();
        List<String> lines =
                WeightParser.plain(text).replace("\uFEFF", "").lines().toList();
        for (int n = 0; n < lines.size(); n++) {
            try {
                list.read(COMMENT.matcher(lines.get(n)).replaceFirst(""));
            } catch (BadInputException bad) {
                throw new BadInputException("Line %d: %s".formatted(n + 1, bad.getMessage()));
            }
        }
        if (list.systems.isEmpty()) {
            throw new BadInputException("The file has no weight system. Write one on each line, like 1,1,2,2,6.");
        }
        if (list.degreeFirst == list.systems.size()) {
            throw new BadInputException(
                    "Every line begins with the sum of its other numbers, like PALP's degree. Remove"
                            + " that number, or separate the numbers with commas if it is a weight.");
        }
        return list.systems;
    }

    private void read(String line) {
        if (EMPTY.matcher(line).matches()) {
            return;
        }
        if (!weightColumns.isEmpty()) {
            List<String> cells = cells(line);
            int degree = Math.max(heading.indexOf("degree"), heading.indexOf("d"));
            systems.add(WeightParser.parse(
                    namedCells(cells, weightColumns), degree < 0 ? null : namedCells(cells, List.of(degree))));
        } else if (systems.isEmpty() && isHeading(line)) {
            readHeading(line);
        } else {
            WeightSystem system = WeightParser.parse(wholeLine(line));
            systems.add(system);
            degreeFirst += line.matches("[\\d\\s]+") && 2 * system.weight(0) == system.weightSum() ? 1 : 0;
        }
    }

    private static boolean isHeading(String line) {
        return !BEGINS_WITH_WEIGHT.matcher(line).matches()
                && cells(line.replace("\"", "")).stream()
                                .filter(cell -> cell.matches("\\d+"))
                                .count()
                        < 2;
    }

    private void readHeading(String line) {
        heading = cells(line.replace("\"", "")).stream()
                .map(name -> name.toLowerCase(Locale.ROOT).replaceAll("[\\s_]", ""))
                .toList();
        for (String name : WEIGHT_NAMES) {
            if (weightColumns.isEmpty() && namedColumns() > 1) {
                weightColumns = IntStream.range(0, heading.size())
                        .filter(c -> heading.get(c).matches(name))
                        .boxed()
                        .sorted(Comparator.comparing(heading::get))
                        .toList();
            }
        }
    }

    private long namedColumns() {
        return heading.stream().filter(name -> !name.isEmpty()).count();
    }

    private String namedCells(List<String> cells, List<Integer> columns) {
        if (cells.stream().skip(heading.size()).anyMatch(cell -> !cell.isEmpty())) {
            throw new BadInputException("This row has more cells than the header. Quote weights that contain commas.");
        }
        StringJoiner weights = new StringJoiner(" ");
        for (int column : columns) {
            if (column >= cells.size() || cells.get(column).isEmpty()) {
                throw new BadInputException("The cell under " + heading.get(column) + " is empty.");
            }
            weights.add(cells.get(column));
        }
        return weights.toString();
    }

    private String wholeLine(String line) {
        List<String> cells = cells(line);
        List<String> filled = cells.stream().filter(cell -> !cell.isEmpty()).toList();
        List<Boolean> empty = cells.stream().map(String::isEmpty).toList();
        if (filled.size() > 1) {
            if (filled.stream().anyMatch(cell -> SPACED_NUMBERS.matcher(cell).find())) {
                throw new BadInputException(quote(line)
                        + " looks like weights beside other columns. Add a header that names one column weights.");
            }
            if (namedColumns() == filled.size()) {
                throw new BadInputException(
                        "The header above names no column weights, nor w1, w2, …, so other numbers could be taken for weights.");
            }
            if (!cells.get(0).matches(".*[(\\[{].*")
                    && !emptyCells.computeIfAbsent(cells.size(), width -> empty).equals(empty)) {
                throw new BadInputException(
                        "A cell is empty in this row and filled in an earlier one, or the other way round.");
            }
        }
        return String.join(",", filled);
    }

    private static List<String> cells(String line) {
        String unquoted = line.replaceAll("\"[^\"]*+\"", "");
        char delimiter = (char)
                ";|\t".chars().filter(c -> unquoted.indexOf(c) >= 0).findFirst().orElse(',');
        CSVFormat format = CSVFormat.DEFAULT
                .builder()
                .setDelimiter(delimiter)
                .setIgnoreSurroundingSpaces(true)
                .setTrim(true)
                .get();
        try (CSVParser parser = format.parse(new StringReader(line))) {
            return parser.stream().flatMap(CSVRecord::stream).toList();
        } catch (IOException | UncheckedIOException malformed) {
            throw new BadInputException("The quotation marks in " + quote(line) + " do not match.");
        }
    }
}
