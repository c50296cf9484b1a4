package org.cycat.fill.verify;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.cycat.catalog.Catalog;
import org.cycat.catalog.Schema;
import org.cycat.catalog.family.weighted.LinkEntry;
import org.cycat.catalog.family.weighted.WeightedFamily;
import org.cycat.catalog.record.basis.BasisKind;
import org.cycat.catalog.record.basis.BasisSummary;
import org.cycat.catalog.record.basis.StoredBasis;
import org.cycat.catalog.record.metric.StoredMetric;
import org.cycat.catalog.record.model.StoredModel;
import org.cycat.compute.Budget;
import org.cycat.compute.groebner.Basis;
import org.cycat.compute.link.CatalogPolynomial;
import org.cycat.compute.link.Link;
import org.cycat.compute.metric.calculus.Complex;
import org.cycat.compute.metric.training.Checkpoint;
import org.cycat.compute.regression.Estimate;
import org.cycat.compute.regression.Metric;
import org.cycat.compute.regression.Model;
import org.cycat.compute.regression.Target;
import org.cycat.compute.weights.WeightSystem;
import org.cycat.fill.Standard;
import org.cycat.fill.backup.Backups;
import org.cycat.fill.computation.basis.Bases;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Each {@code format-N.zip} is a data folder that the code of that format wrote, and must never be written again. The
 * expected numbers are what that code gave.
 */
public class ReleasedFormatsTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5})
    void aCatalogOfAReleasedFormatOpensWhole(int format) throws IOException {
        unpack(format, folder);
        try (Catalog catalog = Catalog.open(folder, Schema.STANDARD)) {
            checkEntries(catalog);
            checkSavedBasis(catalog);
            if (format >= 2) {
                checkModels(catalog);
            }
            if (format >= 3) {
                checkCheckpoint(catalog);
            }
            assertThat(Standard.VERIFIER.all(catalog, false).faults()).isEmpty();
            StoredBasis added = catalog.bases().save(CatalogPolynomial.basis(WeightSystem.calabiYau(1, 1, 1)));
            assertThat(catalog.bases().saved()).hasSize(2).endsWith(added);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {4, 5})
    void aBackupOfAReleasedFormatIsRestoredWhole(int format) throws IOException {
        Path file = folder.resolve("backup");
        try (InputStream stored = ReleasedFormatsTest.class.getResourceAsStream("format-" + format + ".backup")) {
            Files.copy(stored, file);
        }
        Backups.restore(file, folder.resolve("restored"), Backups.USUAL_LIMIT, Standard.VERIFIER);
        try (Catalog catalog = Catalog.open(folder.resolve("restored"), Schema.STANDARD)) {
            checkEntries(catalog);
            checkCheckpoint(catalog);
            assertThat(catalog.cicys().all()).hasSize(2);
            assertThat(catalog.imports().list()).hasSize(2);
        }
    }

    public static void unpack(int format, Path folder) throws IOException {
        try (ZipInputStream zip =
                new ZipInputStream(ReleasedFormatsTest.class.getResourceAsStream("format-" + format + ".zip"))) {
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                Path file = folder.resolve(entry.getName());
                Files.createDirectories(file.getParent());
                Files.copy(zip, file);
            }
        }
    }

    /** Two of the bases have their coefficients, and the others are computed again. */
    private static void checkEntries(Catalog catalog) {
        List<Link> links = new ArrayList<>();
        catalog.listing(WeightedFamily.CY3)
                .readAfter(0, page -> page.forEach(entry -> links.add(((LinkEntry) entry).link())));
        assertThat(catalog.links().completeSize(WeightedFamily.CY3)).contains(12);
        assertThat(links).hasSize(12);
        for (Link link : links) {
            assertThat(link).isEqualTo(Link.of(link.weights()));
            StoredBasis stored = catalog.bases()
                    .find(WeightedFamily.CY3, link.weights().label())
                    .orElseThrow();
            assertThat(BasisSummary.of(Bases.read(catalog, stored, Budget.unlimited())))
                    .isEqualTo(stored.summary());
        }
        assertThat(BasisKind.count(catalog.index(WeightedFamily.CY3).snapshot()))
                .isEqualTo(12);
    }

    private static void checkSavedBasis(Catalog catalog) {
        assertThat(catalog.bases().saved()).hasSize(1);
        StoredBasis saved = catalog.bases().saved().get(0);
        Basis basis = Bases.read(catalog, saved, Budget.unlimited());
        assertThat(basis.characteristic()).isZero();
        assertThat(saved.summary().polynomial()).contains("7/3");
        assertThat(BasisSummary.of(basis)).isEqualTo(saved.summary());
    }

    private static void checkModels(Catalog catalog) {
        List<Model> models = catalog.models().list(WeightedFamily.CY3).stream()
                .map(StoredModel::model)
                .toList();
        assertThat(models).hasSize(4);
        for (Model model : models) {
            List<Model.HeldOut> heldOut = catalog.models().heldOut(WeightedFamily.CY3, model.experiment());
            double error = heldOut.stream()
                    .mapToDouble(example -> Math.abs(example.truth() - example.predicted()))
                    .sum();
            assertThat(heldOut).hasSize(40);
            assertThat(error / 40).isCloseTo(model.scores().get(Metric.MAE).mean(), within(1e-6));
        }
        assertThat(catalog.models()
                        .forecaster(WeightedFamily.CY3)
                        .forecast(WeightSystem.calabiYau(1, 1, 2, 2, 6))
                        .get(Target.LENGTH))
                .isEqualTo(new Estimate(518, 425, 631, false));
    }

    private static void checkCheckpoint(Catalog catalog) {
        StoredMetric stored = catalog.metrics().find("14109af1a5db").orElseThrow();
        Checkpoint checkpoint = catalog.metrics().read(stored);
        assertThat(checkpoint.id()).isEqualTo(stored.id());
        assertThat(checkpoint.measures().sigma()).isEqualTo(stored.scores().sigma());
        Complex[] point = {Complex.ONE, new Complex(-1, 0), new Complex(0, 0.5), new Complex(0, -0.5), Complex.ZERO};
        assertThat(checkpoint.model().phi(point)).isCloseTo(-0.049625154039846936, within(1e-12));
    }
}
