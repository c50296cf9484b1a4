package org.cycat.fill.verify;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.cycat.catalog.Catalog;
import org.cycat.catalog.Schema;
import org.cycat.catalog.family.weighted.WeightedFamily;
import org.cycat.catalog.record.basis.BasisKind;
import org.cycat.catalog.store.DataFolder;
import org.cycat.catalog.store.StorageException;
import org.cycat.compute.Digests;
import org.cycat.compute.link.CatalogPolynomial;
import org.cycat.compute.weights.WeightSystem;
import org.cycat.fill.Standard;
import org.cycat.fill.backup.Backups;
import org.cycat.fill.backup.OtherCatalog;
import org.h2.api.Trigger;
import org.h2.mvstore.MVStore;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Opening a folder runs nothing that is in it, and reaches nothing outside it. */
public class StrangersFolderTest {
    private static final AtomicInteger RUNS = new AtomicInteger();

    @TempDir
    Path root;

    private Path folder;

    /** Stands for any code that a schema might call. */
    public static final class Witness implements Trigger, Serializable {
        private static final long serialVersionUID = 1L;

        public static int run() {
            return RUNS.incrementAndGet();
        }

        @Override
        public void init(Connection c, String schema, String name, String table, boolean before, int type) {
            run();
        }

        @Override
        public void fire(Connection connection, Object[] before, Object[] after) {
            run();
        }

        private void readObject(ObjectInputStream in) {
            run();
        }
    }

