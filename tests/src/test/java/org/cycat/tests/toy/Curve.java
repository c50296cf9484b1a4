package org.cycat.tests.toy;

import java.util.List;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import org.cycat.catalog.column.Column;
import org.cycat.catalog.column.Entry;
import org.cycat.catalog.family.Presentation;
import org.cycat.catalog.family.shelved.ShelvedFamily;

/** The elliptic curve y² = x³ + ax + b: the entry of a toy family. */
public record Curve(int a, int b) implements Entry {
    private static final Column.Source EXACT = Column.Source.derived("Exact, from the coefficients.");

    public static final ShelvedFamily<Curve> FAMILY = new ShelvedFamily<>(
            "curves",
            new Presentation(
                    "Curves",
                    "Elliptic curves",
                    "Elliptic curves with small coefficients",
                    "curves in Weierstrass form",
                    "1_2",
                    List.of("a:1"),
                    List.of("a"),
                    List.of("a", "b"),
                    List.of(new Presentation.Chart("", "a", "discriminant", false))),
            Curve.class,
            List.of(
                    Column.of(
                            Curve.class,
                            "label",
                            Column.Type.TEXT,
                            "Label",
                            "a and b.",
                            EXACT,
                            Column.Prominence.TABLE,
                            Column.Section.NONE,
                            Curve::label),
                    integer("a", "The coefficient of x.", Curve::a),
                    integer("b", "The constant term.", Curve::b),
                    integer("discriminant", "−16(4a³ + 27b²).", Curve::discriminant)));

    private static Column integer(String name, String definition, ToLongFunction<Curve> value) {
        return Column.of(
                Curve.class,
                name,
                Column.Type.INTEGER,
                name,
                definition,
                EXACT,
                Column.Prominence.TABLE,
                Column.Section.MANIFOLD,
                value::applyAsLong);
    }

    /** The smooth ones with coefficients from 0 to 3. */
    public static List<Curve> all() {
        return IntStream.range(0, 16)
                .mapToObj(k -> new Curve(k / 4, k % 4))
                .filter(curve -> curve.discriminant() != 0)
                .toList();
    }

    long discriminant() {
        return -16 * (4L * a * a * a + 27L * b * b);
    }

    @Override
    public String label() {
        return a + "_" + b;
    }
}
