package org.cycat.catalog.store;

import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.lucene.store.Directory;
import org.apache.lucene.store.LockObtainFailedException;
import org.apache.lucene.store.NIOFSDirectory;
import org.cycat.compute.BadInputException;

/** The folder of one catalog, which several processes may have open at once. It may be a stranger's. */
public final class DataFolder {
    private final Path root;
    private final Use use;

    private enum Use {
        WRITE,
        READ,
        SALVAGE
    }

    private DataFolder(Path path, Use use) {
        root = path.toAbsolutePath().normalize();
        this.use = use;
    }

    /** Creates what is missing. A catalog that cannot be written to is opened {@linkplain #isReadOnly read-only}. */
    public static DataFolder open(Path path) {
        DataFolder seen = examine(path);
        return seen.hasCatalog() && seen.isProtected() ? seen : seen.prepareToWrite();
    }

    /** The same for a folder that must have a catalog already. */
    public static DataFolder openExisting(Path path) {
        examine(path).requireCatalog();
        return open(path);
    }

    /** Opens a folder that has a catalog, and never changes a byte in it. */
    public static DataFolder openToRead(Path path) {
        return examine(path).requireCatalog();
    }

    /** Fails now if a write would fail later. */
    public static DataFolder openToWrite(Path path) {
        DataFolder folder = open(path);
        folder.requireWritable();
        return folder;
    }

    /** Read-only, and as it is, although it may lack what it has acknowledged. */
    static DataFolder openToSalvage(Path path) {
        return new DataFolder(path, Use.SALVAGE);
    }

    private static DataFolder examine(Path path) {
        DataFolder folder = new DataFolder(path, Use.READ);
        try {
            for (Path part : List.of(folder.database(), folder.indexes(), folder.locks(), folder.logs())) {
                Files.walkFileTree(part, folder.new PlainFilesOnly());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        if (Files.isDirectory(folder.database()) && !Files.isReadable(folder.database())) {
            throw new StorageException(
                    "Cannot read %s: permission denied. Ask its owner for a backup.".formatted(folder.database()),
                    null);
        }
        FormatMarker.requireReadable(folder);
        return folder;
    }

    /** Through a link, a copy would write to the original, and a stranger's folder could aim at any file of ours. */
    private final class PlainFilesOnly extends SimpleFileVisitor<Path> {
        @Override
        public FileVisitResult visitFile(Path file, BasicFileAttributes kind) {
            if (!kind.isRegularFile()) {
                throw new StorageException(
                        "Cannot use the data folder %s: %s is a link or a device. Put the thing itself in its place."
                                        .formatted(root, root.relativize(file))
                                + " To keep a catalog on another disk, link the whole folder.",
                        null);
            }
            return FileVisitResult.CONTINUE;
        }

        /** Other processes delete files meanwhile, and what cannot be read is reported by whatever needs it. */
        @Override
        public FileVisitResult visitFileFailed(Path file, IOException e) {
            return FileVisitResult.CONTINUE;
        }
    }

    private DataFolder requireCatalog() {
        // Also of a first start that has got no further than making the file.
        if (databaseFile().toFile().length() == 0 && !FormatMarker.exists(this)) {
            throw new BadInputException("There is no catalog in %s.".formatted(root));
        }
        return this;
    }

    private boolean isProtected() {
        return Stream.of(root, database(), databaseFile(), locks(), indexes())
                .anyMatch(part -> Files.exists(part) && !Files.isWritable(part));
    }

    private DataFolder prepareToWrite() {
        try {
            for (Path part : List.of(root, database(), locks(), logs())) {
                Files.createDirectories(part);
                if (!Files.isWritable(part)) {
                    throw new AccessDeniedException(part.toString());
                }
            }
            // The one holds the key with which other processes connect, and the other visitors' addresses.
            if (root.getFileSystem().supportedFileAttributeViews().contains("posix")) {
                for (Path part : List.of(database(), logs())) {
                    Files.setPosixFilePermissions(part, PosixFilePermissions.fromString("rwx------"));
                }
            }
            StrayDatabase.bringHome(this);
        } catch (IOException e) {
            throw cannotWrite(e);
        }
        return new DataFolder(root, Use.WRITE);
    }

    StorageException cannotWrite(IOException e) {
        return new StorageException(
                "Cannot write to the data folder %s: %s. Choose another with --data or CYCAT_DATA."
                        .formatted(root, reason(e)),
                e);
    }

    /** Such a catalog can be searched, verified, backed up and merged from. */
    public boolean isReadOnly() {
        return use != Use.WRITE;
    }

    boolean isForSalvage() {
        return use == Use.SALVAGE;
    }

    void requireWritable() {
        if (isReadOnly()) {
            throw new StorageException(
                    "Cannot write to the data folder %s: it is read-only. Work on a copy, with --data or CYCAT_DATA."
                            .formatted(root),
                    null);
        }
    }

    public boolean hasCatalog() {
        return Files.exists(databaseFile());
    }

    /** What tells this folder from a copy of it, by whichever path it is reached. */
    String identity() throws IOException {
        return identity(database());
    }

    static String identity(Path file) throws IOException {
        Object inode = Files.readAttributes(file, BasicFileAttributes.class).fileKey();
        return Objects.requireNonNullElse(inode, file.toRealPath()).toString();
    }

    /** What went wrong with a file, in words. Java's commonest exceptions give only the path. */
    public static String reason(IOException e) {
        if (e instanceof FileAlreadyExistsException inTheWay) {
            return inTheWay.getFile() + " is a file, not a folder";
        }
        if (e instanceof AccessDeniedException) {
            return "permission denied";
        }
        if (e instanceof NoSuchFileException) {
            return "no such file or folder";
        }
        return String.valueOf(e instanceof FileSystemException failed ? failed.getReason() : e.getMessage());
    }

    public static BadInputException unreadable(Object file, IOException e) {
        return new BadInputException("Cannot read %s: %s.".formatted(file, reason(e)));
    }

    public Path root() {
        return root;
    }

    public Path logs() {
        return root.resolve("logs");
    }

    Path database() {
        return root.resolve("database");
    }

    Path databaseFile() {
        return database().resolve("catalog.mv.db");
    }

    Path indexes() {
        return root.resolve("index");
    }

    public Path index(String family) {
        return indexes().resolve(family);
    }

    Path locks() {
        return root.resolve("locks");
    }

    /**
     * Takes a lock that excludes other threads and processes, and that the system releases if this process is killed. In a
     * read-only folder there is nothing to guard.
     *
     * @param whileWaiting is run now and then while another has it; it may throw to give up
     */
    public Closeable lock(String name, Runnable whileWaiting) {
        if (isReadOnly()) {
            return () -> {};
        }
        try (Directory locks = new NIOFSDirectory(locks())) {
            while (true) {
                try {
                    return locks.obtainLock(name);
                } catch (LockObtainFailedException held) {
                    whileWaiting.run();
                    Wait.pause();
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
