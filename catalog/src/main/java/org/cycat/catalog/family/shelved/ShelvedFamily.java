package org.cycat.catalog.family.shelved;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.cycat.catalog.column.Column;
import org.cycat.catalog.column.Columns;
import org.cycat.catalog.column.Entry;
import org.cycat.catalog.family.Family;
import org.cycat.catalog.family.Listing;
import org.cycat.catalog.family.Presentation;
import org.cycat.catalog.record.shelf.Shelf;
import org.cycat.catalog.store.Database;
import org.cycat.catalog.store.Provenance;
import org.cycat.catalog.store.Transaction;

/** A family that needs no table of its own. Its entries are Java records, and are stored all at once. */
public class ShelvedFamily<E extends Record & Entry> extends Family {
    private final Class<E> type;
    private final List<Column> columns;
    private final Shelf<E> shelf;

    /** One of the columns is called label, and gives {@link Entry#label}. */
    public ShelvedFamily(String name, Presentation presentation, Class<E> type, List<Column> columns) {
        super(name, presentation);
        this.type = type;
        this.columns = columns;
        shelf = new Shelf<>(name + "_entries", type, family -> family.toString().equals(name), List.of()) {
            @Override
            public List<String> keys(Database database) {
                throw permanent();
            }

            @Override
            public void delete(Transaction transaction, String key) {
                throw permanent();
            }
        };
    }

    public final Shelf<E> shelf() {
        return shelf;
    }

    @Override
    public final Class<E> entryType() {
        return type;
    }

    @Override
    public final Columns columns(List<Column> added) {
        return new Columns(
                toString(), Stream.concat(columns.stream(), added.stream()).toList());
    }

    @Override
    public final Optional<Provenance> provenance(Database database, String label) {
        return shelf.find(database, this, List.of(label)).stream().findFirst().map(Shelf.Shelved::provenance);
    }

    @Override
    public final Listing listing(Database database) {
        Family family = this;
        return new Listing() {
            @Override
            public long readAfter(long id, Consumer<List<? extends Entry>> pages) {
                return shelf.readAfter(
                        database,
                        family,
                        id,
                        page -> pages.accept(
                                page.stream().map(Shelf.Shelved::value).toList()));
            }

            @Override
            public List<E> entries(List<String> labels) {
                return shelf.find(database, family, labels).stream()
                        .map(Shelf.Shelved::value)
                        .toList();
            }

            @Override
            public boolean isEmpty() {
                return shelf.count(database, family) == 0;
            }

            @Override
            public boolean isComplete() {
                return !isEmpty();
            }
        };
    }
}
