package org.cycat.server.link;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.cycat.catalog.column.Column;
import org.cycat.catalog.column.Columns;
import org.cycat.catalog.column.Table;
import org.cycat.catalog.export.EntryValues;
import org.cycat.catalog.family.weighted.LinkColumns;
import org.cycat.catalog.family.weighted.LinkEntry;
import org.cycat.compute.Budget;
import org.cycat.compute.link.Link;
import org.cycat.compute.weights.WeightParser;
import org.cycat.compute.weights.WeightSystem;
import org.cycat.fill.parameter.Arguments;
import org.cycat.fill.parameter.Parameter;

/** All that a weight system determines. It needs no catalog. */
public record LinkReport(Link link) {
    public static final Parameter<String> WEIGHTS = Parameter.text(
                    "weights", "weights", "A weight system, such as 1,1,2,2,6 or P(1,1,2,2,6).")
            .required()
            .like("1,1,2,2,6");
    public static final Parameter<String> DEGREE =
            Parameter.text("degree", "degree", "", Parameter.Type.INTEGER).otherwise("sum of the weights");
    public static final List<Parameter<?>> PARAMETERS = List.of(WEIGHTS, DEGREE);

    public static WeightSystem weights(Arguments given) {
        return WeightParser.parse(given.get(WEIGHTS), given.find(DEGREE));
    }

    public static LinkReport of(WeightSystem weights, Budget budget) {
        return new LinkReport(Link.of(weights, budget));
    }

    /** The columns that apply to this link and need no basis. */
    public List<Column> columns() {
        return columns(link.weights());
    }

    /** Those that some link has. They depend on the number of weights, and on whether the degree is their sum. */
    public static List<Column> possibleColumns() {
        Map<String, Column> byName = new LinkedHashMap<>();
        IntStream.rangeClosed(WeightSystem.MIN_VARIABLES, WeightSystem.MAX_VARIABLES)
                .mapToObj(size -> new WeightSystem(Collections.nCopies(size, 1), size))
                .flatMap(calabiYau -> Stream.of(calabiYau, calabiYau.withDegree(calabiYau.degree() + 1)))
                .filter(weights -> Link.whyNone(weights).isEmpty())
                .flatMap(weights -> columns(weights).stream())
                .forEach(column -> byName.putIfAbsent(column.name(), column));
        return List.copyOf(byName.values());
    }

    private static List<Column> columns(WeightSystem weights) {
        Columns columns = LinkColumns.of("", weights.size(), weights.isCalabiYau(), List.of());
        List<Column> singleWeights = columns.singleWeights();
        return columns.all().stream()
                .filter(column -> !singleWeights.contains(column))
                .toList();
    }

    public LinkEntry entry() {
        return new LinkEntry(link);
    }

    /** For people: the name of each column, and its value as text. */
    public Map<String, String> facts() {
        Table table = Table.of(columns(), entry());
        Map<String, String> facts = new LinkedHashMap<>();
        for (int c = 0; c < table.columns().size(); c++) {
            facts.put(table.columns().get(c).name(), table.rows().get(0).text(c));
        }
        for (Column column : table.columns()) {
            Column qualifier = column.qualifier();
            if (qualifier != null) {
                facts.remove(qualifier.name());
                facts.merge(
                        column.name(),
                        "  (%s)".formatted(column.isConjectural(entry()) ? Column.CONJECTURAL : "proved"),
                        String::concat);
            }
        }
        return facts;
    }

    public EntryValues values() {
        return new EntryValues(columns(), entry());
    }
}
