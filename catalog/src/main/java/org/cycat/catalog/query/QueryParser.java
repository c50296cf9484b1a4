package org.cycat.catalog.query;

import static org.cycat.compute.BadInputException.quote;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.lucene.util.NumericUtils;
import org.cycat.catalog.column.Column;
import org.cycat.catalog.column.Columns;
import org.cycat.catalog.query.Query.Interval;
import org.cycat.compute.BadInputException;
import org.cycat.compute.link.FiniteGroups;
import org.cycat.compute.weights.WeightParser;
import org.cycat.compute.weights.WeightSystem;
import org.jspecify.annotations.Nullable;

/**
 * Reads the query language.
 *
 * <pre>
 *   query  = all { OR all }
 *   all    = term { [AND] term }
 *   term   = NOT term | weight system | "(" query ")" | field operator value { "," value }
 * </pre>
 */
public final class QueryParser {
    public static final int MAX_LENGTH = 4000;
    private static final int MAX_NESTING = 50;
    private static final int MAX_DIGITS = 18;

    /** The field that stands for any one of the weights. */
    public static final String ANY_WEIGHT = "weight";

    private static final String GENERAL_EXAMPLE = "euler:-6..6 h11:1..20";
    private static final String BRACKETS_EXAMPLE = "(h11:1 OR h11:2) euler:..0";
    private static final String WEIGHTS_EXAMPLE = "1,1,2,2,6";

    private static final Pattern OR = keyword("OR\\b|\\|\\|?");
    private static final Pattern AND = keyword("AND\\b|&&?|[,;]");
    private static final Pattern NOT = keyword("NOT\\b|!(?!=)");
    private static final Pattern OPEN = keyword("\\(");
    private static final Pattern CLOSE = keyword("\\)");
    private static final Pattern COMMA = keyword(",(?!\\s*+(?:\\p{L}\\w*+\\s*+[:=<>!≤≥≠]|$))");
    private static final Pattern FIELD = keyword("\\p{L}[\\p{L}\\w]*+");
    private static final Pattern OPERATOR = keyword("(?::\\s*+)?(?:<=|>=|!=|<>|==|[=<>≤≥≠])|:");
    private static final Pattern BRACKETED_WEIGHTS =
            keyword(WeightParser.SPACE_NAME + "[(\\[{][-+\\d\\s,;.]++[)\\]}](?:\\[\\d++])?");
    private static final Pattern BARE_WEIGHTS = keyword("-?\\d[\\d.]*+(?:[\\s,;-]++\\d[\\d.]*+)++");
    private static final Pattern INTEGER = keyword("[+-]?\\d++");
    private static final Pattern DECIMAL =
            keyword("(?!0,\\d)(?:\\d++(?:\\.\\d++)?|\\.\\d++)(?:e[+-]?\\d{1,3})?(?!\\w)");
    private static final Pattern PLUS_MINUS = keyword("±|\\+/?-");
    private static final Pattern TRUE = keyword("(?:true|yes|1)\\b");
    private static final Pattern FALSE = keyword("(?:false|no|0)\\b");
    private static final Pattern TEXT =
            keyword("[\"“][^\"“”]*+[\"”]|(?:\\([\\w/]++\\)\\^|[\\w/^-]|\\s*+[+⊕×]\\s*+|\\s++x\\s++(?=[(z]))++");

    // After a space, three numbers are a weight system and not the end of a range: "w5:40.. 1,1,12,28,42".
    private static final Pattern RANGE_TO =
            Pattern.compile("\\s*+(?:\\.{2,3}|-)\\s*+(?=[+-]?\\d)(?<!\\s(?=\\d{1,9}[ ,-]{1,2}\\d{1,9}[ ,-]{1,2}\\d))");
    private static final Pattern DETACHED_MINUS = Pattern.compile("\\s++-\\d");
    private static final Pattern RANGE_OPEN = Pattern.compile("\\s*+\\.{2,3}|-");
    private static final Pattern RANGE_UP_TO = keyword("\\.{2,3}");

    private final Columns columns;
    private final String text;
    private final Matcher matcher;
    private int position;
    private int nesting;

    /** Of the last condition or number that was read, or null before the first. */
    private @Nullable Ending last;

