package org.cycat.catalog;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.cycat.catalog.column.Entry;
import org.cycat.catalog.family.weighted.WeightedFamily;
import org.cycat.catalog.index.Snapshot;
import org.cycat.catalog.query.Query;
import org.cycat.catalog.record.basis.BasisKind;
import org.cycat.catalog.record.basis.BasisSummary;
import org.cycat.catalog.record.basis.EncodedBasis;
import org.cycat.catalog.record.basis.StoredBasis;
import org.cycat.catalog.record.model.StoredModel;
import org.cycat.catalog.store.StorageException;
import org.cycat.compute.Budget;
import org.cycat.compute.groebner.Basis;
import org.cycat.compute.groebner.Groebner;
import org.cycat.compute.groebner.JacobianIdeal;
import org.cycat.compute.groebner.MonomialOrder;
import org.cycat.compute.link.CatalogPolynomial;
import org.cycat.compute.polynomial.Polynomial;
import org.cycat.compute.polynomial.PolynomialParser;
import org.cycat.compute.regression.Experiment;
import org.cycat.compute.regression.Method;
import org.cycat.compute.regression.Metric;
import org.cycat.compute.regression.Model;
import org.cycat.compute.regression.Score;
import org.cycat.compute.regression.Target;
import org.cycat.compute.weights.WeightSystem;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StorageTest {
    private static final WeightSystem QUINTIC = WeightSystem.calabiYau(1, 1, 1, 1, 1);

    @TempDir
    Path folder;

    private void sql(String statement) throws SQLException {
        try (Connection connection = DriverManager.getConnection("jdbc:h2:" + folder.resolve("database/catalog"));
                var run = connection.createStatement()) {
            run.execute(statement);
        }
    }

    private Path largestIndexFile() throws IOException {
        try (Stream<Path> files = Files.list(folder.resolve("index/cy3"))) {
            return files.max(Comparator.comparingLong(file -> file.toFile().length()))
                    .orElseThrow();
        }
    }

    @Test
    void entriesSurviveReopening() {
        SmallCatalog.create(folder).close();
        try (Catalog catalog = Catalog.open(folder, Schema.STANDARD)) {
            List<Entry> stored = SmallCatalog.LINKS.stream()
                    .flatMap(link ->
                            catalog.entry(WeightedFamily.CY3, link.weights().label()).stream())
                    .toList();
            assertThat(stored).isEqualTo(SmallCatalog.entries());
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"flip", "truncate", "delete"})
    void aDamagedIndexIsRebuilt(String damage) throws IOException {
        try (Catalog catalog = SmallCatalog.create(folder)) {
            catalog.index(WeightedFamily.CY3).refresh();
        }
        Path file = largestIndexFile();
        byte[] bytes = Files.readAllBytes(file);
        byte[] damaged = Arrays.copyOf(bytes, damage.equals("flip") ? bytes.length : 100);
        damaged[damaged.length / 2] ^= 1;
        Files.write(file, damaged);
        if (damage.equals("delete")) {
            Files.delete(file);
        }
        try (Catalog catalog = Catalog.open(folder, Schema.STANDARD)) {
            assertThat(BasisKind.count(catalog.index(WeightedFamily.CY3).snapshot()))
                    .isEqualTo(SmallCatalog.BASES.size());
        }
        assertThat(Files.readAllBytes(largestIndexFile())).isNotEqualTo(damaged);
    }

    @Test
    void aStaleIndexCatchesUpAndAnOldSnapshotStaysAsItWas() {
        try (Catalog catalog = SmallCatalog.create(folder)) {
            Snapshot before = catalog.index(WeightedFamily.CY3).snapshot();
            catalog.bases()
                    .addAll(
                            WeightedFamily.CY3,
                            List.of(EncodedBasis.of(
                                    CatalogPolynomial.basis(
                                            SmallCatalog.LINKS.get(1).weights()),
                                    null,
                                    false)));
            Snapshot after = catalog.index(WeightedFamily.CY3).refresh();
            assertThat(BasisKind.count(after)).isEqualTo(BasisKind.count(before) + 1);
            assertThat(after.size()).isEqualTo(before.count(Query.everything()));
        }
    }

    @Test
    void aSavedBasisIsKeptOnceAndApartFromTheCatalogs() {
        Polynomial f = PolynomialParser.parse("x^5+y^5+z^5+u^5+v^5-7/3*x*y*z*u*v", 0);
        Basis dwork = (Basis)
                new Groebner(new JacobianIdeal(QUINTIC, f, MonomialOrder.REVERSE_LEXICOGRAPHIC), Budget.unlimited())
                        .overRationals(progress -> {});
        try (Catalog catalog = SmallCatalog.create(folder)) {
            StoredBasis saved = catalog.bases().save(dwork);
            assertThat(catalog.bases().save(dwork)).isEqualTo(saved);
            assertThat(catalog.bases().saved(QUINTIC)).containsExactly(saved);
            assertThat(catalog.bases().saved(QUINTIC.withDegree(6))).isEmpty();
            assertThat(BasisSummary.of(catalog.bases().decode(saved).orElseThrow()))
                    .isEqualTo(BasisSummary.of(dwork));
            assertThat(catalog.entry(WeightedFamily.CY3, QUINTIC.label())
                            .orElseThrow()
                            .as(BasisSummary.class)
                            .length())
                    .isEqualTo(80);
        }
    }

    @Test
    void aModelIsStoredOnceAndSurvivesReopening() {
        Experiment experiment = new Experiment(Target.SASAKI_H21, Method.SYMBOLIC);
        Model model = new Model(
                experiment,
                1,
                "print",
                7,
                Map.of(Metric.MAE, new Score(0.1, 0.3), Metric.HARDEST_MAE, new Score(2, null)),
                "w1");
        List<Model.HeldOut> heldOut = List.of(new Model.HeldOut(WeightSystem.calabiYau(2, 1, 1, 1, 1), 80, 0.1));
        try (Catalog catalog = Catalog.open(folder, Schema.STANDARD)) {
            catalog.models().add(WeightedFamily.CY3, new Model.Trained(model, heldOut, null));
            catalog.models().add(WeightedFamily.CY3, new Model.Trained(model, List.of(), null));
        }
        try (Catalog catalog = Catalog.open(folder, Schema.STANDARD)) {
            assertThat(catalog.models().list(WeightedFamily.CY3))
                    .extracting(StoredModel::model)
                    .containsExactly(model);
            assertThat(catalog.models().heldOut(WeightedFamily.CY3, experiment)).isEqualTo(heldOut);
        }
    }

    @Test
    void aCatalogFromANewerVersionIsRefused() throws SQLException {
        SmallCatalog.create(folder).close();
        sql("UPDATE \"flyway_schema_history\" SET \"version\" = '999' WHERE \"version\" = '1'");
        assertThatThrownBy(() -> Catalog.open(folder, Schema.STANDARD))
                .isInstanceOf(StorageException.class)
                .hasMessageContaining("written by a newer cycat");
    }

    @Test
    @Tag("slow")
    void aFirstStartThatWasKilledHalfwayIsBegunAgain() throws SQLException {
        sql("CREATE TABLE catalog_state (id UUID)");
        try (Catalog catalog = SmallCatalog.create(folder)) {
            assertThat(catalog.links().isComplete(WeightedFamily.CY3)).isTrue();
        }
    }
}
