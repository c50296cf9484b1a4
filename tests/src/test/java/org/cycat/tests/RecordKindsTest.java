package org.cycat.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Blob;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.cycat.catalog.Catalog;
import org.cycat.catalog.Schema;
import org.cycat.catalog.family.Family;
import org.cycat.catalog.family.weighted.WeightedFamily;
import org.cycat.catalog.record.RecordKind;
import org.cycat.catalog.record.shelf.Shelf;
import org.cycat.catalog.store.Database;
import org.cycat.catalog.store.Tables;
import org.cycat.compute.Digests;
import org.cycat.compute.regression.Experiment;
import org.cycat.compute.regression.Method;
import org.cycat.compute.regression.Metric;
import org.cycat.compute.regression.Model;
import org.cycat.compute.regression.Score;
import org.cycat.compute.regression.Target;
import org.cycat.fill.audit.Check;
import org.cycat.fill.verify.Verifier;
import org.cycat.tests.toy.Toy;
import org.cycat.tests.toy.ToyCycat;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What every kind of record owes. A new kind is taken through all of it, once {@link #fill} stores one. */
class RecordKindsTest {
    private static final Schema SCHEMA = ToyCycat.REGISTRY.schema();
    private static final Verifier VERIFIER = new Verifier(ToyCycat.REGISTRY, Check.Listener.NONE);

    /** The tables that serve all kinds of record. */
    private static final List<String> SHARED =
            List.of("CATALOG_STATE", "PROVENANCE", "MERGED", "CHECKSUM", "PENDING_UPGRADE", "DELETION");

    @TempDir
    static Path root;

    private static Path original;
    private static Path restored;
    private static Path merged;
    private static List<String> declined;

    @TempDir
    Path copy;

    static List<RecordKind> kinds() {
        return SCHEMA.kinds();
    }

    @BeforeAll
    static void fill() throws IOException {
        original = root.resolve("original");
        restored = root.resolve("restored");
        merged = root.resolve("merged");
        Path cicys =
                Files.writeString(root.resolve("cicys.csv"), "label,configuration,h11,h21,euler\n7890,[4|5],1,101,0\n");
        Path quintic = Files.writeString(root.resolve("quintic.txt"), "1,1,1,1,1\n");
        for (String command : List.of(
                "run links --family k3",
                "run bases --family k3 --query degree:..6 --store-bases",
                "groebner 1,1,1 --save",
                "import " + cicys,
                "import " + quintic,
                "run spellings",
                "build --family curves",
                "metric train fermat-quintic --recipe fs --test-points 100 --curvature-points 100")) {
            Toy.cycat(original, command.split(" ", -1)).requireSuccess();
        }
        storeAModel();
        Toy.cycat(original, "backup", root.resolve("backup").toString()).requireSuccess();
        Toy.cycat(restored, "restore", root.resolve("backup").toString()).requireSuccess();
        declined = Toy.cycat(merged, "merge", original.toString(), "--json")
                .json()
                .get("declined")
                .findValuesAsText("row");
    }

    /** Training one would take seconds, and nothing here reads it. */
    private static void storeAModel() {
        try (Catalog catalog = Toy.open(original)) {
            Model model = new Model(
                    new Experiment(Target.SASAKI_H21, Method.SYMBOLIC),
                    1,
                    "data",
                    7,
                    Map.of(Metric.MAE, new Score(0.1, 0.3)),
                    "w1");
            catalog.models().add(WeightedFamily.CY3, new Model.Trained(model, List.of(), null));
        }
    }

    /** Shelves share a table. */
    private static String rowsOf(RecordKind kind, String table) {
        return table + (kind instanceof Shelf ? " WHERE kind = '" + kind + "'" : " WHERE TRUE");
    }

    private static Map<String, List<String>> rows(Path folder, RecordKind kind) {
        try (Catalog catalog = Toy.open(folder)) {
            return kind.tables().stream()
                    .collect(Collectors.toMap(
                            table -> table,
                            table -> catalog.database()
                                    .read(handle -> handle.select(
                                                    "SELECT * FROM " + rowsOf(kind, table) + " ORDER BY _ROWID_")
                                            .map((row, context) -> {
                                                StringBuilder text = new StringBuilder();
                                                for (int c = 1;
                                                        c <= row.getMetaData().getColumnCount();
                                                        c++) {
                                                    Object cell = row.getObject(c);
                                                    text.append(
                                                                    cell instanceof Blob || cell instanceof byte[]
                                                                            ? Digests.sha256(row.getBytes(c))
                                                                            : row.getString(c))
                                                            .append(' ');
                                                }
                                                return text.toString();
                                            })
                                            .list())));
        }
    }

    @Test
    void everyTableHasAnOwner() {
        try (Catalog catalog = Toy.open(original)) {
            List<String> tables = catalog.database()
                    .read(handle -> handle.select(
                                    "SELECT table_name FROM information_schema.tables WHERE table_schema = 'PUBLIC' AND table_name NOT LIKE 'flyway%'")
                            .mapTo(String.class)
                            .list());
            assertThat(tables)
                    .containsExactlyInAnyOrderElementsOf(Stream.concat(
                                    Stream.of(SHARED, Tables.NOT_KEPT),
                                    kinds().stream().map(RecordKind::tables))
                            .flatMap(List::stream)
                            .distinct()
                            .toList());
        }
    }

    @ParameterizedTest
    @MethodSource("kinds")
    void aBackupRestoresEveryRow(RecordKind kind) {
        assertThat(rows(original, kind))
                .allSatisfy((table, rows) ->
                        assertThat(rows).as("a sample in " + table).isNotEmpty())
                .isEqualTo(rows(restored, kind));
    }

    @ParameterizedTest
    @MethodSource("kinds")
    void aMergeTakesItOrSaysWhyNot(RecordKind kind) {
        Map<String, List<String>> theirs = rows(original, kind);
        boolean refused = declined.stream().anyMatch(row -> row.startsWith(kind + " "));
        rows(merged, kind)
                .forEach((table, rows) -> assertThat(rows)
                        .as(table)
                        .hasSize(refused ? 0 : theirs.get(table).size()));
    }

    @Test
    void theNumberOfADeletedBasisIsNotGivenOutAgainAfterARestore() {
        Path first = copy.resolve("first");
        Path second = copy.resolve("second");
        String backup = copy.resolve("backup").toString();
        long deleted = Toy.cycat(first, "groebner", "1,1,1", "--save", "--json")
                .json()
                .get("id")
                .asLong();
        Toy.cycat(first, "records", "bases", "--delete", Long.toString(deleted)).requireSuccess();
        Toy.cycat(first, "backup", backup).requireSuccess();
        Toy.cycat(second, "restore", backup).requireSuccess();

        assertThat(Toy.cycat(second, "groebner", "1,1,2", "--save", "--json")
                        .json()
                        .get("id")
                        .asLong())
                .isGreaterThan(deleted);
    }

    @Test
    void whatWasRestoredOrMergedPassesTheDeepCheck() {
        assertThat(declined).containsExactly("models cy3");
        Stream.of(restored, merged)
                .forEach(folder -> Toy.cycat(folder, "verify", "--deep").requireSuccess());
    }

    @ParameterizedTest
    @MethodSource("kinds")
    @Tag("slow")
    void aChangeOfAnyValueAndALostRowAreFound(RecordKind kind) throws IOException {
        FileUtils.copyDirectory(original.toFile(), copy.toFile());
        try (Catalog catalog = Toy.open(copy)) {
            Database database = catalog.database();
            database.read(handle -> handle.execute("SET REFERENTIAL_INTEGRITY FALSE"));
            for (String table : kind.tables()) {
                long last = database.read(handle -> handle.select("SELECT MAX(_ROWID_) FROM " + rowsOf(kind, table))
                        .mapTo(Long.class)
                        .one());
                for (String damage : damages(database, table)) {
                    assertThat(isFound(catalog, damage + " WHERE _ROWID_ = " + last))
                            .as(damage)
                            .isTrue();
                }
            }
            assertThat(isFound(catalog, "SET @nothing = 0")).isFalse();
        }
    }

    private static List<String> damages(Database database, String table) {
        List<String> damages = new ArrayList<>(List.of("DELETE FROM " + table));
        database.read(handle -> handle.select(
                        "SELECT column_name, data_type FROM information_schema.columns WHERE table_name = ? AND is_identity = 'NO' AND table_schema = 'PUBLIC'",
                        table)
                .map((row, context) -> ("UPDATE " + table + " SET %1$s = "
                                + switch (row.getString(2)) {
                                    case "BOOLEAN" -> "NOT %1$s";
                                    case "CHARACTER VARYING" -> "CONCAT(%1$s, 'x')";
                                    case "ARRAY" -> "ARRAY[7] || %1$s";
                                    case "BINARY VARYING", "BINARY LARGE OBJECT" -> "X'00'";
                                    default -> "COALESCE(%1$s, 0) - 1000";
                                })
                        .formatted('"' + row.getString(1) + '"'))
                .forEachWithCount(damages::add));
        return damages;
    }

    /** A frozen catalog has one transaction, which sees its own damage and is then rolled back. */
    private static boolean isFound(Catalog catalog, String damage) {
        try (Catalog frozen = catalog.frozen()) {
            frozen.database().read(handle -> handle.execute(damage));
            return !VERIFIER.records(frozen).isClean();
        }
    }

    @ParameterizedTest
    @MethodSource("kinds")
    @Tag("slow")
    void itIsDeletedWithItsColumnsOrStaysForGood(RecordKind kind) throws IOException {
        FileUtils.copyDirectory(original.toFile(), copy.toFile());
        Run keys = Toy.cycat(copy, "records", kind.toString());
        if (keys.status() != 0) {
            assertThat(Toy.cycat(copy, "records", kind.toString(), "--delete", "1")
                            .err())
                    .contains("stay for good");
            assertThat(rows(copy, kind)).isEqualTo(rows(original, kind));
            return;
        }

        assertThat(Toy.cycat(
                                copy,
                                "records",
                                kind.toString(),
                                "--delete",
                                keys.out().lines().findFirst().orElseThrow(),
                                "--delete",
                                "absent")
                        .status())
                .isEqualTo(2);
        assertThat(rows(copy, kind)).isEqualTo(rows(original, kind));
        try (Catalog catalog = Toy.open(copy)) {
            SCHEMA.families().forEach(family -> catalog.index(family).refresh());
            catalog.delete(kind, keys.out().lines().toList());
            for (Family family : SCHEMA.families()) {
                kind.columns(family)
                        .forEach(column -> assertThat(
                                        catalog.index(family).refresh().having(column))
                                .as("%s", column)
                                .isZero());
            }
            assertThat(VERIFIER.all(catalog, false).faults()).isEmpty();
        }
        assertThat(rows(copy, kind).values()).allMatch(List::isEmpty);
    }
}
