package org.cycat.catalog.record.imports;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import org.cycat.catalog.family.Family;
import org.cycat.catalog.record.RecordKind;
import org.cycat.catalog.store.Checksummed;
import org.cycat.catalog.store.Database;
import org.cycat.catalog.store.Provenance;
import org.cycat.catalog.store.Transaction;
import org.jdbi.v3.core.Handle;

/** The files that have been imported, and what they state that the catalog does not. */
public final class ImportStore {
    private static final Checksummed CHECKSUMS = new Checksummed(
            "IMPORT",
            "import_file",
            "sha256",
            "'import ' || name",
            "sha256, name, format, records, agreeing, disagreeing, revision",
            """
            SELECT position, place, family, label, column_name, claimed, computed
            FROM disagreement WHERE sha256 = ? ORDER BY position""");
    public static final RecordKind KIND =
            new RecordKind("imports", List.of("IMPORT_FILE", "DISAGREEMENT"), List.of(CHECKSUMS));

    private final Database database;

    public ImportStore(Database database) {
        this.database = database;
    }

    public static void add(Transaction transaction, ImportRecord file, List<Disagreement> disagreements) {
        Handle handle = transaction.handle;
        // A record that was merged is another catalog's word, and gives way to the file itself.
        String merged = "FROM import_file WHERE sha256 = ? AND revision IN (SELECT merged_revision FROM merged)";
        handle.execute("DELETE FROM disagreement WHERE sha256 IN (SELECT sha256 " + merged + ")", file.sha256());
        handle.execute("DELETE " + merged, file.sha256());
        if (!select(handle, "WHERE sha256 = ?", file.sha256()).isEmpty()) {
            return;
        }
        handle.execute(
                "INSERT INTO import_file VALUES (?, ?, ?, ?, ?, ?, ?)",
                file.sha256(),
                file.name(),
                file.format(),
                file.records(),
                file.agreeing(),
                file.disagreeing(),
                transaction.revision);
        for (int k = 0; k < disagreements.size(); k++) {
            Disagreement one = disagreements.get(k);
            handle.execute(
                    "INSERT INTO disagreement VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                    file.sha256(),
                    k,
                    one.place(),
                    one.family(),
                    one.label(),
                    one.column(),
                    one.claimed(),
                    one.computed());
        }
        CHECKSUMS.enter(handle, file.sha256());
    }

    /** Oldest first. */
    public List<ImportRecord> list() {
        return database.read(handle -> select(handle, "ORDER BY revision"));
    }

    public Optional<ImportRecord> find(String sha256) {
        return database.read(handle -> select(handle, "WHERE sha256 = ?", sha256)).stream()
                .findFirst();
    }

    public Provenance provenance(ImportRecord file) {
        return database.provenance("import_file", "sha256", file.sha256());
    }

    /** In the order of the file. */
    public List<Disagreement> disagreements(ImportRecord file) {
        return database.read(
                handle -> handle.select("SELECT * FROM disagreement WHERE sha256 = ? ORDER BY position", file.sha256())
                        .map((row, context) -> disagreement(row))
                        .list());
    }

    /** The first few about one entry, each after the name of its file. */
    public List<String> disagreements(Family family, String label, int limit) {
        return database.read(handle -> handle.select(
                        "SELECT disagreement.*, name FROM disagreement JOIN import_file USING (sha256) WHERE label = ? AND family = ? ORDER BY revision, position LIMIT ?",
                        label,
                        family.toString(),
                        limit)
                .map((row, context) -> row.getString("name") + ", " + disagreement(row) + ".")
                .list());
    }

    private static List<ImportRecord> select(Handle handle, String condition, Object... arguments) {
        return handle.select("SELECT * FROM import_file " + condition, arguments)
                .map((row, context) -> record(row))
                .list();
    }

    private static ImportRecord record(ResultSet row) throws SQLException {
        return new ImportRecord(
                row.getString("name"),
                row.getString("sha256"),
                row.getString("format"),
                row.getInt("records"),
                row.getLong("agreeing"),
                row.getLong("disagreeing"));
    }

    private static Disagreement disagreement(ResultSet row) throws SQLException {

        return new Disagreement(
                row.getString("place"),
                row.getString("family"),
                row.getString("label"),
                row.getString("column_name"),
                row.getString("claimed"),
                row.getString("computed"));
    }
}
