package org.cycat.catalog.family.cicy;

import static org.cycat.catalog.column.Column.Prominence.EXPORT;
import static org.cycat.catalog.column.Column.Prominence.ON_REQUEST;
import static org.cycat.catalog.column.Column.Prominence.TABLE;

import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.cycat.catalog.column.Column;
import org.cycat.catalog.column.Column.Prominence;
import org.cycat.catalog.column.Column.Section;
import org.cycat.catalog.column.Column.Source;
import org.jspecify.annotations.Nullable;

/** Defines the columns of complete intersections. */
public final class CicyColumns {
    public static final Source IMPORTED =
            Source.marked("imported", "Imported, not computed, and checked only against the computed Euler number.");
    private static final Source CONFIGURATION = Source.derived("Exact, from the configuration by a proved formula.");

    static final List<Column> ALL = List.of(
            exact(
                    "label",
                    Column.Type.INTEGER,
                    "Number",
                    TABLE,
                    Section.NONE,
                    "The configuration’s number in the list that it was imported from.",
                    cicy -> (long) cicy.number(),
                    "number",
                    "num"),
            exact(
                    "ambient",
                    Column.Type.FORMULA,
                    "Ambient space",
                    TABLE,
                    Section.NONE,
                    "The product of projective spaces.",
                    cicy -> cicy.configuration().ambient()),
            exact(
                    "configuration",
                    Column.Type.FORMULA,
                    "Configuration",
                    EXPORT,
                    Section.NONE,
                    "For each projective space its dimension, a bar, and the degree of each polynomial in its coordinates.",
                    cicy -> cicy.configuration().toString(),
                    "conf"),
            exact(
                    "factors",
                    Column.Type.INTEGER,
                    "Factors",
                    TABLE,
                    Section.MANIFOLD,
                    "The number of projective spaces.",
                    cicy -> (long) cicy.configuration().factors(),
                    "numps"),
            exact(
                    "polynomials",
                    Column.Type.INTEGER,
                    "Polynomials",
                    TABLE,
                    Section.MANIFOLD,
                    "The number of polynomials.",
                    cicy -> (long) cicy.configuration().polynomials(),
                    "numpol"),
            imported(
                    "h11",
                    Column.Type.INTEGER,
                    "h^{1,1}",
                    TABLE,
                    Section.MANIFOLD,
                    "A Hodge number. Products have none in the list.",
                    (cicy, hodge) -> hodge.h11()),
            imported(
                    "h21",
                    Column.Type.INTEGER,
                    "h^{2,1}",
                    TABLE,
                    Section.MANIFOLD,
                    "A Hodge number. Products have none in the list.",
                    (cicy, hodge) -> hodge.h21(),
                    "h12"),
            exact(
                    "euler",
                    Column.Type.INTEGER,
                    "χ",
                    TABLE,
                    Section.MANIFOLD,
                    "The Euler number: the integral of the third Chern class, by adjunction.",
                    cicy -> cicy.topology().euler(),
                    "chi",
                    "χ",
                    "eta"),
            exact(
                    "c2",
                    Column.Type.INTEGERS,
                    "c_{2}",
                    EXPORT,
                    Section.MANIFOLD,
                    "The second Chern class, integrated against the hyperplane class of each factor.",
                    cicy -> cicy.topology().c2()),
            exact(
                    "intersections",
                    Column.Type.FORMULA,
                    "Intersection numbers",
                    ON_REQUEST,
                    Section.NONE,
                    "The triple intersections of the hyperplane classes that are not zero, as a,b,c:number with a ≤ b ≤ c counted from 1.",
                    cicy -> cicy.topology().intersections().stream()
                            .map(d -> (d.a() + 1) + "," + (d.b() + 1) + "," + (d.c() + 1) + ":" + d.number())
                            .collect(Collectors.joining(" "))),
            exact(
                    "product",
                    Column.Type.BOOLEAN,
                    "Product",
                    EXPORT,
                    Section.MANIFOLD,
                    "Whether the configuration splits into blocks, so that the manifold is a product with a torus.",
                    cicy -> cicy.configuration().isProduct()),
            imported(
                    "favourable",
                    Column.Type.BOOLEAN,
                    "Favourable",
                    TABLE,
                    Section.MANIFOLD,
                    "Whether h11 equals the number of factors.",
                    (cicy, hodge) -> hodge.h11() == cicy.configuration().factors(),
                    "favorable"),
            imported(
                    "hodge_sum",
                    Column.Type.INTEGER,
                    "h^{1,1} + h^{2,1}",
                    ON_REQUEST,
                    Section.NONE,
                    "h11 plus h21: the height of a threefold in the Hodge plot.",
                    (cicy, hodge) -> hodge.h11() + hodge.h21(),
                    "height"));

    private CicyColumns() {}

    private static Column exact(
            String name,
            Column.Type type,
            String symbol,
            Prominence prominence,
            Section section,
            String definition,
            Function<CicyEntry, @Nullable Object> value,
            String... aliases) {
        return Column.of(
                CicyEntry.class, name, type, symbol, definition, CONFIGURATION, prominence, section, value, aliases);
    }

    private static Column imported(
            String name,
            Column.Type type,
            String symbol,
            Prominence prominence,
            Section section,
            String definition,
            BiFunction<CicyEntry, CicyEntry.Hodge, Object> value,
            String... aliases) {
        return Column.of(
                CicyEntry.class,
                name,
                type,
                symbol,
                definition,
                IMPORTED,
                prominence,
                section,
                cicy -> cicy.hodge() == null ? null : value.apply(cicy, cicy.hodge()),
                aliases);
    }
}
