package org.cycat.catalog.family.weighted;

import static java.util.Objects.requireNonNull;

import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.cycat.catalog.column.Entry;
import org.cycat.catalog.family.Listing;
import org.cycat.catalog.record.RecordKind;
import org.cycat.catalog.store.Checksummed;
import org.cycat.catalog.store.Chunks;
import org.cycat.catalog.store.Database;
import org.cycat.catalog.store.Provenance;
import org.cycat.catalog.store.StorageException;
import org.cycat.catalog.store.Transaction;
import org.cycat.compute.link.GradedInvariants;
import org.cycat.compute.link.HodgeDiamond;
import org.cycat.compute.link.Link;
import org.cycat.compute.link.Signature;
import org.cycat.compute.link.Torsion;
import org.cycat.compute.weights.WeightSystem;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.statement.UnableToExecuteStatementException;

/** The links of each family. A label has as many numbers as its family has weights, so it alone finds a link. */
public final class LinkStore {
    private static final int PAGE = 10_000;
    private static final Checksummed COMPLETIONS =
            new Checksummed("FAMILY", "complete_family", "family", "'family ' || family", "family, size, revision");

    public static final RecordKind KIND = new RecordKind(
            "links", List.of("LINK", "LINK_ROLL", "COMPLETE_FAMILY"), List.of(COMPLETIONS, new LinkRoll()));

    private final Database database;

    private record Row(long id, long revision, Link link) {}

    public LinkStore(Database database) {
        this.database = database;
    }

    /** The number of links that the family had when its enumeration ended, if it has. */
    public Optional<Integer> completeSize(WeightedFamily family) {
        return database.read(
                handle -> handle.select("SELECT size FROM complete_family WHERE family = ?", family.toString())
                        .mapTo(Integer.class)
                        .findOne());
    }

    public boolean isComplete(WeightedFamily family) {
        return completeSize(family).isPresent();
    }

    /** In chunks by label, so that each transaction extends the database's index of labels and does not rewrite it. */
    public static List<List<WeightSystem>> inStoringOrder(Collection<WeightSystem> systems) {
        return Chunks.of(
                systems.parallelStream()
                        .map(weights -> Map.entry(weights.label(), weights))
                        .sorted(Map.Entry.comparingByKey())
                        .map(Map.Entry::getValue)
                        .toList(),
                2 * PAGE);
    }

    public int count(WeightedFamily family) {
        return database.read(handle -> handle.select("SELECT COUNT(*) FROM link WHERE family = ?", family.toString())
                .mapTo(Integer.class)
                .one());
    }

    /** Where the enumeration of a complete family ended. */
    public Provenance completion(WeightedFamily family) {
        return database.provenance("complete_family", "family", family.toString());
    }

    /** Stores a whole family. */
    public void addAll(WeightedFamily family, List<Link> links) {
        database.transact(transaction -> {
            add(transaction, family, links);
            complete(transaction, family);
        });
    }

    /** Returns how many were new. They are stored quickest in the order of their labels. */
    public static int add(Transaction transaction, WeightedFamily family, List<Link> links) {
        Set<String> stored =
                stored(transaction.handle, links.stream().map(Link::weights).toList());
        long lastId = transaction
                .handle
                .select("SELECT COALESCE(MAX(id), 0) FROM link")
                .mapTo(Long.class)
                .one();
        // Plain JDBC: Jdbi's binding would double the time that a million fourfolds take.
        try (PreparedStatement insert = transaction.handle.getConnection().prepareStatement("""
                INSERT INTO link (family, label, weights, degree, terms, milnor, sasaki_hodge, signature,
                                  torsion_orders, torsion_copies, torsion_proved, hodge, revision)
                VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
                """)) {
            for (Link link : links) {
                if (stored.add(link.weights().label())) {
                    List<Object> row = row(family, link, transaction.revision);
                    for (int k = 0; k < row.size(); k++) {
                        insert.setObject(k + 1, row.get(k));
                    }
                    insert.addBatch();
                }
            }
            insert.executeBatch();
            return LinkRoll.enterAfter(transaction.handle, lastId);
        } catch (SQLException e) {
            throw new UnableToExecuteStatementException(e, null);
        }
    }

    private static List<Object> row(WeightedFamily family, Link link, long revision) {
        Signature signature = link.graded().signature();
        List<Torsion.Cyclic> torsion = link.torsion().summands();
        return List.of(
                family.toString(),
                link.weights().label(),
                link.weights().weights().toArray(),
                link.weights().degree(),
                link.terms(),
                link.graded().milnor(),
                link.graded().sasakiHodge().toArray(),
                signature == null ? new Long[0] : new Long[] {signature.plus(), signature.zero(), signature.minus()},
                torsion.stream().map(Torsion.Cyclic::order).toArray(),
                torsion.stream().map(Torsion.Cyclic::copies).toArray(),
                link.torsion().proved(),
                requireNonNull(link.hodge()).rows().stream()
                        .flatMap(List::stream)
                        .toArray(),
                revision);
    }

