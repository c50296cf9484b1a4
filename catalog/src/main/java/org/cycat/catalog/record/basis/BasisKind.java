package org.cycat.catalog.record.basis;

import static org.cycat.catalog.column.Column.Prominence.EXPORT;
import static org.cycat.catalog.column.Column.Prominence.ON_REQUEST;
import static org.cycat.catalog.column.Column.Prominence.TABLE;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;
import org.cycat.catalog.column.Column;
import org.cycat.catalog.column.Column.Prominence;
import org.cycat.catalog.column.Column.Section;
import org.cycat.catalog.column.Column.Source;
import org.cycat.catalog.column.Columns;
import org.cycat.catalog.family.Family;
import org.cycat.catalog.family.weighted.WeightedFamily;
import org.cycat.catalog.index.Snapshot;
import org.cycat.catalog.query.Query;
import org.cycat.catalog.record.RecordKind;
import org.cycat.catalog.store.Checksummed;
import org.cycat.catalog.store.Database;
import org.cycat.catalog.store.Transaction;
import org.jspecify.annotations.Nullable;

/** Gröbner bases as a kind of record. That of an entry's catalog polynomial gives it columns. */
public final class BasisKind extends RecordKind {
    public static final Source SOURCE =
            Source.computed("bases", "Exact, from the Gröbner basis of the catalog polynomial modulo a 31-bit prime.");
    public static final List<Column> COLUMNS = List.of(
            column(
                    Section.BASIS,
                    "unit_coefficients",
                    Column.Type.BOOLEAN,
                    "Unit coefficients",
                    EXPORT,
                    "Whether the catalog polynomial has every coefficient 1. Where that polynomial has no isolated"
                            + " singularity, the coefficients are drawn from 1 to 5 instead.",
                    BasisSummary::unitCoefficients,
                    "unit"),
            column(
                    Section.BASIS,
                    "groebner_length",
                    Column.Type.INTEGER,
                    "Basis length",
                    TABLE,
                    "The number of elements of the reduced Gröbner basis of the catalog polynomial’s Jacobian ideal, in the"
                            + " order Wp with ascending weights. It changes with the coefficients and the order of the variables.",
                    basis -> (long) basis.length(),
                    "length",
                    "gbl",
                    "grobner_length",
                    "gröbner_length"),
            column(
                    Section.BASIS,
                    "groebner_terms",
                    Column.Type.INTEGER,
                    "Basis terms",
                    ON_REQUEST,
                    "The number of terms in all elements of that basis.",
                    BasisSummary::terms),
            column(
                    Section.BASIS,
                    "groebner_degree",
                    Column.Type.INTEGER,
                    "Basis degree",
                    ON_REQUEST,
                    "The largest weighted degree of an element of that basis.",
                    basis -> (long) basis.topDegree()),
            column(
                    Section.BASIS,
                    "groebner_digest",
                    Column.Type.FORMULA,
                    "Basis digest",
                    ON_REQUEST,
                    "The SHA-256 digest of that basis, by which two catalogs can be compared.",
                    BasisSummary::digest),
            column(
                    Section.NONE,
                    "polynomial",
                    Column.Type.FORMULA,
                    "Polynomial",
                    ON_REQUEST,
                    "The catalog polynomial. It has every monomial of degree d, and an isolated singularity.",
                    BasisSummary::polynomial,
                    "f"));

    private static final String NAME =
            "CASE WHEN family IS NULL THEN 'saved basis ' || id ELSE 'basis ' || family || ' ' || label END";
    static final Checksummed BASES = new Checksummed(
            "BASIS", "basis", "id", NAME, """
            id, family, label, weights, degree, variables, polynomial, unit_coefficients, seed, monomial_order,
            characteristic, length, terms, top_degree, digest, revision""", "SELECT encoded FROM basis_monomials WHERE basis_id = ?");
    /** Apart from their basis, which may gain them later. */
    static final Checksummed COEFFICIENTS = new Checksummed(
            "COEFFICIENTS",
            "basis_coefficients",
            "basis_id",
            "'coefficients of ' || COALESCE((SELECT " + NAME + " FROM basis WHERE id = basis_id), 'no basis')",
            "basis_id, encoded");

    private static final String KEY = "COALESCE(family || '/' || label, CAST(id AS VARCHAR))";

    public static final BasisKind KIND = new BasisKind();

    private BasisKind() {
        super("bases", List.of("BASIS", "BASIS_MONOMIALS", "BASIS_COEFFICIENTS"), List.of(BASES, COEFFICIENTS));
    }

    private static Column column(
            Section section,
            String name,
            Column.Type type,
            String symbol,
            Prominence prominence,
            String definition,
            Function<BasisSummary, @Nullable Object> value,
            String... aliases) {
        return Column.of(
                BasisSummary.class, name, type, symbol, definition, SOURCE, prominence, section, value, aliases);
    }

    /** The number of a snapshot's entries that have their basis. */
    public static int count(Snapshot snapshot) {
        return snapshot.having(COLUMNS.get(0));
    }

    /** The entries that have their basis. */
    public static Query isComputed(Columns columns) {
        return Query.between(columns.get("groebner_length"), 1, Long.MAX_VALUE);
    }

    @Override
    public List<Column> columns(Family family) {
        return family instanceof WeightedFamily ? COLUMNS : List.of();
    }

    @Override
    public Map<String, BasisSummary> parts(Database database, Family family, List<String> labels) {
        return database.read(handle -> handle.select(
                        "SELECT * FROM basis WHERE label = ANY(?) AND family = ?",
                        labels.toArray(String[]::new),
                        family.toString())
                .map((row, context) -> Map.entry(row.getString("label"), BasisStore.summary(row)))
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue)));
    }

    @Override
    public List<String> changedSince(Database database, Family family, long revision) {
        return database.read(handle -> handle.select(
                        "SELECT label FROM basis WHERE revision > ? AND family = ?", revision, family.toString())
                .mapTo(String.class)
                .list());
    }

    /** Such as cy3/1-1-1-1-1, or the number of a saved one. */
    @Override
    public List<String> keys(Database database) {
        return database.read(handle -> handle.select("SELECT " + KEY + " FROM basis ORDER BY id")
                .mapTo(String.class)
                .list());
    }

    @Override
    public void delete(Transaction transaction, String key) {
        // So that an index finds the row.
        String narrowed = key.contains("/") ? "label = ?" : "id = ?";
        Object part = key.contains("/") ? StringUtils.substringAfter(key, "/") : NumberUtils.toLong(key);
        transaction
                .handle
                .select("SELECT id, label FROM basis WHERE " + narrowed + " AND " + KEY + " = ?", part, key)
                .map((row, context) -> Map.entry(row.getLong("id"), row.getString("label")))
                .list()
                .forEach(basis -> BasisStore.delete(transaction, basis.getKey(), basis.getValue()));
    }
}
