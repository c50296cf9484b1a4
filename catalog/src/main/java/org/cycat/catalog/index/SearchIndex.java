package org.cycat.catalog.index;

import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.apache.lucene.document.Field;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.index.SegmentInfos;
import org.apache.lucene.index.SerialMergeScheduler;
import org.apache.lucene.store.ByteBuffersDirectory;
import org.apache.lucene.store.Directory;
import org.apache.lucene.store.IOContext;
import org.apache.lucene.store.NIOFSDirectory;
import org.cycat.catalog.column.Columns;
import org.cycat.catalog.column.Entry;
import org.cycat.catalog.family.Family;
import org.cycat.catalog.family.Listing;
import org.cycat.catalog.store.DataFolder;
import org.cycat.catalog.store.Database;
import org.cycat.catalog.store.StorageException;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The index of one family. Whichever process finds it behind the database brings it up to date, and one that is
 * missing, damaged or from another catalog is built anew.
 */
public final class SearchIndex {
    private static final Logger LOG = LoggerFactory.getLogger(SearchIndex.class);
    private static final String IDENTITY = "identity";
    private static final String REVISION = "revision";
    private static final String LAST_ID = "last_id";
    private static final int BUFFER_MEGABYTES = 128;

    private final DataFolder folder;
    private final Database database;
    private final Listing listing;
    private final IndexCopy copy = new IndexCopy();
    private final Family family;
    private final Columns columns;
    private volatile @Nullable Snapshot snapshot;

    public SearchIndex(DataFolder folder, Database database, Family family, Columns columns, Listing listing) {
        this.folder = folder;
        this.database = database;
        this.family = family;
        this.listing = listing;
        this.columns = columns;
    }

    /** The entries as of the last {@link #refresh}, or as of now if there was none. */
    public Snapshot snapshot() {
        Snapshot current = snapshot;
        return current != null ? current : refresh();
    }

    public synchronized Snapshot refresh() {
        Snapshot current = snapshot;
        if (current != null && current.state().equals(database.state())) {
            return current;
        }
        try (Closeable lock = lock();
                Directory directory = directory()) {
            // Read under the lock, so that the index cannot be ahead of it.
            Database.State state = database.state();
            try {
                current = update(directory, state);
            } catch (IOException | UncheckedIOException | IllegalArgumentException damaged) {
                LOG.debug("Building the index of {} anew.", family, damaged);
                clear(directory);
                current = update(directory, state);
            }
        } catch (IOException e) {
            throw cannotWrite(e);
        }
        snapshot = current;
        return current;
    }

    /** The latest snapshot, if one has been loaded. That of a million entries may take a while. */
    public Optional<Snapshot> loaded() {
        return Optional.ofNullable(snapshot);
    }

    private Snapshot update(Directory directory, Database.State state) throws IOException {
        // Read before the entries, so that a snapshot never claims more than it has.
        boolean complete = listing.isComplete();
        catchUp(directory, state);
        return new Snapshot(state, family, columns, complete, copy.update(directory), copy.lasting());
    }

    /**
     * Compares the index with the database, and builds it anew if they differ. One that is absent or behind is no fault.
     *
     * @param frozen runs its argument on this family's index over a frozen database
     * @return what was wrong
     */
    public List<String> check(Consumer<Consumer<SearchIndex>> frozen) {
        List<String> faults = new ArrayList<>();
        try (Closeable lock = lock();
                Directory directory = directory()) {
            // Frozen under the lock, so that the index cannot be ahead of it.
            frozen.accept(index -> faults.addAll(index.faults(directory)));
            if (!faults.isEmpty() && !folder.isReadOnly()) {
                faults.replaceAll(fault -> fault + "; it has been built anew");
                clear(directory);
                // A new revision makes a running server drop its copy.
                database.transact(nothing -> {});
                catchUp(directory, database.state());
            }
        } catch (IOException e) {
            throw cannotWrite(e);
        }
        return faults;
    }

