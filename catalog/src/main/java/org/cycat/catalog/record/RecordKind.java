package org.cycat.catalog.record;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.cycat.catalog.column.Column;
import org.cycat.catalog.family.Family;
import org.cycat.catalog.store.Database;
import org.cycat.catalog.store.Ledger;
import org.cycat.catalog.store.Transaction;
import org.cycat.compute.BadInputException;

/**
 * One kind of thing that the catalog keeps. As it stands this describes entries, which add no columns and stay for good;
 * a kind of result overrides the rest.
 */
public class RecordKind {
    private final String name;
    private final List<String> tables;
    private final List<Ledger> ledgers;

    /** The name is a plural. The ledgers must cover every value in the tables that does not follow from the others. */
    public RecordKind(String name, List<String> tables, List<Ledger> ledgers) {
        this.name = name;
        this.tables = tables;
        this.ledgers = ledgers;
    }

    public final List<String> tables() {
        return tables;
    }

    public final List<Ledger> ledgers() {
        return ledgers;
    }

    /** The columns that it adds to a family. They read what {@link #parts} gives. */
    public List<Column> columns(Family family) {
        return List.of();
    }

    /** What is to be {@linkplain Entry#with attached} to those of a few thousand entries that have such a record. */
    public Map<String, ?> parts(Database database, Family family, List<String> labels) {
        return Map.of();
    }

    /** The labels of the entries that gained such a record after this revision. */
    public Collection<String> changedSince(Database database, Family family, long revision) {
        return List.of();
    }

    /** What a user calls each record that can be deleted. */
    public List<String> keys(Database database) {
        throw permanent();
    }

    /** Removes the record of one of the {@link #keys}. */
    public void delete(Transaction transaction, String key) {
        throw permanent();
    }

    protected final BadInputException permanent() {
        return new BadInputException(
                "The %s of a catalog stay for good, since other records refer to them.".formatted(name));
    }

    @Override
    public final String toString() {
        return name;
    }
}
