package org.cycat.catalog.record.model;

import java.util.List;
import org.cycat.catalog.record.RecordKind;
import org.cycat.catalog.store.Checksummed;
import org.cycat.catalog.store.Database;
import org.cycat.catalog.store.Transaction;

/** Trained models as a kind of record. What they predict feeds no column. */
public final class ModelKind extends RecordKind {
    static final Checksummed CHECKSUMS = new Checksummed(
            "MODEL",
            "model",
            "id",
            "CONCAT_WS(' ', 'model', family, target, method, ordering)",
            "id, family, target, method, ordering, examples, fingerprint, seed, formula, revision",
            "SELECT metric, mean, standard_error FROM model_score WHERE model_id = ? ORDER BY metric",
            "SELECT held_out, parameters FROM model_data WHERE model_id = ?");
    private static final String KEY = "CONCAT_WS('/', family, target, method, ordering)";

    public static final ModelKind KIND = new ModelKind();

    private ModelKind() {
        super("models", List.of("MODEL", "MODEL_SCORE", "MODEL_DATA"), List.of(CHECKSUMS));
    }

    @Override
    public List<String> keys(Database database) {
        return database.read(handle -> handle.select("SELECT " + KEY + " FROM model ORDER BY id")
                .mapTo(String.class)
                .list());
    }

    @Override
    public void delete(Transaction transaction, String key) {
        ModelStore.delete(transaction.handle, " WHERE " + KEY + " = ?", key);
    }
}