    @BeforeEach
    void unpack() throws IOException {
        folder = root.resolve("theirs");
        ReleasedFormatsTest.unpack(4, folder);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "CREATE TRIGGER t BEFORE SELECT ON link CALL '%s'",
                "CREATE ALIAS f FOR '%s.run'; CREATE CONSTANT c VALUE f()",
                "CREATE VIEW v AS SELECT * FROM link",
                "ALTER TABLE provenance ADD CHECK (LENGTH(FILE_READ(version)) > 0) NOCHECK",
                "ALTER TABLE job ALTER COLUMN starts SET DEFAULT LENGTH(FILE_READ('absent'))",
                "CREATE TABLE t (a INT, b INT GENERATED ALWAYS AS (a + 1))",
                "CREATE TABLE t (a JAVA_OBJECT)",
                "CREATE TABLE \"t\"\"; --\" (a INT)",
                "CREATE DOMAIN d AS INT CHECK (VALUE > 0)"
            })
    void aSchemaThatIsNotOursIsRefusedAndNotRun(String statements) throws SQLException {
        try (Connection connection = DriverManager.getConnection("jdbc:h2:" + folder.resolve("database/catalog"));
                Statement statement = connection.createStatement()) {
            statement.execute(statements.replace("%s", Witness.class.getName()));
        }
        RUNS.set(0);
        assertThatThrownBy(() -> Catalog.open(folder, Schema.STANDARD))
                .hasMessageContaining("SQL that cycat did not write");
        try (Catalog ours = Catalog.open(root.resolve("ours"), Schema.STANDARD)) {
            assertThatThrownBy(() -> OtherCatalog.read(folder, ours, 0, Catalog::folder))
                    .hasMessageContaining("SQL that cycat did not write");
        }
        assertThat(RUNS).hasValue(0);
    }

    @Test
    void aJavaObjectInTheFileIsNotRevived() {
        try (MVStore store =
                MVStore.open(folder.resolve("database/catalog.mv.db").toString())) {
            store.openMap("openTransactions").put(1, new Witness());
        }
        RUNS.set(0);
        assertThatThrownBy(() -> Catalog.open(folder, Schema.STANDARD)).isInstanceOf(StorageException.Damaged.class);
        assertThat(RUNS).hasValue(0);
    }

    @ParameterizedTest
    @ValueSource(strings = {"index", "index/cy3", "logs", "locks", "database/acknowledged"})
    void aLinkOutOfTheFolderIsRefused(String name) throws IOException {
        Path thesis =
                Files.writeString(Files.createDirectory(root.resolve("home")).resolve("thesis"), "text");
        Files.createDirectories(folder.resolve(name).getParent());
        Files.createSymbolicLink(folder.resolve(name), thesis.getParent());
        assertThatThrownBy(() -> Catalog.open(folder, Schema.STANDARD)).hasMessageContaining(name + " is a link");
        assertThat(thesis).hasContent("text");
    }

    @Test
    void aLinkToTheWholeFolderIsTheSameCatalog() throws IOException {
        try (Catalog linked = Catalog.open(Files.createSymbolicLink(root.resolve("link"), folder), Schema.STANDARD);
                Catalog direct = Catalog.open(folder, Schema.STANDARD)) {
            save(linked);
            assertThat(direct.bases().saved()).hasSize(2);
        }
    }

    private static void save(Catalog catalog) {
        catalog.bases().save(CatalogPolynomial.basis(WeightSystem.calabiYau(1, 1, 1)));
    }

    private static Map<Path, String> digests(Path folder) throws IOException {
        Map<Path, String> digests = new TreeMap<>();
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.toList()) {
                digests.put(file, Files.isDirectory(file) ? "" : Digests.sha256(Files.readAllBytes(file)));
            }
        }
        return digests;
    }

    @Test
    void aHardLinkedCopyPartsFromItsOriginal() throws IOException {
        Catalog.open(folder, Schema.STANDARD).close();
        Path copy = Files.createDirectories(root.resolve("copy/database"));
        for (String name : folder.resolve("database").toFile().list()) {
            Files.createLink(copy.resolve(name), folder.resolve("database").resolve(name));
        }
        Map<Path, String> before = digests(folder);
        try (Catalog catalog = Catalog.open(copy.getParent(), Schema.STANDARD)) {
            save(catalog);
        }
        assertThat(digests(folder)).isEqualTo(before);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4})
    void aFolderThatIsOnlyReadIsSearchedVerifiedAndBackedUpUnchanged(int format) throws IOException {
        Path old = root.resolve("old");
        ReleasedFormatsTest.unpack(format, old);
        Map<Path, String> before = digests(old);
        try (Catalog catalog = Catalog.open(DataFolder.openToRead(old), Schema.STANDARD)) {
            assertThat(BasisKind.count(catalog.index(WeightedFamily.CY3).snapshot()))
                    .isEqualTo(12);
            assertThat(Standard.VERIFIER.all(catalog, false).faults()).isEmpty();
            Backups.write(catalog, root.resolve("backup"), false, Standard.VERIFIER);
            assertThatThrownBy(() -> save(catalog)).hasMessageContaining("read-only");
        }
        assertThat(digests(old)).isEqualTo(before);
    }

    @ParameterizedTest
    @ValueSource(strings = {"a\\b", "a;INIT=x", "~", "mem:a b%20"})
    void anyNameOfAFolderKeepsTheDatabaseInside(String name) {
        Path inside = root.resolve("parent").resolve(name);
        try (Catalog catalog = Catalog.open(inside, Schema.STANDARD)) {
            save(catalog);
        }
        assertThat(inside.getParent().toFile().list()).containsExactly(name);
        assertThat(inside.resolve("database/catalog.mv.db")).isNotEmptyFile();
    }

    @Test
    void aDatabaseThatABackslashMisplacedIsBroughtHome() throws IOException {
        Path home = root.resolve("a\\b");
        Path stray = root.resolve("a/b/database/catalog.mv.db");
        Files.move(folder, home);
        FileUtils.touch(home.resolve("locks/open").toFile());
        FileUtils.moveFile(home.resolve("database/catalog.mv.db").toFile(), stray.toFile());
        try (Catalog catalog = Catalog.open(DataFolder.openExisting(home), Schema.STANDARD)) {
            assertThat(catalog.bases().saved()).hasSize(1);
        }
        assertThat(stray).doesNotExist();
    }

    @Test
    void nothingIsAcknowledgedInAFolderThatWasReplaced() throws IOException {
        try (Catalog catalog = Catalog.open(folder, Schema.STANDARD)) {
            Files.move(folder, root.resolve("moved"));
            FileUtils.copyDirectory(root.resolve("moved").toFile(), folder.toFile());
            assertThatThrownBy(() -> save(catalog)).hasMessageContaining("moved, replaced or deleted");
        }
    }
}
