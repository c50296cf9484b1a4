package org.cycat.catalog.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.apache.commons.io.FileUtils;
import org.cycat.catalog.Catalog;
import org.cycat.catalog.Schema;
import org.h2.engine.SessionLocal;
import org.h2.jdbc.JdbcConnection;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A copy of an open database is what a kill at that moment would leave. */
class KillTest {
    private static final int COMMITS = 150;

    @TempDir
    Path root;

    /** H2 would wait 45 seconds. */
    private static void reuseSpaceAtOnce(Database database) {
        database.read(handle -> {
            SessionLocal session = (SessionLocal) ((JdbcConnection) handle.getConnection()).getSession();
            session.getDatabase().getStore().getMvStore().setRetentionTime(0);
            return session;
        });
    }

    @Test
    void aKillBeforeTheHeaderOfAClosedFileIsRewrittenLosesNothing() throws IOException {
        DataFolder folder = DataFolder.open(root.resolve("live"));
        DataFolder killed = DataFolder.open(root.resolve("killed"));
        Database.open(folder, Schema.STANDARD.ledgers()).close();
        for (int round = 0; round < 20; round++) {
            byte[] closed = Files.readAllBytes(folder.databaseFile());
            long before;
            try (Database database = Database.open(folder, Schema.STANDARD.ledgers())) {
                before = database.state().revision();
                reuseSpaceAtOnce(database);
                for (int commit = 0; commit <= round % 8; commit++) {
                    database.transact(nothing -> {});
                }
                byte[] bytes = Files.readAllBytes(folder.databaseFile());
                System.arraycopy(closed, 0, bytes, 0, 8192);
                FileUtils.cleanDirectory(killed.database().toFile());
                Files.write(killed.databaseFile(), bytes);
            }
            try (Database database = Database.open(killed, Schema.STANDARD.ledgers())) {
                assertThat(database.state().revision()).isGreaterThanOrEqualTo(before);
            }
        }
    }

    @Test
    @Tag("slow")
    void everyCommitSurvivesAlsoOnceTheFileReusesSpace() throws IOException {
        DataFolder folder = DataFolder.open(root.resolve("live"));
        Path killed = root.resolve("killed");
        Random random = new Random(1);
        try (Database database = Database.open(folder, Schema.STANDARD.ledgers())) {
            reuseSpaceAtOnce(database);
            JobStore jobs = new JobStore(database);
            for (int commit = 1; commit <= COMMITS; commit++) {
                long id = jobs.submit("bases", "a job", " ".repeat(random.nextInt(20_000)), List.of())
                        .orElseThrow()
                        .id();
                jobs.cancel(id);
                database.transact(nothing -> {});
                // The file alone, as 0.2.0 leaves it: nothing else says how far it goes.
                FileUtils.deleteDirectory(killed.toFile());
                FileUtils.copyFileToDirectory(
                        folder.databaseFile().toFile(),
                        killed.resolve("database").toFile());
                for (DataFolder copy : List.of(DataFolder.openToRead(killed), DataFolder.open(killed))) {
                    try (Catalog catalog = Catalog.open(copy, Schema.STANDARD)) {
                        assertThat(catalog.database().state()).isEqualTo(database.state());
                    }
                }
            }
        }
    }

    @Test
    void aCopyOfAKilledFolderStillKnowsWhatItHasLost() throws IOException {
        DataFolder folder = DataFolder.open(root.resolve("killed"));
        DataFolder copy = DataFolder.open(root.resolve("copy"));
        try (Database database = Database.open(folder, Schema.STANDARD.ledgers())) {
            FileUtils.copyDirectory(folder.database().toFile(), copy.database().toFile());
            database.transact(nothing -> {});
            FileUtils.copyFileToDirectory(
                    Acknowledged.file(folder).toFile(), copy.database().toFile());
        }
        Path note = copy.database().resolve("owner");
        Files.writeString(note, Files.readString(note).replaceFirst("started=.*", "started=long ago"));
        assertThatThrownBy(() -> Database.open(copy, Schema.STANDARD.ledgers()))
                .hasMessageContaining("lacks the last write");
    }
}
