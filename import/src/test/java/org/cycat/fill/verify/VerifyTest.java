package org.cycat.fill.verify;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.index.Term;
import org.apache.lucene.store.Directory;
import org.apache.lucene.store.NIOFSDirectory;
import org.cycat.catalog.Catalog;
import org.cycat.catalog.Schema;
import org.cycat.catalog.family.cicy.CicyEntry;
import org.cycat.catalog.family.cicy.CicyStore;
import org.cycat.catalog.family.weighted.WeightedFamily;
import org.cycat.catalog.query.QueryParser;
import org.cycat.catalog.record.imports.Disagreement;
import org.cycat.catalog.record.imports.ImportRecord;
import org.cycat.catalog.record.imports.ImportStore;
import org.cycat.catalog.record.metric.MetricKind;
import org.cycat.catalog.record.metric.StoredMetric;
import org.cycat.catalog.record.model.ModelStore;
import org.cycat.catalog.store.Database;
import org.cycat.compute.Budget;
import org.cycat.compute.cicy.CicyTopology;
import org.cycat.compute.cicy.Configuration;
import org.cycat.compute.field.PrimeField;
import org.cycat.compute.groebner.Basis;
import org.cycat.compute.groebner.Groebner;
import org.cycat.compute.groebner.JacobianIdeal;
import org.cycat.compute.groebner.MonomialOrder;
import org.cycat.compute.metric.measure.Estimate;
import org.cycat.compute.metric.measure.Measures;
import org.cycat.compute.metric.training.Checkpoint;
import org.cycat.compute.polynomial.PolynomialParser;
import org.cycat.compute.weights.WeightSystem;
import org.cycat.fill.Standard;
import org.cycat.fill.audit.Status;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Damages rows, and forges their checksums. */
class VerifyTest {
    private static final String QUINTIC = "1-1-1-1-1";

    @TempDir
    static Path intact;

    @TempDir
    Path folder;

    private Database database;
    private Catalog catalog;

    @BeforeAll
    static void fill() throws IOException {
        ReleasedFormatsTest.unpack(3, intact);
        Configuration quintic = new Configuration(List.of(4), List.of(List.of(5)));
        try (Catalog catalog = Catalog.open(intact, Schema.STANDARD)) {
            catalog.transact(transaction -> {
                CicyStore.add(
                        transaction,
                        new CicyEntry(7890, quintic, CicyTopology.of(quintic), new CicyEntry.Hodge(1, 101)));
                ImportStore.add(
                        transaction,
                        new ImportRecord("list.txt", "ab", "csv", 1, 0, 1),
                        List.of(new Disagreement("line 1", "cicy", "7890", "euler", "0", "-200")));
            });
        }
    }

    @BeforeEach
    void open() throws IOException {
        Files.copy(
                intact.resolve("database/catalog.mv.db"),
                Files.createDirectory(folder.resolve("database")).resolve("catalog.mv.db"));
        catalog = Catalog.open(folder, Schema.STANDARD);
        database = catalog.database();
    }

    @AfterEach
    void close() {
        catalog.close();
    }

    private void damage(Consumer<Handle> change) {
        database.read(handle -> {
            change.accept(handle);
            return handle;
        });
    }

    private Status verify(boolean deep) {
        return Standard.VERIFIER.all(catalog, deep);
    }

