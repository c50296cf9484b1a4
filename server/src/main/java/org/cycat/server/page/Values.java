package org.cycat.server.page;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;
import org.cycat.catalog.column.Column;
import org.cycat.catalog.column.Columns;
import org.cycat.catalog.column.Entry;
import org.cycat.catalog.column.Table;
import org.cycat.catalog.family.Family;
import org.cycat.catalog.family.cicy.CicyColumns;
import org.cycat.catalog.family.weighted.WeightedFamily;
import org.cycat.catalog.index.Snapshot;
import org.cycat.catalog.record.basis.BasisKind;
import org.cycat.catalog.store.Provenance;
import org.cycat.compute.weights.WeightSystem;
import org.cycat.fill.parameter.Numbers;
import org.cycat.web.Choice;
import org.cycat.web.Fact;
import org.cycat.web.Frame;
import org.cycat.web.Typeset;
import org.cycat.web.Value;
import org.cycat.web.Value.Kind;
import org.jspecify.annotations.Nullable;

/** How values look on every page. */
public final class Values {
    private static final Pattern REPEATED_FACTOR = Pattern.compile("(P(\\d+) x )\\1*");

    private Values() {}

    public static Frame frame(String title, Snapshot snapshot) {
        return new Frame(
                title,
                Provenance.VERSION,
                snapshot.family().toString(),
                snapshot.size(),
                BasisKind.count(snapshot),
                snapshot.family() instanceof WeightedFamily family
                        && family.hasAllBases()
                        && BasisKind.count(snapshot) < snapshot.size());
    }

    /** The same page for each family. */
    public static List<Choice> families(List<? extends Family> all, Family chosen, Function<Family, Object> address) {
        return all.stream()
                .map(family -> new Choice(
                        address.apply(family).toString(), family.presentation().shortTitle(), family.equals(chosen)))
                .toList();
    }

    /** Some of the columns. If the catalog has the entry's family, a number leads to the entries that share it. */
    public static List<Fact> facts(Columns columns, Predicate<Column> shown, Entry entry, @Nullable Family family) {
        List<Fact> facts = new ArrayList<>();
        for (Column column : columns.all()) {
            if (shown.test(column)) {
                Object read = column.read(entry);
                Value value = of(column, read, column.isConjectural(entry));
                if (read != null) {
                    value = column.source().mark().map(value::marked).orElse(value);
                }
                if (family != null && read instanceof Long) {
                    value = value.linkedTo(
                            Url.search(family, column + ":" + read).toString());
                }
                facts.add(new Fact(
                        column.name(), column.symbol(), column.definition(), Url.definition(column, columns), value));
            }
        }
        return facts;
    }

    /** Such as (ℙ¹)³ × ℙ⁴ for P1 x P1 x P1 x P4. */
    public static String ambient(String plain) {
        return REPEATED_FACTOR
                .matcher(plain + " x ")
                .results()
                .map(run -> {
                    String factor = "ℙ" + raised(run.group(2));
                    int copies = run.group().length() / run.group(1).length();
                    return copies == 1 ? factor : "(" + factor + ")" + raised(Integer.toString(copies));
                })
                .collect(Collectors.joining(" × "));
    }

    private static String raised(String digits) {
        return StringUtils.replaceChars(digits, "0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹");
    }

    public static Value of(Column column, @Nullable Object value, boolean conjectural) {
        if (value == null) {
            return new Value(
                    Kind.NOT_COMPUTED,
                    column.source().equals(CicyColumns.IMPORTED) ? "not listed" : "not computed",
                    null);
        }
        if (column.name().equals("ambient")) {
            return new Value(Kind.TEXT, ambient(value.toString()), null);
        }
        Kind kind = switch (column.type()) {
            case INTEGER, REAL -> Kind.NUMBER;
            case BOOLEAN, WEIGHTS, INTEGERS, TEXT -> Kind.TEXT;
            case GROUP -> Kind.GROUP;
            case FORMULA -> column.name().equals("polynomial") ? Kind.POLYNOMIAL : Kind.CODE;
        };
        return new Value(kind, text(value), null, conjectural ? Column.CONJECTURAL : null);
    }

    public static String text(Object value) {
        if (value instanceof WeightSystem weights) {
            return "(" + weights.join(", ") + ")";
        }
        if (value instanceof List<?>) {
            return "(" + Table.text(value).replace(" ", ", ") + ")";
        }
        if (value instanceof Boolean truth) {
            return truth ? "yes" : "no";
        }
        if (value instanceof Double real) {
            return Numbers.digits(real, 3);
        }
        return value instanceof Long ? value.toString().replace('-', '−') : value.toString();
    }

    public static String count(int entries) {
        return Typeset.count(entries) + (entries == 1 ? " entry" : " entries");
    }
}