    /** Numbers that follow a condition may have been meant as more of its values. */
    private record Ending(String field, boolean named, int position) {}

    private QueryParser(Columns columns, String text) {
        this.columns = columns;
        this.text = text;
        matcher = OR.matcher(text);
    }

    private static Pattern keyword(String pattern) {
        return Pattern.compile("\\s*+(" + pattern + ")", Pattern.CASE_INSENSITIVE);
    }

    public static Query parse(Columns columns, String query) {
        if (query.length() > MAX_LENGTH) {
            throw new BadInputException(
                    "The query has %d characters, but the limit is %d.".formatted(query.length(), MAX_LENGTH));
        }
        QueryParser parser = new QueryParser(columns, WeightParser.plain(query).strip());
        if (parser.atEnd()) {
            return Query.everything();
        }
        Query parsed = parser.any();
        if (!parser.atEnd()) {
            throw parser.error("This bracket was never opened.", BRACKETS_EXAMPLE);
        }
        return parsed;
    }

    /**
     * One query from the arguments of a command. They may be its words, but an argument that has alternatives of its own
     * keeps them together.
     */
    public static String join(Columns columns, List<String> arguments) {
        return arguments.stream()
                .map(argument ->
                        arguments.size() > 1 && hasAlternatives(columns, argument) ? "(" + argument + ")" : argument)
                .collect(Collectors.joining(" "));
    }

    private static boolean hasAlternatives(Columns columns, String argument) {
        try {
            return parse(columns, argument) instanceof Query.Or;
        } catch (BadInputException onlyAPart) {
            return false;
        }
    }

    private Query any() {
        List<Query> parts = new ArrayList<>();
        do {
            parts.add(all());
        } while (accept(OR));
        return parts.size() == 1 ? parts.get(0) : new Query.Or(parts);
    }

    private Query all() {
        List<Query> parts = new ArrayList<>();
        do {
            parts.add(term());
        } while (accept(AND) || !(atEnd() || sees(OR) || sees(CLOSE)));
        return parts.size() == 1 ? parts.get(0) : new Query.And(parts);
    }

    private Query term() {
        if (accept(NOT)) {
            return new Query.Not(nested(this::term));
        }
        if (columns.get("label").isNumeric() && sees(INTEGER)) {
            return number();
        }
        if (columns.hasWeights() && (sees(BRACKETED_WEIGHTS) || sees(BARE_WEIGHTS))) {
            return unnamedWeights();
        }
        if (accept(OPEN)) {
            Query inner = nested(this::any);
            if (!accept(CLOSE)) {
                throw error("A closing bracket is missing.", BRACKETS_EXAMPLE);
            }
            return inner;
        }
        if (sees(OR) || sees(AND) || !sees(FIELD)) {
            throw error(
                    sees(INTEGER)
                            ? "A number needs a column's name before it."
                            : "Expected a condition or a weight system.",
                    GENERAL_EXAMPLE);
        }
        String field = matcher.group(1);
        Query condition = condition();
        last = new Ending(field, true, position);
        return condition;
    }

    /** The number of an entry. */
    private Query number() {
        if (last != null && (last.named() || gap(last).isBlank())) {
            throw strayNumber(last, "An entry's number needs label: before it here.");
        }
        Column label = columns.get("label");
        Query number = new Query.InRange(label.name(), List.of(label), intervals(label.name(), label));
        last = new Ending(label.name(), false, position);
        return number;
    }

    private Query unnamedWeights() {
        boolean bare = !sees(BRACKETED_WEIGHTS) && sees(BARE_WEIGHTS);
        if (bare
                && last != null
                && gap(last).matches("[\\s,;]*")
                && (!gap(last).isBlank() || matcher.group(1).matches("(?s).*\\s.*") || !fitsFamily(system()))) {
            throw strayNumber(last, "A weight system needs brackets here.");
        }
        // Alone, any system is a question that has an answer: its own page, or that the family lacks it.
        if (position == 0 && matcher.end() == text.length()) {
            Query only = new Query.HasWeights(system());
            position = text.length();
            return only;
        }
        return weights();
    }

    private String gap(Ending ending) {
        return text.substring(ending.position(), position);
    }

