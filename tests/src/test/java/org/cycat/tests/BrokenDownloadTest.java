package org.cycat.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.List;
import java.util.stream.Stream;
import org.cycat.catalog.Catalog;
import org.cycat.catalog.Schema;
import org.cycat.catalog.family.weighted.WeightedFamily;
import org.cycat.compute.link.Link;
import org.cycat.compute.weights.WeightParser;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A catalog whose second basis is damaged makes an archive of bases fail after its first file. */
@Tag("slow")
class BrokenDownloadTest {
    @TempDir
    Path folder;

    @BeforeEach
    void damageACatalog() throws SQLException {
        List<Link> links = Stream.of("1,1,1,6,9", "22,29,49,50,75")
                .map(weights -> Link.of(WeightParser.parse(weights)))
                .toList();
        try (Catalog catalog = Catalog.open(folder, Schema.STANDARD)) {
            catalog.links().addAll(WeightedFamily.CY3, links);
        }
        Run.cycat("build", "--only", "models", "--data", folder.toString()).requireSuccess();
        try (Connection connection = DriverManager.getConnection("jdbc:h2:" + folder.resolve("database/catalog"));
                var statement = connection.createStatement()) {
            statement.execute("UPDATE basis SET digest = 'wrong' WHERE label = '22-29-49-50-75'");
        }
    }

    @Test
    void overHttpTheConnectionIsCut() {
        try (Server server = new Server(folder, "--only", "links")) {
            assertThat(server.get("/api/v1/cy3/export?format=bases&limit=1").statusCode())
                    .isEqualTo(200);
            assertThat(server.get("/api/v1/cy3/export?format=bases&sort=-degree")
                            .statusCode())
                    .isEqualTo(500);
            assertThatThrownBy(() -> server.get("/api/v1/cy3/export?format=bases"))
                    .isInstanceOf(UncheckedIOException.class);
            assertThatThrownBy(() -> Server.send(server.request("/api/v1/cy3/export?format=bases&gzip=true")
                            .header("Accept-Encoding", "gzip")))
                    .isInstanceOf(UncheckedIOException.class);
        }
    }

    @Test
    void theCommandFailsAndLeavesTheOldFileAlone() throws IOException {
        Path file = Files.writeString(folder.resolve("bases.zip"), "earlier");
        Run run =
                Run.of(Run.LAUNCHER, "search", "--format", "bases", "-o", file.toString(), "--data", folder.toString());
        assertThat(run.status()).isOne();
        assertThat(run.err()).contains("does not match its digest");
        assertThat(file).hasContent("earlier");
        assertThat(folder).isDirectoryNotContaining("glob:**.part");
    }
}