    private List<String> faults(boolean deep) {
        return verify(deep).faults().stream().map(Object::toString).toList();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            UPDATE link SET milnor = 1025 WHERE degree = 5 | link cy3 1-1-1-1-1: its values are not
            UPDATE link SET weights = ARRAY[1,1,1,1,2], degree = 6 WHERE degree = 5 | link 1-1-1-1-1 is malformed
            DELETE FROM link WHERE degree = 5 | link cy3 1-1-1-1-1: was stored, but is gone
            INSERT INTO link (family, label, weights, degree, terms, milnor, sasaki_hodge, signature, torsion_orders, torsion_copies, torsion_proved, hodge, revision) SELECT 'cy5', label, weights, degree, terms, milnor, sasaki_hodge, signature, torsion_orders, torsion_copies, torsion_proved, hodge, revision FROM link WHERE degree = 5 | link cy5 1-1-1-1-1: is not on the roll
            UPDATE complete_family SET size = 11 | family cy3: has 12 links, but had 11
            UPDATE basis SET top_degree = 3 | basis cy3 1-1-1-1-1: does not match its checksum
            DELETE FROM basis_monomials | basis cy3 1-1-1-1-1: does not match its checksum
            DELETE FROM basis_coefficients; DELETE FROM basis_monomials; DELETE FROM basis | basis cy3 1-1-1-1-1: was stored, but is gone
            UPDATE basis_coefficients SET encoded = X'00' | do not match its digest
            DELETE FROM basis_coefficients WHERE basis_id IN (SELECT id FROM basis WHERE family = 'cy3') | coefficients of basis cy3
            MERGE INTO basis_coefficients KEY (basis_id) SELECT id, X'00' FROM basis | has no checksum
            UPDATE model_score SET mean = mean * 1.000000000001 | model cy3
            UPDATE model_data SET parameters = NULL | model cy3
            DELETE FROM model_score; DELETE FROM model_data; DELETE FROM model | was stored, but is gone
            INSERT INTO model (family, target, method, ordering, examples, fingerprint, seed, revision) VALUES ('k3', 'a', 'b', 'c', 1, '', 1, 1) | model k3 a b c: has no checksum
            UPDATE metric SET sigma = sigma / 2 | checkpoint 14109af1a5db: does not match
            UPDATE metric_file SET file = X'00' | checkpoint 14109af1a5db: does not match
            DELETE FROM metric | checkpoint 14109af1a5db: was stored, but is gone
            UPDATE cicy SET h11 = 2, h21 = 102 | cicy 7890: does not match
            UPDATE cicy SET c2 = ARRAY[51] | cicy 7890: its values are not
            DELETE FROM disagreement | import list.txt: does not match
            UPDATE provenance SET version = '9' WHERE revision = 1 | revision 1: does not match
            """)
    void damageIsFoundAndNamed(String statements, String expected) {
        damage(handle -> handle.createScript(statements).executeAsSeparateStatements());
        assertThat(faults(false)).anyMatch(fault -> fault.contains(expected));
    }

    @Test
    void onlyAWriterWaitsLongSinceH2TriesADamagedIndexForAsLong() {
        Function<Handle, Integer> patience = handle ->
                handle.select("SELECT LOCK_TIMEOUT()").mapTo(Integer.class).one();
        assertThat(database.writeAside(patience)).isEqualTo(3_600_000);
        assertThat(database.read(patience)).isEqualTo(5000);
    }

    @Test
    void onlyTheDeepCheckFindsWhatHasAForgedChecksum() {
        damage(handle -> {
            handle.execute(
                    "DELETE FROM basis_coefficients WHERE basis_id IN (SELECT id FROM basis WHERE family = 'cy3')");
            handle.execute("UPDATE basis SET digest = REPEAT('0', 64) WHERE label = ? AND family = 'cy3'", QUINTIC);
            handle.execute("UPDATE metric SET sigma = sigma / 2");
            handle.execute("DELETE FROM checksum");
            handle.execute("DELETE FROM link_roll");
            Schema.STANDARD.ledgers().forEach(ledger -> ledger.enterAll(handle));
        });
        assertThat(faults(false)).isEmpty();
        assertThat(faults(true))
                .containsExactly(
                        "basis cy3 1-1-1-1-1: computing it again gives another basis",
                        "checkpoint 14109af1a5db: its row does not describe its file");
    }

    @Test
    void aCheckpointThatFlattersItselfIsFoundByMeasuringAgain() {
        StoredMetric row = catalog.metrics().list().get(0);
        Checkpoint real = catalog.metrics().read(row);
        Measures m = real.measures();
        Measures better = new Measures(
                new Estimate(m.sigma().value() / 10, m.sigma().error()),
                m.ricci(),
                m.transition(),
                m.dj(),
                m.volume(),
                m.kappa(),
                m.nonPositive(),
                m.euler(),
                m.points(),
                m.curvaturePoints());
        catalog.delete(MetricKind.KIND, List.of(row.id()));
        catalog.metrics()
                .add(
                        new Checkpoint(
                                real.model(),
                                real.plan(),
                                real.adam(),
                                real.history(),
                                null,
                                null,
                                better,
                                real.stop()),
                        null,
                        null);
        assertThat(faults(true)).singleElement().asString().contains("its sigma is", "but measuring again gives");
    }

    @Test
    void anUnluckyPrimeOfASavedBasisIsANoteAndNoFault() {
        catalog.delete(MetricKind.KIND, List.of(catalog.metrics().list().get(0).id()));
        // The term xyz is lost modulo 7, and also modulo the prime that the check tries first.
        for (String coefficient : List.of("7", "1073741789")) {
            JacobianIdeal ideal = new JacobianIdeal(
                    WeightSystem.calabiYau(1, 1, 1),
                    PolynomialParser.parse("x^3+y^3+z^3+" + coefficient + "*x*y*z", 0),
                    MonomialOrder.LEXICOGRAPHIC);
            PrimeField field = coefficient.equals("7") ? PrimeField.of(7) : PrimeField.LARGEST;
            catalog.bases().save((Basis) new Groebner(ideal, Budget.unlimited()).modulo(field));
        }
        Status status = verify(true);
        assertThat(status.faults()).isEmpty();
        assertThat(status.parts().stream()
                        .flatMap(part -> part.notes().stream())
                        .map(Status.Finding::problem))
                .satisfiesExactly(
                        note -> assertThat(note).startsWith("is right modulo 7, but"),
                        note -> assertThat(note).startsWith("the prime 1073741789 is unlucky"));
    }

    private int count(String query) {
        return catalog.index(WeightedFamily.CY3)
                .refresh()
                .count(QueryParser.parse(Schema.STANDARD.columns(WeightedFamily.CY3), query));
    }

    @Test
    void aWrongIndexIsReportedAndRebuilt() throws IOException {
        assertThat(count("groebner_length:99999")).isZero();
        try (Directory index = new NIOFSDirectory(folder.resolve("index/cy3"));
                IndexWriter writer = new IndexWriter(index, new IndexWriterConfig())) {
            writer.updateNumericDocValue(new Term("_key", QUINTIC), "groebner_length", 99_999);
        }
        assertThat(faults(false))
                .containsExactly("index cy3: it differs from the database at 1-1-1-1-1; it has been built anew");
        assertThat(faults(false)).isEmpty();
        assertThat(count("groebner_length:99999")).isZero();
    }

    @Test
    void aDeletedCheckpointLeavesTheIndex() {
        damage(handle -> handle.execute("UPDATE metric SET problem = NULL, label = ?", QUINTIC));
        assertThat(count("best_sigma>0")).isOne();
        catalog.delete(MetricKind.KIND, List.of(catalog.metrics().list().get(0).id()));
        // The index is behind here, which is no fault.
        assertThat(faults(false)).isEmpty();
        assertThat(count("best_sigma>0")).isZero();
    }

    @Test
    void replacedModelsKeepTheirChecksums() {
        ModelStore models = catalog.models();
        models.replaceAll(
                WeightedFamily.CY3,
                List.of(models.read(
                        WeightedFamily.CY3,
                        models.list(WeightedFamily.CY3).get(0).model())));
        assertThat(models.count(WeightedFamily.CY3)).isOne();
        assertThat(faults(false)).isEmpty();
    }

    @Test
    void aFrozenCatalogSeesNoLaterWrite() {
        try (Catalog frozen = catalog.frozen()) {
            catalog.delete(
                    MetricKind.KIND, List.of(catalog.metrics().list().get(0).id()));
            catalog.models().replaceAll(WeightedFamily.CY3, List.of());
            assertThat(Standard.VERIFIER.records(frozen).faults()).isEmpty();
            assertThat(frozen.metrics().read(frozen.metrics().list().get(0)).id())
                    .isEqualTo("14109af1a5db");
        }
    }

    @Test
    void aNewerCatalogIsRefusedByteForByte() throws IOException {
        catalog.close();
        Files.writeString(folder.resolve("database/format"), "99\n");
        byte[] before = Files.readAllBytes(folder.resolve("database/catalog.mv.db"));
        assertThatThrownBy(() -> Catalog.open(folder, Schema.STANDARD)).hasMessageContaining("newer cycat (format 99;");
        assertThat(folder.resolve("database/catalog.mv.db")).hasBinaryContent(before);
    }

    @Test
    void aMigrationThatFailedHalfwayIsDoneAgain(@TempDir Path old) throws IOException {
        ReleasedFormatsTest.unpack(1, old);
        try (Handle handle = Jdbi.open("jdbc:h2:" + old.resolve("database/catalog"))) {
            handle.execute("CREATE TABLE model (id BIGINT)");
            handle.execute("""
                    INSERT INTO "flyway_schema_history"
                    VALUES (2, '2', 'models', 'SQL', 'V2__models.sql', 0, '', CURRENT_TIMESTAMP, 0, FALSE)
                    """);
        }
        try (Catalog migrated = Catalog.open(old, Schema.STANDARD)) {
            assertThat(migrated.models().list(WeightedFamily.CY3)).isEmpty();
            assertThat(Standard.VERIFIER.all(migrated, false).faults()).isEmpty();
        }
    }
}
