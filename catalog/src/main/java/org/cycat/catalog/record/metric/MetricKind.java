package org.cycat.catalog.record.metric;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.cycat.catalog.column.Column;
import org.cycat.catalog.family.Family;
import org.cycat.catalog.family.weighted.WeightedFamily;
import org.cycat.catalog.record.RecordKind;
import org.cycat.catalog.store.Checksummed;
import org.cycat.catalog.store.Database;
import org.cycat.catalog.store.Transaction;
import org.jdbi.v3.core.Handle;

/** The checkpoints of metrics as a kind of record. The best on a weighted hypersurface gives it a column. */
public final class MetricKind extends RecordKind {
    public static final List<Column> COLUMNS = List.of(Column.of(
            Best.class,
            "best_sigma",
            Column.Type.REAL,
            "Metric error",
            "The error σ of the best converged Ricci-flat metric that this catalog has on a hypersurface of these weights."
                    + " Entries without one have no value.",
            Column.Source.marked(
                    "numerical", "Numerical, by Monte Carlo integration on points that the metric was not trained on."),
            Column.Prominence.ON_REQUEST,
            Column.Section.NONE,
            Best::sigma));

    static final Checksummed CHECKSUMS = new Checksummed(
            "CHECKPOINT",
            "metric",
            "id",
            "'checkpoint ' || id",
            """
            id, geometry, fingerprint, label, recipe, seed, epochs, seconds, paper_settings, singular, exact_volume,
            sigma, sigma_error, ricci, ricci_error, volume, volume_error, problem, source, revision""",
            "SELECT file FROM metric_file WHERE metric_id = ?");

    public static final MetricKind KIND = new MetricKind();

    /** Of an entry's converged metrics. */
    public record Best(double sigma) {}

    private MetricKind() {
        super("checkpoints", List.of("METRIC", "METRIC_FILE"), List.of(CHECKSUMS));
    }

    @Override
    public List<Column> columns(Family family) {
        return family instanceof WeightedFamily ? COLUMNS : List.of();
    }

    @Override
    public Map<String, Best> parts(Database database, Family family, List<String> labels) {
        return database.read(handle -> handle.select(
                        "SELECT label, MIN(sigma) FROM metric WHERE label = ANY(?) AND problem IS NULL AND sigma IS NOT NULL GROUP BY label",
                        (Object) labels.toArray(String[]::new))
                .map((row, context) -> Map.entry(row.getString(1), new Best(row.getDouble(2))))
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue)));
    }

    @Override
    public List<String> changedSince(Database database, Family family, long revision) {
        return database.read(handle -> handle.select(
                        "SELECT label FROM metric WHERE problem IS NULL AND label IS NOT NULL AND revision > ?",
                        revision)
                .mapTo(String.class)
                .list());
    }

    @Override
    public List<String> keys(Database database) {
        return database.read(handle -> handle.select("SELECT id FROM metric ORDER BY id")
                .mapTo(String.class)
                .list());
    }

    /** Its entry falls back on the next best metric, or on none. */
    @Override
    public void delete(Transaction transaction, String id) {
        Handle handle = transaction.handle;
        handle.select("SELECT label FROM metric WHERE id = ? AND label IS NOT NULL", id)
                .mapTo(String.class)
                .findOne()
                .ifPresent(transaction::noteDeletion);
        CHECKSUMS.forget(handle, id);
        handle.execute("DELETE FROM metric WHERE id = ?", id);
    }
}
