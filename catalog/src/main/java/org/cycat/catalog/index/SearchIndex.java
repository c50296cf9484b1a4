package org.cycat.catalog.index;

import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Map;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.index.SegmentInfos;
import org.apache.lucene.index.SerialMergeScheduler;
import org.apache.lucene.store.ByteBuffersDirectory;
import org.apache.lucene.store.Directory;
import org.apache.lucene.store.IOContext;
import org.apache.lucene.store.NIOFSDirectory;
import org.cycat.catalog.column.Columns;
import org.cycat.catalog.entry.Family;
import org.cycat.catalog.store.DataFolder;
import org.cycat.catalog.store.Database;
import org.cycat.catalog.store.LinkStore;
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

    private final DataFolder folder;
    private final Database database;
    private final LinkStore links;
    private final Family family;
    private final Columns columns;
    private volatile @Nullable Snapshot snapshot;

    public SearchIndex(DataFolder folder, Database database, Family family) {
        this.folder = folder;
        this.database = database;
        this.family = family;
        links = new LinkStore(database);
        columns = Columns.of(family);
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
        try (Closeable lock = folder.lock("index-" + family, () -> {});
                Directory directory = new NIOFSDirectory(folder.index(family.toString()))) {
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
            throw new StorageException(
                    "Cannot write the search index in %s: %s.".formatted(folder.root(), DataFolder.reason(e)), e);
        }
        snapshot = current;
        return current;
    }

    private Snapshot update(Directory directory, Database.State state) throws IOException {
        String identity = state.id() + " " + Documents.LAYOUT + " " + columns.all();
        Map<String, String> commit = DirectoryReader.indexExists(directory)
                ? SegmentInfos.readLatestCommit(directory).getUserData()
                : Map.of();
        long indexed = Long.parseLong(commit.getOrDefault(REVISION, "-1"));
        if (!identity.equals(commit.get(IDENTITY)) || indexed > state.revision()) {
            clear(directory);
            indexed = -1;
        }
        if (indexed < state.revision()) {
            IndexWriterConfig config = new IndexWriterConfig()
                    .setMergeScheduler(new SerialMergeScheduler())
                    .setCommitOnClose(false);
            try (IndexWriter writer = new IndexWriter(directory, config)) {
                links.changedSince(family, indexed, entry -> {
                    try {
                        writer.updateDocument(Documents.key(entry.link().weights()), Documents.of(entry, columns));
                    } catch (IOException e) {
                        throw new UncheckedIOException(e);
                    }
                });
                // Searches are several times quicker in one segment than in the dozens that a build leaves.
                writer.forceMerge(1);
                writer.setLiveCommitData(Map.of(IDENTITY, identity, REVISION, Long.toString(state.revision()))
                        .entrySet());
                writer.commit();
            }
        }
        return new Snapshot(state, columns, checkedCopy(directory));
    }

    /** A copy in memory stays whole whatever another process does to the files, and never needs closing. */
    private static DirectoryReader checkedCopy(Directory directory) throws IOException {
        Directory copy = new ByteBuffersDirectory();
        for (String file : SegmentInfos.readLatestCommit(directory).files(true)) {
            copy.copyFrom(directory, file, file, IOContext.READONCE);
        }
        DirectoryReader reader = DirectoryReader.open(copy);
        for (LeafReaderContext leaf : reader.leaves()) {
            leaf.reader().checkIntegrity();
        }
        return reader;
    }

    private static void clear(Directory directory) throws IOException {
        for (String file : directory.listAll()) {
            directory.deleteFile(file);
        }
    }
}
