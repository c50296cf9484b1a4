package org.cycat.catalog.store;

import static java.util.Objects.requireNonNull;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.cycat.catalog.entry.Entry;
import org.cycat.catalog.entry.Family;
import org.cycat.catalog.entry.Provenance;
import org.cycat.compute.link.GradedInvariants;
import org.cycat.compute.link.HodgeDiamond;
import org.cycat.compute.link.Link;
import org.cycat.compute.link.Signature;
import org.cycat.compute.link.Torsion;
import org.cycat.compute.weights.WeightSystem;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.statement.PreparedBatch;

/** The links of each family. A family is stored whole or not at all. */
public final class LinkStore {
    private static final String ENTRIES = """
            SELECT link.*, basis.variables, basis.polynomial, basis.unit_coefficients, basis.monomial_order,
                   basis.characteristic, basis.length, basis.terms AS basis_terms, basis.top_degree, basis.digest,
                   (SELECT MIN(sigma) FROM metric WHERE metric.label = link.label AND problem IS NULL) AS best_sigma
            FROM link LEFT JOIN basis ON basis.label = link.label AND basis.family = link.family
            WHERE link.family = ?
            """;

    private final Database database;

    public LinkStore(Database database) {
        this.database = database;
    }

    public boolean has(Family family) {
        return database.read(handle -> has(handle, family));
    }

    private static boolean has(Handle handle, Family family) {
        return handle.select("SELECT EXISTS (SELECT 1 FROM link WHERE family = ?)", family.toString())
                .mapTo(Boolean.class)
                .one();
    }

    /** Stores a whole family, unless it is there already. */
    public void addAll(Family family, List<Link> links) {
        database.write((handle, revision) -> {
            if (has(handle, family)) {
                return 0;
            }
            try (PreparedBatch batch = handle.prepareBatch("""
                    INSERT INTO link (family, label, weights, degree, terms, milnor, sasaki_hodge, signature,
                                      torsion_orders, torsion_copies, torsion_proved, hodge, revision)
                    VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
                    """)) {
                for (Link link : links) {
                    Signature signature = link.graded().signature();
                    List<Torsion.Cyclic> torsion = link.torsion().summands();
                    batch.add(
                            family.toString(),
                            link.weights().label(),
                            link.weights().toArray(),
                            link.weights().degree(),
                            link.terms(),
                            link.graded().milnor(),
                            array(link.graded().sasakiHodge().stream()),
                            signature == null
                                    ? new long[0]
                                    : new long[] {signature.plus(), signature.zero(), signature.minus()},
                            array(torsion.stream().map(Torsion.Cyclic::order)),
                            array(torsion.stream().map(Torsion.Cyclic::copies)),
                            link.torsion().proved(),
                            array(requireNonNull(link.hodge()).rows().stream().flatMap(List::stream)),
                            revision);
                }
                return batch.execute().length;
            }
        });
    }

    private static long[] array(Stream<Long> numbers) {
        return numbers.mapToLong(Long::longValue).toArray();
    }

    public Optional<Entry> find(Family family, String label) {
        return database.read(handle -> handle.select(ENTRIES + "AND link.label = ?", family.toString(), label)
                .map((row, context) -> entry(row))
                .findOne());
    }

    /** Where a family's links came from. */
    public Optional<Provenance> provenance(Family family) {
        return database.read(handle -> handle.select(
                        "SELECT * FROM provenance WHERE revision = (SELECT revision FROM link WHERE family = ? LIMIT 1)",
                        family.toString())
                .map((row, context) -> Database.provenance(row))
                .findOne());
    }

    /** Visits the entries that were added or changed after a revision; after a lost connection, some of them twice. */
    public void changedSince(Family family, long revision, Consumer<Entry> action) {
        database.read(handle -> handle.select(
                        ENTRIES + "AND (link.revision > ? OR basis.revision > ?"
                                + " OR link.label IN (SELECT label FROM metric WHERE revision > ? AND problem IS NULL)) ORDER BY link.id",
                        family.toString(),
                        revision,
                        revision,
                        revision)
                .map((row, context) -> entry(row))
                .forEachWithCount(action));
    }

    /** The links that have no basis yet, or, if coefficients are wanted, none with its coefficients. */
    public List<Link> lackingBasis(Family family, boolean withCoefficients) {
        return database.read(handle -> handle.select(
                        ENTRIES
                                + "AND (basis.id IS NULL OR ? AND basis.id NOT IN (SELECT basis_id FROM basis_coefficients))"
                                + " ORDER BY link.id",
                        family.toString(),
                        withCoefficients)
                .map((row, context) -> link(row))
                .list());
    }

    private static Entry entry(ResultSet row) throws SQLException {
        return new Entry(
                link(row),
                row.getString("digest") == null ? null : BasisStore.summary(row),
                row.getObject("best_sigma", Double.class));
    }

    private static Link link(ResultSet row) throws SQLException {
        WeightSystem weights = BasisStore.weights(row);
        List<Long> signature = Database.list(row, "signature", Long.class);
        List<Long> orders = Database.list(row, "torsion_orders", Long.class);
        List<Long> copies = Database.list(row, "torsion_copies", Long.class);
        List<Long> hodge = Database.list(row, "hodge", Long.class);
        int side = weights.size() - 1;
        return new Link(
                weights,
                row.getLong("terms"),
                new GradedInvariants(
                        row.getLong("milnor"),
                        Database.list(row, "sasaki_hodge", Long.class),
                        signature.isEmpty()
                                ? null
                                : new Signature(signature.get(0), signature.get(1), signature.get(2))),
                new Torsion(
                        IntStream.range(0, orders.size())
                                .mapToObj(k -> new Torsion.Cyclic(orders.get(k), copies.get(k)))
                                .toList(),
                        row.getBoolean("torsion_proved")),
                new HodgeDiamond(IntStream.range(0, side)
                        .mapToObj(p -> hodge.subList(p * side, (p + 1) * side))
                        .toList()));
    }
}
