package org.cycat.catalog.record.metric;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.cycat.catalog.store.Database;
import org.cycat.catalog.store.Transaction;
import org.cycat.compute.BadInputException;
import org.cycat.compute.metric.archive.CheckpointFile;
import org.cycat.compute.metric.geometry.Geometry;
import org.cycat.compute.metric.measure.Estimate;
import org.cycat.compute.metric.measure.Measures;
import org.cycat.compute.metric.training.Checkpoint;
import org.cycat.compute.metric.training.PaperRow;
import org.cycat.compute.metric.training.Plan;
import org.cycat.compute.metric.training.Recipe;
import org.cycat.compute.weights.WeightSystem;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/**
 * The checkpoints of metrics, with measures that were taken here. An unfinished one gives way to its successor. The metric
 * of a finished one never changes, though false measures of it may be corrected.
 */
public final class MetricStore {
    private static final String METRICS = "SELECT * FROM metric" + Database.PROVENANCE;

    private final Database database;

    public MetricStore(Database database) {
        this.database = database;
    }

    /**
     * Stores a checkpoint, unless it is there already.
     *
     * @param predecessor removed in the same transaction, if it is unfinished
     * @param source the file that it is imported from
     */
    public StoredMetric add(Checkpoint checkpoint, @Nullable String predecessor, @Nullable String source) {
        String id = checkpoint.id();
        byte[] file = CheckpointFile.write(checkpoint);
        return database.write(transaction -> {
            Handle handle = transaction.handle;
            add(transaction, checkpoint, file, source);
            if (predecessor != null
                    && 0
                            < handle.execute(
                                    "DELETE FROM metric WHERE id = ? AND id <> ? AND sigma IS NULL", predecessor, id)) {
                MetricKind.CHECKSUMS.forget(handle, predecessor);
            }
            return find(handle, id).orElseThrow();
        });
    }

    /** Its measures must have been taken here. {@code source} is the file that it was once imported from. */
    public static void add(Transaction transaction, Checkpoint checkpoint, @Nullable String source) {
        add(transaction, checkpoint, CheckpointFile.write(checkpoint), source);
    }

    private static void add(Transaction transaction, Checkpoint checkpoint, byte[] file, @Nullable String source) {
        Handle handle = transaction.handle;
        String id = checkpoint.id();
        if (find(handle, id).isEmpty()) {
            insert(handle, id, checkpoint, source, transaction.revision);
            handle.execute("INSERT INTO metric_file VALUES (?, ?)", id, file);
            MetricKind.CHECKSUMS.enter(handle, id);
        }
    }

    /** Stores the same metric with what was found of it here, in place of a row that said otherwise. Its origin stays. */
    public void correct(StoredMetric metric, Checkpoint measured) {
        byte[] file = CheckpointFile.write(measured);
        database.transact(transaction -> {
            if (find(transaction.handle, metric.id()).isPresent()) {
                MetricKind.CHECKSUMS.requireIntact(transaction.handle, metric.id());
                MetricKind.KIND.delete(transaction, metric.id());
                add(transaction.withProvenance(metric.provenance()), measured, file, metric.source());
            }
        });
    }

    /** The entry under which a checkpoint is listed. A singular member does not stand for its family. */
    public static @Nullable String label(Checkpoint checkpoint) {
        return checkpoint
                .geometry()
                .weightSystem()
                .filter(weights -> checkpoint.singularPoint() == null)
                .map(WeightSystem::label)
                .orElse(null);
    }

    private static void insert(
            Handle handle, String id, Checkpoint checkpoint, @Nullable String source, long revision) {
        Geometry geometry = checkpoint.geometry();
        Plan plan = checkpoint.plan();
        handle.execute(
                """
                INSERT INTO metric (id, geometry, fingerprint, label, recipe, seed, epochs, seconds, paper_settings,
                                    singular, exact_volume, problem, source, revision)
                VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
                """,
                id,
                geometry.name(),
                geometry.fingerprint(),
                label(checkpoint),
                plan.recipe().toString(),
                plan.seed(),
                checkpoint.last().number(),
                checkpoint.last().seconds(),
                checkpoint.dataset() == null && plan.equals(PaperRow.plan(plan.recipe(), plan.seed())),
                checkpoint.singularPoint() != null,
                geometry.volume(),
                checkpoint.whyNotConverged().orElse(null),
                source,
                revision);
        Measures measures = checkpoint.measures();
        if (measures != null) {
            Map.of("sigma", measures.sigma(), "ricci", measures.ricci(), "volume", measures.volume())
                    .forEach((name, estimate) -> handle.execute(
                            "UPDATE metric SET " + name + " = ?, " + name + "_error = ? WHERE id = ?",
                            estimate.value(),
                            estimate.error(),
                            id));
        }
    }

    /** By geometry. Within one, those that converged come first, and then the smaller σ. */
    public List<StoredMetric> list() {
        return database.read(handle -> handle.select(
                        METRICS + " ORDER BY geometry, fingerprint, problem IS NOT NULL, sigma NULLS LAST, id")
                .map((row, context) -> metric(row))
                .list());
    }

    /** The converged metrics on members of an entry's family, the best first. */
    public List<StoredMetric> converged(String label) {
        return database.read(
                handle -> handle.select(METRICS + " WHERE label = ? AND problem IS NULL ORDER BY sigma, id", label)
                        .map((row, context) -> metric(row))
                        .list());
    }

    public Optional<StoredMetric> find(String id) {
        return database.read(handle -> find(handle, id));
    }

    private static Optional<StoredMetric> find(Handle handle, String id) {
        return handle.select(METRICS + " WHERE id = ?", id)
                .map((row, context) -> metric(row))
                .findOne();
    }

    public byte[] file(StoredMetric metric) {
        return database.read(handle -> handle.select("SELECT file FROM metric_file WHERE metric_id = ?", metric.id())
                        .mapTo(byte[].class)
                        .findOne())
                .orElseThrow(() -> new BadInputException("The run of the checkpoint " + metric.id()
                        + " has gone on, and a later one has taken its place."));
    }

    public Checkpoint read(StoredMetric metric) {
        return CheckpointFile.read(file(metric));
    }

    private static StoredMetric metric(ResultSet row) throws SQLException {
        return new StoredMetric(
                row.getString("id"),
                row.getString("geometry"),
                row.getString("fingerprint"),
                row.getString("label"),
                Recipe.parse(row.getString("recipe")),
                row.getLong("seed"),
                row.getInt("epochs"),
                row.getDouble("seconds"),
                row.getBoolean("paper_settings"),
                row.getBoolean("singular"),
                row.getDouble("exact_volume"),
                row.getObject("sigma") == null
                        ? null
                        : new StoredMetric.Scores(
                                estimate(row, "sigma"), estimate(row, "ricci"), estimate(row, "volume")),
                row.getString("problem"),
                row.getString("source"),
                Database.provenance(row));
    }

    private static Estimate estimate(ResultSet row, String name) throws SQLException {
        return new Estimate(row.getDouble(name), row.getDouble(name + "_error"));
    }
}
