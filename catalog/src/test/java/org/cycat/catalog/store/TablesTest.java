package org.cycat.catalog.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TablesTest {
    @Test
    void backupsOfTheReleasedFormatKeepTheirOrder() {
        assertThat(String.join(" ", Tables.of(4)))
                .isEqualTo(
                        "CATALOG_STATE PROVENANCE LINK BASIS BASIS_MONOMIALS BASIS_COEFFICIENTS MODEL MODEL_SCORE MODEL_DATA"
                                + " METRIC METRIC_FILE COMPLETE_FAMILY CICY IMPORT_FILE DISAGREEMENT MERGED DELETED_METRIC CHECKSUM LINK_ROLL PENDING_UPGRADE");
    }

    @Test
    void everyTableIsBackedUpOrIsWorkInProgress(@TempDir Path folder) {
        try (Database database = Database.open(DataFolder.open(folder), List.of())) {
            List<String> tables = database.read(handle -> handle.select(
                            "SELECT table_name FROM information_schema.tables WHERE table_schema = 'PUBLIC' AND table_name <> ?",
                            Migrations.HISTORY)
                    .mapTo(String.class)
                    .list());
            assertThat(tables)
                    .containsExactlyInAnyOrderElementsOf(
                            Stream.concat(Tables.of(Migrations.SCHEMA_VERSION).stream(), Tables.NOT_KEPT.stream())
                                    .toList());
        }
    }
}
