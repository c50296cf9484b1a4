package org.cycat.catalog.record.basis;

import java.io.ByteArrayInputStream;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.cycat.catalog.family.weighted.LinkStore;
import org.cycat.catalog.family.weighted.WeightedFamily;
import org.cycat.catalog.store.Chunks;
import org.cycat.catalog.store.Database;
import org.cycat.catalog.store.StorageException;
import org.cycat.catalog.store.Transaction;
import org.cycat.compute.groebner.Basis;
import org.cycat.compute.groebner.BasisEncoding;
import org.cycat.compute.groebner.MonomialOrder;
import org.cycat.compute.weights.WeightSystem;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.argument.Argument;
import org.jspecify.annotations.Nullable;

/** Gröbner bases: those of the catalog polynomials, and those that users saved. */
public final class BasisStore {
    private static final String BASES =
            "SELECT basis.*, version, computed, merged_from FROM basis" + Database.PROVENANCE;

    private static final int PAGE = 500;

    private final Database database;

    public BasisStore(Database database) {
        this.database = database;
    }

    /** Stores bases of catalog polynomials in one transaction. */
    public void addAll(WeightedFamily family, List<EncodedBasis> bases) {
        database.transact(transaction -> bases.forEach(basis -> add(transaction, family, basis)));
    }

    /** Stores a user's basis whole, under its weight system. Saving the same again returns the same record. */
    public StoredBasis save(Basis basis) {
        EncodedBasis encoded = EncodedBasis.of(basis, null, true);
        long id = database.write(transaction -> add(transaction, null, encoded));
        return findSaved(id).orElseThrow();
    }

    /** Stores the basis of a catalog polynomial, or without a family a user's. One that is there only gains coefficients. */
    public static long add(Transaction transaction, @Nullable WeightedFamily family, EncodedBasis basis) {
        Handle handle = transaction.handle;
        BasisSummary summary = basis.summary();
        Optional<StoredBasis> existing = family != null
                ? find(handle, family, summary.weights().label())
                : saved(handle, summary.weights()).stream()
                        .filter(other -> other.summary().equals(summary))
                        .findFirst();
        existing.ifPresent(stored -> requireDigest(stored, summary.digest()));
        long id = existing.map(StoredBasis::id).orElseGet(() -> insert(handle, transaction.revision, family, basis));
        addCoefficients(handle, id, basis.coefficients());
        return id;
    }

    /** Puts the basis that was computed here in the place of a false one of an entry. */
    public void correct(WeightedFamily family, StoredBasis stored, EncodedBasis basis) {
        database.transact(transaction -> {
            delete(transaction, stored.id(), stored.summary().weights().label());
            add(transaction, family, basis);
        });
    }

    static void delete(Transaction transaction, long id, String label) {
        Handle handle = transaction.handle;
        handle.execute("DELETE FROM basis_coefficients WHERE basis_id = ?", id);
        handle.execute("DELETE FROM basis_monomials WHERE basis_id = ?", id);
        handle.execute("DELETE FROM basis WHERE id = ?", id);
        BasisKind.COEFFICIENTS.forget(handle, id);
        BasisKind.BASES.forget(handle, id);
        transaction.noteDeletion(label, id);
    }

    /** The labels of the entries that have their basis, or that have it with its coefficients. */
    public Set<String> labels(WeightedFamily family, boolean withCoefficients) {
        return database.read(handle -> handle.select(
                        "SELECT label FROM basis WHERE family = ? AND (NOT ? OR id IN (SELECT basis_id FROM basis_coefficients))",
                        family.toString(),
                        withCoefficients)
                .mapTo(String.class)
                .set());
    }

    private static long insert(Handle handle, long revision, @Nullable WeightedFamily family, EncodedBasis basis) {
        BasisSummary summary = basis.summary();
        long id = handle.select(
                        """
                        SELECT id FROM FINAL TABLE (
                            INSERT INTO basis (family, label, weights, degree, variables, polynomial, unit_coefficients,
                                               seed, monomial_order, characteristic, length, terms, top_degree, digest,
                                               revision)
                            VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?))
                        """,
                        family == null ? null : family.toString(),
                        summary.weights().normalized().label(),
                        summary.weights().toArray(),
                        summary.weights().degree(),
                        String.join(",", summary.variables()),
                        summary.polynomial(),
                        summary.unitCoefficients(),
                        basis.seed(),
                        summary.order().toString(),
                        summary.characteristic(),
                        summary.length(),
                        summary.terms(),
                        summary.topDegree(),
                        summary.digest(),
                        revision)
                .mapTo(Long.class)
                .one();
        handle.execute("INSERT INTO basis_monomials VALUES (?, ?)", id, basis.leadingMonomials());
        BasisKind.BASES.enter(handle, id);
        return id;
    }

    private static void addCoefficients(Handle handle, long id, byte @Nullable [] coefficients) {
        if (coefficients != null) {
            Argument stream = (position, statement, context) ->
                    statement.setBinaryStream(position, new ByteArrayInputStream(coefficients));
            handle.execute("MERGE INTO basis_coefficients KEY (basis_id) VALUES (?, ?)", id, stream);
            BasisKind.COEFFICIENTS.enter(handle, id);
        }
    }

