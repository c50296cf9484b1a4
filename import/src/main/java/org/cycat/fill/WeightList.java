package org.cycat.fill;

import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.cycat.compute.BadInputException;
import org.cycat.compute.weights.WeightParser;
import org.cycat.compute.weights.WeightSystem;

/**
 * Reads a file with a weight system on each line. Empty rows, {@code #} comments and titles at the top are passed over.
 * Under a header, the weights are the column {@code weights} or {@code label}, or the columns {@code w1}, {@code w2}, ….
 */
public final class WeightList {
    private static final Pattern EMPTY = Pattern.compile("[\\s,;|\"]*(?:#.*)?");
    private static final Pattern BEGINS_WITH_WEIGHT =
            Pattern.compile("(?i)[^\\p{L}\\d]*(?:W?C?P\\^?\\d?_?\\s*[(\\[{]\\s*)?\\d.*");
    private static final Pattern SPACED_NUMBERS = Pattern.compile("\\d[ -]+\\d");

    private static final List<String> WEIGHT_NAMES = List.of("weights|weightsystems?", "label", "w(?:eight)?\\d");

    private final List<WeightSystem> systems = new ArrayList<>();
    private List<Integer> weightColumns = List.of();
    private String heading = "";

    private WeightList() {}

    public static List<WeightSystem> parse(String text) {
        WeightList list = new WeightList();
        List<String> lines =
                WeightParser.plain(text).replace("\uFEFF", "").lines().toList();
        for (int n = 0; n < lines.size(); n++) {
            try {
                list.read(lines.get(n));
            } catch (BadInputException bad) {
                throw new BadInputException("Line %d: %s".formatted(n + 1, bad.getMessage()));
            }
        }
        if (list.systems.isEmpty()) {
            throw new BadInputException("The file has no weight system. Write one on each line, like 1,1,2,2,6.");
        }
        return list.systems;
    }

    private void read(String line) {
        if (EMPTY.matcher(line).matches()) {
            return;
        }
        if (systems.isEmpty()
                && weightColumns.isEmpty()
                && !BEGINS_WITH_WEIGHT.matcher(line).matches()) {
            weightColumns = weightColumns(line);
            heading = line;
        } else if (weightColumns.isEmpty()) {
            WeightSystem system = WeightParser.parse(wholeLine(line.replaceFirst("#.*", "")));
            if (systems.isEmpty()
                    && !heading.isEmpty()
                    && names(heading).size() == system.size()
                    && !isAllWeights(heading)) {
                throw new BadInputException("The header " + BadInputException.quote(heading)
                        + " names no column weights, nor w1, w2, …, so other numbers could be taken for weights.");
            }
            systems.add(system);
        } else {
            systems.add(WeightParser.parse(chosenCells(line)));
        }
    }

    /** None if the line is a title, or a header over nothing but weights. */
    private static List<Integer> weightColumns(String line) {
        List<String> names = names(line);
        for (String name : isAllWeights(line) ? List.<String>of() : WEIGHT_NAMES) {
            List<Integer> columns = IntStream.range(0, names.size())
                    .filter(c -> names.get(c).matches(name))
                    .boxed()
                    .toList();
            if (!columns.isEmpty()) {
                return columns;
            }
        }
        return List.of();
    }

    private static boolean isAllWeights(String header) {
        List<String> names = names(header);
        return WEIGHT_NAMES.stream()
                        .anyMatch(name -> names.stream().allMatch(other -> other.isEmpty() || other.matches(name)))
                || names.stream().filter(name -> !name.isEmpty()).count() == 1;
    }

    private static List<String> names(String header) {
        return cells(header.replace("\"", "")).stream()
                .map(name -> name.toLowerCase(Locale.ROOT).replaceAll("[\\s_]", ""))
                .toList();
    }

    private static String wholeLine(String line) {
        String weights = line.replace('"', ' ').replace('|', ',').replaceAll("^[\\s,;]++|(?<![\\s,;])[\\s,;]++$", "");
        if (weights.matches(".*[,;\t].*") && SPACED_NUMBERS.matcher(weights).find()) {
            throw new BadInputException(BadInputException.quote(line)
                    + " looks like weights beside other columns. Add a header that names one column weights.");
        }
        return weights;
    }

    private String chosenCells(String line) {
        List<String> cells = cells(line);
        return weightColumns.stream()
                .map(c -> c < cells.size() ? cells.get(c) : "")
                .collect(Collectors.joining(" "));
    }

    private static List<String> cells(String line) {
        String unquoted = line.replaceAll("\"[^\"]*\"", "");
        char delimiter = (char)
                "\t;|".chars().filter(c -> unquoted.indexOf(c) >= 0).findFirst().orElse(',');
        CSVFormat format = CSVFormat.DEFAULT
                .builder()
                .setDelimiter(delimiter)
                .setIgnoreSurroundingSpaces(true)
                .get();
        try (CSVParser parser = format.parse(new StringReader(line))) {
            return parser.getRecords().get(0).toList();
        } catch (IOException | UncheckedIOException malformed) {
            throw new BadInputException("The quotation marks in " + BadInputException.quote(line) + " do not match.");
        }
    }
}