    private List<String> faults(Directory directory) {
        Database.State state = database.state();
        try {
            if (usableCommit(directory, state).isEmpty()) {
                return List.of();
            }
            if (!IndexCheck.isWellFormed(directory)) {
                return List.of("Lucene's CheckIndex finds it damaged");
            }
        } catch (IOException | IllegalArgumentException damaged) {
            return List.of("its list of segments cannot be read");
        }
        try {
            catchUp(directory, state);
            return IndexCheck.differences(directory, listing, columns);
        } catch (IOException e) {
            throw cannotWrite(e);
        }
    }

    private Closeable lock() {
        return database.lock("index-" + family, "indexing " + family);
    }

    private Directory directory() throws IOException {
        Path files = folder.index(family.toString());
        if (!folder.isReadOnly()) {
            return new NIOFSDirectory(files);
        }
        // Whatever it lacks is made up in memory.
        Directory memory = new ByteBuffersDirectory();
        if (Files.isDirectory(files) && Files.isReadable(files)) {
            try (Directory disk = new NIOFSDirectory(files)) {
                for (String file : disk.listAll()) {
                    memory.copyFrom(disk, file, file, IOContext.READONCE);
                }
            }
        }
        return memory;
    }

    private StorageException cannotWrite(IOException e) {
        return new StorageException(
                "Cannot write the search index in %s: %s.".formatted(folder.root(), DataFolder.reason(e)), e);
    }

    private String identity(Database.State state) {
        return state.id() + " " + Documents.LAYOUT + " " + columns.all();
    }

    /** Empty unless the index is of this catalog, in this layout, and not ahead of it. */
    private Map<String, String> usableCommit(Directory directory, Database.State state) throws IOException {
        Map<String, String> commit = DirectoryReader.indexExists(directory)
                ? SegmentInfos.readLatestCommit(directory).getUserData()
                : Map.of();
        return identity(state).equals(commit.get(IDENTITY)) && number(commit, REVISION) <= state.revision()
                ? commit
                : Map.of();
    }

    private void catchUp(Directory directory, Database.State state) throws IOException {
        Map<String, String> commit = usableCommit(directory, state);
        if (commit.isEmpty()) {
            clear(directory);
        }
        if (number(commit, REVISION) < state.revision()) {
            IndexWriterConfig config = new IndexWriterConfig()
                    .setRAMBufferSizeMB(BUFFER_MEGABYTES)
                    .setUseCompoundFile(false)
                    .setMergeScheduler(new SerialMergeScheduler())
                    .setCommitOnClose(false);
            try (IndexWriter writer = new IndexWriter(directory, config)) {
                long lastId = listing.readAfter(
                        number(commit, LAST_ID), page -> page.parallelStream().forEach(entry -> add(writer, entry)));
                // A new entry may have records that were stored before it.
                long since = lastId == number(commit, LAST_ID) ? number(commit, REVISION) : 0;
                listing.read(listing.changedSince(since), page -> page.forEach(entry -> update(writer, entry)));
                if (!family.isLarge()) {
                    // Each segment adds to the time of a search, which shows where searches take microseconds.
                    writer.forceMerge(1);
                }
                writer.setLiveCommitData(Map.of(
                                IDENTITY,
                                identity(state),
                                REVISION,
                                Long.toString(state.revision()),
                                LAST_ID,
                                Long.toString(lastId))
                        .entrySet());
                writer.commit();
            }
        }
    }

    private static long number(Map<String, String> commit, String key) {
        return Long.parseLong(commit.getOrDefault(key, "-1"));
    }

    private void add(IndexWriter writer, Entry entry) {
        try {
            writer.addDocument(Documents.of(entry, columns));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void update(IndexWriter writer, Entry entry) {
        Field[] stored = Documents.storedValues(entry, columns);
        try {
            if (stored.length > 0) {
                writer.updateDocValues(Documents.key(entry.label()), stored);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static void clear(Directory directory) throws IOException {
        for (String file : directory.listAll()) {
            directory.deleteFile(file);
        }
    }
}