    /** The basis of an entry's catalog polynomial, if it has been computed. */
    public Optional<StoredBasis> find(WeightedFamily family, String label) {
        return database.read(handle -> find(handle, family, label));
    }

    private static Optional<StoredBasis> find(Handle handle, WeightedFamily family, String label) {
        return select(handle, "WHERE label = ? AND family = ?", label, family.toString()).stream()
                .findFirst();
    }

    public Optional<StoredBasis> findSaved(long id) {
        return database.read(handle -> select(handle, "WHERE id = ? AND family IS NULL", id)).stream()
                .findFirst();
    }

    /** Every basis that users saved, oldest first. */
    public List<StoredBasis> saved() {
        return database.read(handle -> select(handle, "WHERE family IS NULL ORDER BY id"));
    }

    /** Takes some bases of one family, or without a family saved ones. */
    public interface Pages {
        void accept(@Nullable WeightedFamily family, List<StoredBasis> page);
    }

    /** Hands over every basis, oldest first within each family. */
    public void forEachPage(Pages pages) {
        WeightedFamily.ALL.forEach(family -> forEachPage(family, page -> pages.accept(family, page)));
        forEachPage(null, page -> pages.accept(null, page));
    }

    private void forEachPage(@Nullable WeightedFamily family, Consumer<List<StoredBasis>> pages) {
        List<Long> ids = database.read(handle -> handle.select(
                        "SELECT id FROM basis WHERE family IS NOT DISTINCT FROM ? ORDER BY id",
                        family == null ? null : family.toString())
                .mapTo(Long.class)
                .list());
        for (List<Long> page : Chunks.of(ids, PAGE)) {
            pages.accept(database.read(
                    handle -> select(handle, "WHERE id = ANY(?) ORDER BY id", (Object) page.toArray(Long[]::new))));
        }
    }

    /** Of all families, and the saved ones. */
    public int count() {
        return database.read(handle ->
                handle.select("SELECT COUNT(*) FROM basis").mapTo(Integer.class).one());
    }

    public boolean hasCoefficients(StoredBasis basis) {
        return database.read(
                handle -> handle.select("SELECT COUNT(*) > 0 FROM basis_coefficients WHERE basis_id = ?", basis.id())
                        .mapTo(Boolean.class)
                        .one());
    }

    /** The basis as it is stored, unchecked. */
    public EncodedBasis encoded(StoredBasis basis) {
        return new EncodedBasis(
                basis.summary(),
                basis.seed(),
                encodedMonomials(basis),
                encoded("basis_coefficients", basis).orElse(null));
    }

    /** Those saved under one weight system, whatever the order of their variables. */
    public List<StoredBasis> saved(WeightSystem weights) {
        return database.read(handle -> saved(handle, weights));
    }

    private static List<StoredBasis> saved(Handle handle, WeightSystem weights) {
        WeightSystem normalized = weights.normalized();
        return select(handle, "WHERE label = ? AND family IS NULL ORDER BY id", normalized.label()).stream()
                .filter(basis -> basis.summary().weights().normalized().equals(normalized))
                .toList();
    }

    private static List<StoredBasis> select(Handle handle, String condition, Object... arguments) {
        return handle.select(BASES + condition, arguments)
                .map((row, context) -> new StoredBasis(
                        row.getLong("id"), summary(row), row.getObject("seed", Long.class), Database.provenance(row)))
                .list();
    }

    public List<int[]> leadingMonomials(StoredBasis basis) {
        return BasisEncoding.readLeadingMonomials(
                encodedMonomials(basis), basis.summary().weights().size());
    }

    /** The whole basis, checked against its digest, if its coefficients are stored. */
    public Optional<Basis> decode(StoredBasis stored) {
        BasisSummary summary = stored.summary();
        return encoded("basis_coefficients", stored).map(coefficients -> {
            byte[] monomials = encodedMonomials(stored);
            requireDigest(stored, BasisEncoding.digest(monomials, coefficients));
            return BasisEncoding.read(summary.ideal(), summary.characteristic(), monomials, coefficients);
        });
    }

    private byte[] encodedMonomials(StoredBasis basis) {
        return encoded("basis_monomials", basis).orElseThrow(() -> damaged(basis));
    }

    private Optional<byte[]> encoded(String table, StoredBasis basis) {
        return database.read(handle -> handle.select("SELECT encoded FROM " + table + " WHERE basis_id = ?", basis.id())
                .mapTo(byte[].class)
                .findOne());
    }

    public static void requireDigest(StoredBasis stored, String digest) {
        if (!digest.equals(stored.summary().digest())) {
            throw damaged(stored);
        }
    }

    public static StorageException damaged(StoredBasis stored) {
        return new StorageException(
                "The stored basis for the weights %s does not match its digest, so the catalog is damaged."
                        .formatted(stored.summary().weights()),
                null);
    }

    static BasisSummary summary(ResultSet row) throws SQLException {
        return new BasisSummary(
                LinkStore.weights(row),
                List.of(row.getString("variables").split(",", -1)),
                row.getString("polynomial"),
                row.getBoolean("unit_coefficients"),
                MonomialOrder.of(row.getString("monomial_order")),
                row.getInt("characteristic"),
                row.getInt("length"),
                row.getLong("terms"),
                row.getInt("top_degree"),
                row.getString("digest"));
    }
}