    private QueryException strayNumber(Ending before, String otherwise) {
        return error(
                "If this belongs to %s, put commas between values and .. in a range. %s"
                        .formatted(before.field(), otherwise),
                "h11:1,2,3");
    }

    private Query nested(Supplier<Query> part) {
        if (++nesting > MAX_NESTING) {
            throw error("The query is nested deeper than the limit of " + MAX_NESTING + ".", GENERAL_EXAMPLE);
        }
        Query parsed = part.get();
        nesting--;
        return parsed;
    }

    private Query weights() {
        if (!sees(BRACKETED_WEIGHTS) && !sees(BARE_WEIGHTS)) {
            throw error("Expected a weight system.", "weights:" + WEIGHTS_EXAMPLE);
        }
        WeightSystem system = system();
        if (!fitsFamily(system)) {
            throw error(wrongSize(system), GENERAL_EXAMPLE);
        }
        position = matcher.end();
        return new Query.HasWeights(system);
    }

    /** The one that was just seen. */
    private WeightSystem system() {
        try {
            return WeightParser.parse(matcher.group(1)).normalized();
        } catch (BadInputException bad) {
            throw error(bad.getMessage(), WEIGHTS_EXAMPLE);
        }
    }

    private boolean fitsFamily(WeightSystem system) {
        return system.size() == columns.singleWeights().size();
    }

    private String wrongSize(WeightSystem system) {
        return "These are %d numbers, but a weight system of this family has %d. Values need a column's name before them."
                .formatted(system.size(), columns.singleWeights().size());
    }

    private Query condition() {
        String name = matcher.group(1);
        int end = matcher.end();
        boolean anyWeight = columns.hasWeights() && name.equalsIgnoreCase(ANY_WEIGHT);
        List<Column> chosen = anyWeight
                ? columns.singleWeights()
                : List.of(columns.find(name).orElseThrow(() -> error(columns.unknown(name), GENERAL_EXAMPLE)));
        Column column = chosen.get(0);
        String field = anyWeight ? ANY_WEIGHT : column.name();
        if (!column.isSearchable()) {
            throw error("The column " + field + " can be shown, but not searched.", GENERAL_EXAMPLE);
        }
        position = end;
        if (!accept(OPERATOR)) {
            throw error("Expected :, =, <, > or != after " + field + ".", example(field, column));
        }
        String operator = matcher.group(1).replaceAll("[:\\s]", "");
        boolean negated = List.of("!=", "<>", "≠").contains(operator);
        if (!negated && !operator.matches("=*")) {
            return new Query.InRange(field, chosen, List.of(comparison(operator, field, column)));
        }
        Query condition = switch (column.type()) {
            case WEIGHTS -> weights();
            case TEXT, GROUP, FORMULA, INTEGERS -> texts(column);
            case INTEGER, REAL, BOOLEAN -> new Query.InRange(field, chosen, intervals(field, column));
        };
        return negated ? new Query.Not(condition) : condition;
    }

    private Interval comparison(String operator, String field, Column column) {
        if (column.type() != Column.Type.INTEGER && column.type() != Column.Type.REAL) {
            throw error("The column " + field + " is not a number, so it cannot be compared.", example(field, column));
        }
        long bound = value(field, column);
        return switch (operator) {
            case "<" -> new Interval(Long.MIN_VALUE, bound - 1);
            case "<=", "≤" -> new Interval(Long.MIN_VALUE, bound);
            case ">" -> new Interval(bound + 1, Long.MAX_VALUE);
            default -> new Interval(bound, Long.MAX_VALUE);
        };
    }

    private List<Interval> intervals(String field, Column column) {
        List<Interval> intervals = new ArrayList<>();
        do {
            if (column.type() == Column.Type.BOOLEAN) {
                intervals.add(truth(column));
            } else if (accept(PLUS_MINUS)) {
                long size = value(field, column);
                intervals.addAll(List.of(new Interval(-size, -size), new Interval(size, size)));
            } else {
                intervals.add(interval(field, column));
            }
        } while (accept(COMMA));
        return intervals;
    }

    private Interval truth(Column column) {
        if (accept(TRUE)) {
            return new Interval(1, 1);
        }
        if (accept(FALSE)) {
            return new Interval(0, 0);
        }
        throw error("The column " + column + " is true or false.", example(column.name(), column));
    }

