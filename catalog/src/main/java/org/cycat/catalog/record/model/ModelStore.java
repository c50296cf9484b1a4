package org.cycat.catalog.record.model;

import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.cycat.catalog.family.weighted.WeightedFamily;
import org.cycat.catalog.store.Database;
import org.cycat.catalog.store.Transaction;
import org.cycat.compute.Choices;
import org.cycat.compute.regression.Experiment;
import org.cycat.compute.regression.Forecaster;
import org.cycat.compute.regression.KernelModel;
import org.cycat.compute.regression.Metric;
import org.cycat.compute.regression.Model;
import org.cycat.compute.regression.Ordering;
import org.cycat.compute.regression.Score;
import org.cycat.compute.regression.Vectors;
import org.cycat.compute.weights.WeightSystem;
import org.jdbi.v3.core.Handle;

/** The trained models of each family, with their scores. A stored model never changes, but it may be replaced. */
public final class ModelStore {
    private static final String EXPERIMENT = " WHERE family = ? AND target = ? AND method = ? AND ordering = ?";

    private final Database database;

    public ModelStore(Database database) {
        this.database = database;
    }

    private static Object[] key(WeightedFamily family, Experiment experiment) {
        return Stream.of(family, experiment.target(), experiment.method(), experiment.ordering())
                .map(Object::toString)
                .toArray();
    }

    /** Stores a model, unless its experiment has one that was trained here. One that a merge took on trust gives way. */
    public void add(WeightedFamily family, Model.Trained trained) {
        database.transact(transaction -> add(transaction, family, trained));
    }

    /** Puts these in the place of all the family's models. It is one transaction. */
    public void replaceAll(WeightedFamily family, List<Model.Trained> models) {
        database.transact(transaction -> {
            delete(transaction.handle, " WHERE family = ?", family.toString());
            models.forEach(trained -> add(transaction, family, trained));
        });
    }

    static void delete(Handle handle, String condition, Object... arguments) {
        for (long id : handle.select("SELECT id FROM model" + condition, arguments)
                .mapTo(Long.class)
                .list()) {
            handle.execute("DELETE FROM model_score WHERE model_id = ?", id);
            handle.execute("DELETE FROM model_data WHERE model_id = ?", id);
            handle.execute("DELETE FROM model WHERE id = ?", id);
            ModelKind.CHECKSUMS.forget(handle, id);
        }
    }

    private static void add(Transaction transaction, WeightedFamily family, Model.Trained trained) {
        Handle handle = transaction.handle;
        Model model = trained.model();
        Object[] key = key(family, model.experiment());
        byte[] heldOut = Vectors.encode(
                trained.heldOut().stream().map(ModelStore::vector).toList());
        byte[] parameters =
                trained.parameters() == null ? null : trained.parameters().encode();
        delete(handle, EXPERIMENT + " AND revision IN (SELECT merged_revision FROM merged)", key);
        if (handle.select("SELECT id FROM model" + EXPERIMENT, key)
                .mapTo(Long.class)
                .findOne()
                .isPresent()) {
            return;
        }
        long id = handle.select(
                        """
                            SELECT id FROM FINAL TABLE (
                                INSERT INTO model (family, target, method, ordering, examples, fingerprint, seed, formula, revision)
                                VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?))
                            """,
                        key[0],
                        key[1],
                        key[2],
                        key[3],
                        model.examples(),
                        model.fingerprint(),
                        model.seed(),
                        model.formula(),
                        transaction.revision)
                .mapTo(Long.class)
                .one();
        model.scores()
                .forEach((metric, score) -> handle.execute(
                        "INSERT INTO model_score VALUES (?, ?, ?, ?)",
                        id,
                        metric.toString(),
                        score.mean(),
                        score.standardError()));
        handle.execute("INSERT INTO model_data VALUES (?, ?, ?)", id, heldOut, parameters);
        ModelKind.CHECKSUMS.enter(handle, id);
    }

    /** In the order of {@link Experiment#ALL}. */
    public List<StoredModel> list(WeightedFamily family) {
        return database.read(handle -> Experiment.ALL.stream()
                .flatMap(experiment -> find(handle, family, experiment).stream())
                .toList());
    }

    private static Optional<StoredModel> find(Handle handle, WeightedFamily family, Experiment experiment) {
        return handle.select("SELECT * FROM model" + Database.PROVENANCE + EXPERIMENT, key(family, experiment))
                .map((row, context) -> new StoredModel(
                        new Model(
                                experiment,
                                row.getInt("examples"),
                                row.getString("fingerprint"),
                                row.getLong("seed"),
                                scores(handle, row.getLong("id")),
                                row.getString("formula")),
                        Database.provenance(row)))
                .findOne();
    }

    private static Map<Metric, Score> scores(Handle handle, long id) {
        Map<Metric, Score> scores = new EnumMap<>(Metric.class);
        handle.select("SELECT * FROM model_score WHERE model_id = ?", id)
                .map((row, context) -> Map.entry(
                        Choices.parse("metric", row.getString("metric"), Metric.values()),
                        new Score(row.getDouble("mean"), row.getObject("standard_error", Double.class))))
                .forEach(score -> scores.put(score.getKey(), score.getValue()));
        return scores;
    }

    public int count(WeightedFamily family) {
        return database.read(handle -> handle.select("SELECT COUNT(*) FROM model WHERE family = ?", family.toString())
                .mapTo(Integer.class)
                .one());
    }

    /** Each example with what the fold that held it out predicted. None if the model has not been trained. */
    public List<Model.HeldOut> heldOut(WeightedFamily family, Experiment experiment) {
        return data("held_out", family, experiment).map(Vectors::decode).orElse(List.of()).stream()
                .map(ModelStore::heldOut)
                .toList();
    }

    /** A stored model with its bulky parts. */
    public Model.Trained read(WeightedFamily family, Model model) {
        return new Model.Trained(
                model,
                heldOut(family, model.experiment()),
                data("parameters", family, model.experiment())
                        .map(KernelModel::decode)
                        .orElse(null));
    }

    /** With those of its models that have been trained. */
    public Forecaster forecaster(WeightedFamily family) {
        Map<Experiment, KernelModel> models = new HashMap<>();
        for (Ordering ordering : Ordering.values()) {
            for (Experiment experiment : Forecaster.experiments(ordering)) {
                data("parameters", family, experiment)
                        .ifPresent(encoded -> models.put(experiment, KernelModel.decode(encoded)));
            }
        }
        return new Forecaster(models);
    }

    private Optional<byte[]> data(String column, WeightedFamily family, Experiment experiment) {
        return database.read(handle -> handle.select(
                        "SELECT " + column + " FROM model JOIN model_data ON model_id = id" + EXPERIMENT,
                        key(family, experiment))
                .mapTo(byte[].class)
                .findOne());
    }

    private static double[] vector(Model.HeldOut example) {
        return DoubleStream.concat(
                        DoubleStream.of(example.truth(), example.predicted()),
                        Arrays.stream(example.weights().toArray()).asDoubleStream())
                .toArray();
    }

    private static Model.HeldOut heldOut(double[] vector) {
        return new Model.HeldOut(
                WeightSystem.calabiYau(Arrays.stream(vector)
                        .skip(2)
                        .mapToInt(weight -> (int) weight)
                        .toArray()),
                vector[0],
                vector[1]);
    }
}
