package org.cycat.server.page;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLEncoder;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.StringJoiner;
import org.cycat.catalog.column.Column;
import org.cycat.catalog.column.Columns;
import org.cycat.catalog.family.Family;
import org.cycat.catalog.family.weighted.WeightedFamily;
import org.cycat.compute.weights.WeightSystem;

/** An address on this site. Fields with empty values are left out. */
public record Url(String path, Map<String, String> parameters) {
    public static final String API = "/api/v1";

    public static Url of(String path) {
        return new Url(path, Map.of());
    }

    public static Url search(Family family, Object query) {
        return of("/" + family).with("q", query);
    }

    /** The page of a normalized system: its entry if a family has it, or else the page that computes its link. */
    public static String link(WeightSystem weights) {
        return WeightedFamily.containing(weights)
                .map(family -> entry(family, weights.label()))
                .orElseGet(() -> of("/link").with(weights).toString());
    }

    public static String entry(Family family, String label) {
        return "/" + family + "/" + URLEncoder.encode(label, UTF_8).replace("+", "%20");
    }

    /** Each kind of entry has columns of its own. */
    public static String definition(Column column, Columns columns) {
        int variables = columns.singleWeights().size();
        return (columns.hasWeights()
                        ? of("/columns").with("variables", variables == WeightedFamily.CY3.variables() ? "" : variables)
                        : of("/columns").with("family", columns.family()))
                + "#" + column.name();
    }

    public Url with(String name, Object value) {
        Map<String, String> changed = new LinkedHashMap<>(parameters);
        changed.put(name, value.toString());
        changed.values().removeIf(String::isEmpty);
        return new Url(path, changed);
    }

    public Url with(WeightSystem weights) {
        return with("weights", weights.join(",")).with("degree", weights.isCalabiYau() ? "" : weights.degree());
    }

    @Override
    public String toString() {
        StringJoiner query = new StringJoiner("&", "?", "").setEmptyValue("");
        // Colons and commas are legal here, and queries stay readable with them.
        parameters.forEach((name, value) -> query.add(
                name + "=" + URLEncoder.encode(value, UTF_8).replace("%3A", ":").replace("%2C", ",")));
        return path + query;
    }
}