    /** Records that the family now has every one of its links. */
    public static void complete(Transaction transaction, WeightedFamily family) {
        transaction.handle.execute(
                "MERGE INTO complete_family KEY (family) VALUES (?, (SELECT COUNT(*) FROM link WHERE family = ?), ?)",
                family.toString(),
                family.toString(),
                transaction.revision);
        COMPLETIONS.enter(transaction.handle, family.toString());
        transaction.handle.execute("DELETE FROM enumeration_part WHERE family = ?", family.toString());
    }

    /** Those of a few thousand normalized systems that the catalog does not have yet. */
    public List<WeightSystem> lacking(List<WeightSystem> systems) {
        Set<String> stored = database.read(handle -> stored(handle, systems));
        return systems.stream()
                .filter(weights -> !stored.contains(weights.label()))
                .toList();
    }

    private static Set<String> stored(Handle handle, List<WeightSystem> systems) {
        return handle.select("SELECT label FROM link WHERE label = ANY(?)", (Object)
                        systems.stream().map(WeightSystem::label).toArray(String[]::new))
                .mapTo(String.class)
                .collect(Collectors.toCollection(HashSet::new));
    }

    public Optional<LinkEntry> find(WeightedFamily family, String label) {
        return entries(family, List.of(label)).stream().findFirst();
    }

    /** Those of a few thousand labels that the family has. */
    public List<LinkEntry> entries(WeightedFamily family, List<String> labels) {
        return database.read(handle -> handle.select(
                        "SELECT * FROM link WHERE label = ANY(?)", (Object) labels.toArray(String[]::new))
                .map((row, context) -> new LinkEntry(link(row)))
                .filter(entry -> entry.link().weights().size() == family.variables())
                .list());
    }

    /** Where a link came from. */
    public Optional<Provenance> provenance(String label) {
        return database.read(handle -> handle.select(
                        "SELECT version, computed, merged_from FROM link" + Database.PROVENANCE + "WHERE label = ?",
                        label)
                .map((row, context) -> Database.provenance(row))
                .findFirst());
    }

    Listing listing(WeightedFamily family) {
        return new Listing() {
            @Override
            public long readAfter(long id, Consumer<List<? extends Entry>> pages) {
                return forEachPage(
                        family,
                        id,
                        page -> pages.accept(page.stream()
                                .map(row -> new LinkEntry(row.link()))
                                .toList()));
            }

            @Override
            public List<LinkEntry> entries(List<String> labels) {
                return LinkStore.this.entries(family, labels);
            }

            @Override
            public boolean isEmpty() {
                return database.read(handle -> handle.select(
                                "SELECT NOT EXISTS (SELECT 1 FROM link WHERE family = ?)", family.toString())
                        .mapTo(Boolean.class)
                        .one());
            }

            @Override
            public boolean isComplete() {
                return LinkStore.this.isComplete(family);
            }
        };
    }

    /** Hands over a family's links in the order they were stored, a bounded number of one provenance at a time. */
    public void forEachRun(WeightedFamily family, BiConsumer<Provenance, List<Link>> runs) {
        forEachPage(
                family,
                0,
                page -> page.stream()
                        .collect(Collectors.groupingBy(
                                Row::revision, LinkedHashMap::new, Collectors.mapping(Row::link, Collectors.toList())))
                        .values()
                        .forEach(links -> runs.accept(
                                provenance(links.get(0).weights().label()).orElseThrow(), links)));
    }

    private long forEachPage(WeightedFamily family, long afterId, Consumer<List<Row>> pages) {
        long last = afterId;
        for (List<Row> page = page(family, last); !page.isEmpty(); page = page(family, last)) {
            last = database.nextPageAfter(last, page.get(page.size() - 1).id());
            pages.accept(page);
        }
        return last;
    }

    private List<Row> page(WeightedFamily family, long afterId) {
        return database.read(handle -> handle.select(
                        "SELECT * FROM link USE INDEX (link_by_family) WHERE family = ? AND id > ? ORDER BY family, id LIMIT "
                                + PAGE,
                        family.toString(),
                        afterId)
                .map((row, context) -> new Row(row.getLong("id"), row.getLong("revision"), wellFormedLink(row)))
                .list());
    }

    private static Link wellFormedLink(ResultSet row) throws SQLException {
        String label = row.getString("label");
        RuntimeException cause = null;
        try {
            Link link = link(row);
            if (link.weights().label().equals(label)) {
                return link;
            }
        } catch (RuntimeException malformed) {
            cause = malformed;
        }
        throw new StorageException(
                "The row of the link %s is malformed, so the catalog is damaged.".formatted(label), cause);
    }

    /** From the columns weights and degree. */
    public static WeightSystem weights(ResultSet row) throws SQLException {
        return new WeightSystem(Database.list(row, "weights", Integer.class), row.getInt("degree"));
    }

    private static Link link(ResultSet row) throws SQLException {
        WeightSystem weights = weights(row);
        List<Long> signature = Database.list(row, "signature", Long.class);
        List<Long> orders = Database.list(row, "torsion_orders", Long.class);
        List<Long> copies = Database.list(row, "torsion_copies", Long.class);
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
                        // Stored rows of K3 links may say false.
                        Torsion.isAlwaysProved(weights.size()) || row.getBoolean("torsion_proved")),
                new HodgeDiamond(Chunks.of(Database.list(row, "hodge", Long.class), weights.size() - 1)));
    }
}
