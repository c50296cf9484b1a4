package org.cycat.catalog.export;

import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import org.cycat.catalog.column.Column;
import org.cycat.catalog.column.Table;
import org.cycat.compute.weights.WeightSystem;
import org.jspecify.annotations.Nullable;

/** A {@code longtable}, which runs over as many pages as it needs. */
final class LatexTable {
    private static final Map<String, String> COMMANDS =
            Map.of("χ", "\\chi", "μ", "\\mu", "ν", "\\nu", "σ", "\\sigma", "−", "-");

    private LatexTable() {}

    static void write(Table table, Writer out) throws IOException {
        List<Column> columns = table.columns();
        out.write("% From cycat. Needs \\usepackage{longtable}.\n");
        for (String note : table.notes()) {
            out.write("% " + note + "\n");
        }
        out.write("\\begin{longtable}{");
        for (Column column : columns) {
            out.write(
                    column.name().equals("polynomial")
                            ? "p{0.5\\linewidth}"
                            : column.type() == Column.Type.INTEGER ? "r" : "l");
        }
        out.write("}\n\\hline\n" + columns.stream().map(LatexTable::heading).collect(Collectors.joining(" & ")));
        out.write(" \\\\\n\\hline\n\\endhead\n");
        for (Table.Row row : table.rows()) {
            StringJoiner cells = new StringJoiner(" & ", "", " \\\\\n");
            for (int c = 0; c < columns.size(); c++) {
                cells.add(cell(columns.get(c), row.value(c)) + row.mark(c));
            }
            out.write(cells.toString());
        }
        out.write("\\hline\n\\end{longtable}\n");
    }

    private static String heading(Column column) {
        return symbol(column) + column.source().mark().map(" (%s)"::formatted).orElse("");
    }

    private static String symbol(Column column) {
        String symbol = column.symbol();
        if (Character.isUpperCase(symbol.charAt(0))) {
            return symbol;
        }
        for (Map.Entry<String, String> command : COMMANDS.entrySet()) {
            symbol = symbol.replace(command.getKey(), command.getValue());
        }
        return "$" + symbol + "$";
    }

    private static String cell(Column column, @Nullable Object value) {
        if (value == null) {
            return "?";
        }
        if (value instanceof WeightSystem weights) {
            return "$(" + weights.join(",") + ")$";
        }
        if (value instanceof List<?>) {
            return "$(" + Table.text(value).replace(' ', ',') + ")$";
        }
        if (column.name().equals("configuration")) {
            return "\\texttt{" + value + "}";
        }
        if (value instanceof Long || column.name().equals("polynomial") || column.type() == Column.Type.GROUP) {
            return "$"
                    + value.toString()
                            .replaceAll("z(\\d+)", "z_{$1}")
                            .replaceAll("\\^(\\d+)", "^{$1}")
                            .replace("*", " ")
                            .replace("Z", "\\mathbf{Z}")
                            .replace(" + ", " \\oplus ")
                    + "$";
        }
        return value.toString();
    }
}