    private Interval interval(String field, Column column) {
        if (accept(RANGE_UP_TO)) {
            return new Interval(Long.MIN_VALUE, value(field, column));
        }
        int start = position;
        long low = value(field, column);
        if (sees(DETACHED_MINUS)) {
            throw error(
                    "This could be another value or the end of a range. Put a comma or .. before it.", "euler:-6,-12");
        }
        long high = accept(RANGE_TO) ? value(field, column) : accept(RANGE_OPEN) ? Long.MAX_VALUE : low;
        if (low > high) {
            position = start;
            throw error(
                    "This range of " + field + " runs backwards.",
                    column.type() == Column.Type.REAL ? example(field, column) : field + ":" + high + ".." + low);
        }
        return new Interval(low, high);
    }

    /** A value as the index holds it. */
    private long value(String field, Column column) {
        if (column.type() != Column.Type.REAL) {
            return whole(field, column);
        }
        if (!accept(DECIMAL)) {
            throw error("The column " + field + " takes numbers such as 0.005 or 5e-3.", example(field, column));
        }
        return NumericUtils.doubleToSortableLong(Double.parseDouble(matcher.group(1)));
    }

    private long whole(String field, Column column) {
        if (!sees(INTEGER) || text.substring(matcher.end()).matches("(?s)(?:\\.\\d|[\\p{L}/^]).*")) {
            throw error("The column " + field + " takes whole numbers.", example(field, column));
        }
        if (matcher.group(1).matches("[+-]?0\\d+")) {
            throw error(
                    "A comma separates values, so write numbers without one and without leading zeros.",
                    field + ":1024");
        }
        if (matcher.group(1).length() > MAX_DIGITS) {
            throw error(quote(matcher.group(1)) + " is too large for " + field + ".", example(field, column));
        }
        position = matcher.end();
        return Long.parseLong(matcher.group(1));
    }

    /** Labels in any order of their weights, and groups in any spelling, as the index has them. */
    private Query texts(Column column) {
        boolean label = columns.hasWeights() && column.name().equals("label");
        if (label && !text.substring(position).matches("(?s)\\s*(?:\\d+-|[\"“]).*")) {
            return weights();
        }
        List<String> texts = new ArrayList<>();
        do {
            if (!sees(TEXT)) {
                throw error("Expected a value of " + column + ".", example(column.name(), column));
            }
            String typed = matcher.group(1).replaceAll("[\"“”]", "");
            try {
                texts.add(
                        label
                                ? label(typed)
                                : column.type() == Column.Type.GROUP ? FiniteGroups.canonical(typed) : typed);
            } catch (BadInputException bad) {
                throw error(bad.getMessage(), example(column.name(), column));
            }
            position = matcher.end();
        } while (accept(COMMA));
        return new Query.HasText(column, texts);
    }

    private String label(String typed) {
        WeightSystem weights = WeightParser.parse(typed).normalized();
        if (!fitsFamily(weights)) {
            throw new BadInputException(wrongSize(weights));
        }
        if (!weights.isCalabiYau()) {
            throw new BadInputException("The weights " + weights + " are not Calabi–Yau, so they have no label.");
        }
        return weights.label();
    }

    private static String example(String field, Column column) {
        return field + ":"
                + switch (column.type()) {
                    case INTEGER -> "1..100";
                    case REAL -> "..0.01";
                    case BOOLEAN -> "true";
                    case WEIGHTS -> WEIGHTS_EXAMPLE;
                    case GROUP -> "Z/5";
                    case TEXT, FORMULA, INTEGERS -> field.equals("label") ? "1-1-2-2-6" : "text";
                };
    }

    private boolean atEnd() {
        return position == text.length();
    }

    private boolean sees(Pattern pattern) {
        return matcher.usePattern(pattern).region(position, text.length()).lookingAt();
    }

    private boolean accept(Pattern pattern) {
        boolean seen = sees(pattern);
        if (seen) {
            position = matcher.end();
        }
        return seen;
    }

    private QueryException error(String problem, String example) {
        int place = text.length() - text.substring(position).stripLeading().length();
        return new QueryException(problem, text, place, example);
    }
}
