package org.cycat.catalog;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Function;
import org.cycat.catalog.column.Entry;
import org.cycat.catalog.family.Family;
import org.cycat.catalog.family.Listing;
import org.cycat.catalog.family.cicy.CicyStore;
import org.cycat.catalog.family.weighted.LinkStore;
import org.cycat.catalog.index.SearchIndex;
import org.cycat.catalog.record.JoinedListing;
import org.cycat.catalog.record.RecordKind;
import org.cycat.catalog.record.basis.BasisStore;
import org.cycat.catalog.record.imports.ImportStore;
import org.cycat.catalog.record.metric.MetricStore;
import org.cycat.catalog.record.model.ModelStore;
import org.cycat.catalog.store.DataFolder;
import org.cycat.catalog.store.Database;
import org.cycat.catalog.store.JobStore;
import org.cycat.catalog.store.Transaction;
import org.cycat.compute.BadInputException;

/** An open data folder. Thread-safe, and other processes may have the same folder open. */
public final class Catalog implements AutoCloseable {
    private final Schema schema;
    private final DataFolder folder;
    private final Database database;
    private final Map<Family, SearchIndex> indexes = new ConcurrentHashMap<>();

    private Catalog(Schema schema, DataFolder folder, Database database) {
        this.schema = schema;
        this.folder = folder;
        this.database = database;
    }

    /** Opens the catalog in a folder, or starts an empty one there. */
    public static Catalog open(Path folder, Schema schema) {
        return open(DataFolder.open(folder), schema);
    }

    public static Catalog open(DataFolder folder, Schema schema) {
        return new Catalog(schema, folder, Database.open(folder, schema.ledgers()));
    }

    /** Runs work on the catalog in a folder, as it is at this moment. */
    public static <T> T readFrozen(DataFolder folder, Schema schema, Function<Catalog, T> work) {
        try (Catalog catalog = open(folder, schema);
                Catalog frozen = catalog.frozen()) {
            return work.apply(frozen);
        }
    }

    /** The stores as they are now, whatever is written later. It is only read, and must be closed before this one. */
    public Catalog frozen() {
        return new Catalog(schema, folder, database.frozen());
    }

    public Schema schema() {
        return schema;
    }

    public DataFolder folder() {
        return folder;
    }

    public Database database() {
        return database;
    }

    /** A family's entries, with the records that give them columns. */
    public Listing listing(Family family) {
        return new JoinedListing(database, family, schema.kinds());
    }

    public Optional<Entry> entry(Family family, String label) {
        return listing(family).entries(List.of(label)).stream().findFirst().map(Entry.class::cast);
    }

    public SearchIndex index(Family family) {
        SearchIndex known = indexes.get(family);
        return known != null
                ? known
                : indexes.computeIfAbsent(
                        family,
                        unused -> new SearchIndex(folder, database, family, schema.columns(family), listing(family)));
    }

    /** The work is done again if the process that serves the database ends meanwhile, so it must be safe to repeat. */
    public void transact(Consumer<Transaction> work) {
        database.transact(work);
    }

    /** Removes all of these records, or none if one is not there. */
    public void delete(RecordKind kind, List<String> keys) {
        Set<String> present = Set.copyOf(kind.keys(database));
        for (String key : keys) {
            if (!present.contains(key)) {
                throw new BadInputException("None of the %s has the key %s. 'cycat records %1$s' lists them."
                        .formatted(kind, BadInputException.quote(key)));
            }
        }
        transact(transaction -> keys.forEach(key -> kind.delete(transaction, key)));
    }

    public LinkStore links() {
        return new LinkStore(database);
    }

    public BasisStore bases() {
        return new BasisStore(database);
    }

    public ModelStore models() {
        return new ModelStore(database);
    }

    public MetricStore metrics() {
        return new MetricStore(database);
    }

    public CicyStore cicys() {
        return new CicyStore(database);
    }

    public ImportStore imports() {
        return new ImportStore(database);
    }

    public JobStore jobs() {
        return new JobStore(database);
    }

    @Override
    public void close() {
        database.close();
    }
}
