package org.cycat.fill.merge;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.cycat.catalog.Catalog;
import org.cycat.catalog.Schema;
import org.cycat.catalog.family.cicy.CicyEntry;
import org.cycat.catalog.family.cicy.CicyStore;
import org.cycat.catalog.family.weighted.LinkStore;
import org.cycat.catalog.family.weighted.WeightedFamily;
import org.cycat.catalog.query.QueryParser;
import org.cycat.catalog.record.basis.BasisStore;
import org.cycat.catalog.record.basis.BasisSummary;
import org.cycat.catalog.record.basis.EncodedBasis;
import org.cycat.catalog.record.imports.Disagreement;
import org.cycat.catalog.record.imports.ImportRecord;
import org.cycat.catalog.record.imports.ImportStore;
import org.cycat.catalog.store.Provenance;
import org.cycat.compute.Budget;
import org.cycat.compute.cicy.CicyTopology;
import org.cycat.compute.cicy.Configuration;
import org.cycat.compute.groebner.Basis;
import org.cycat.compute.groebner.Groebner;
import org.cycat.compute.groebner.JacobianIdeal;
import org.cycat.compute.link.CatalogPolynomial;
import org.cycat.compute.link.Link;
import org.cycat.compute.polynomial.PolynomialParser;
import org.cycat.compute.weights.WeightEnumeration;
import org.cycat.compute.weights.WeightSystem;
import org.cycat.fill.Standard;
import org.cycat.fill.audit.Status.Finding;
import org.cycat.fill.audit.Transfer;
import org.cycat.fill.backup.Backups;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MergeTest {
    private static final WeightSystem QUARTIC = WeightSystem.calabiYau(1, 1, 1, 1);
    private static final WeightSystem SEXTIC = WeightSystem.calabiYau(1, 1, 1, 3);
    private static final ImportRecord LIST = new ImportRecord("list.txt", "ab", "csv", 2, 0, 1);

    @TempDir
    static Path sources;

    private static Path theirs;
    private static Path backup;
    private static Provenance original;

    @TempDir
    Path folder;

    private static CicyEntry cicy(int number, int dimension, Integer... degrees) {
        Configuration configuration = new Configuration(List.of(dimension), List.of(List.of(degrees)));
        return new CicyEntry(number, configuration, CicyTopology.of(configuration), null);
    }

    private static EncodedBasis basis(WeightSystem weights, boolean whole) {
        return EncodedBasis.ofCatalogPolynomial(CatalogPolynomial.basis(weights), whole);
    }

    @BeforeAll
    static void fill() throws IOException {
        theirs = sources.resolve("theirs");
        backup = sources.resolve("backup");
        try (Catalog catalog = Catalog.open(theirs, Schema.STANDARD)) {
            catalog.links().addAll(WeightedFamily.K3, List.of(Link.of(QUARTIC), Link.of(SEXTIC)));
            catalog.bases().addAll(WeightedFamily.K3, List.of(basis(QUARTIC, true), basis(SEXTIC, false)));
            catalog.bases().save(CatalogPolynomial.basis(WeightSystem.calabiYau(1, 1, 1)));
            catalog.transact(transaction -> {
                CicyStore.add(transaction, cicy(1, 4, 5));
                CicyStore.add(transaction, cicy(2, 5, 3, 3));
                ImportStore.add(
                        transaction, LIST, List.of(new Disagreement("line 1", "cicy", "2", "euler", "0", "-144")));
            });
            original = catalog.bases()
                    .find(WeightedFamily.K3, SEXTIC.label())
                    .orElseThrow()
                    .provenance();
            Backups.write(catalog, backup, false, Standard.VERIFIER);
            assertThatThrownBy(() -> Backups.write(catalog, backup, false, Standard.VERIFIER))
                    .hasMessageContaining("exists already");
        }
    }

    @Test
    void takesWhatIsLackingOnceAndOnlyWhatItCanCheck() throws IOException {
        try (Catalog ours = Catalog.open(folder, Schema.STANDARD)) {
            ours.transact(transaction -> {
                LinkStore.add(transaction, WeightedFamily.K3, List.of(Link.of(QUARTIC)));
                BasisStore.add(transaction, WeightedFamily.K3, basis(QUARTIC, false));
                CicyStore.add(transaction, cicy(1, 5, 2, 4));
            });
            var before = ours.database().state();
            MergeReport planned = new Merge(ours, Standard.REGISTRY).dryRun(theirs);
            assertThat(ours.database().state()).isEqualTo(before);

            MergeReport report = new Merge(ours, Standard.REGISTRY).from(theirs);
            assertThat(report).isEqualTo(planned);
            assertThat(report.taken())
                    .isEqualTo(Map.of(
                            "links",
                            1L,
                            "complete_families",
                            0L,
                            "bases",
                            1L,
                            "saved_bases",
                            1L,
                            "coefficients",
                            1L,
                            "cicys",
                            1L,
                            "imports",
                            1L,
                            "checkpoints",
                            0L));
            assertThat(report.conflicts()).extracting(Transfer.Conflict::row).containsExactly("cicy 1");
            assertThat(report.declined()).extracting(Finding::row).containsExactly("family k3");
            assertThat(ours.links().isComplete(WeightedFamily.K3)).isFalse();
            assertThat(ours.cicys().find(1)).contains(cicy(1, 5, 2, 4));
            assertThat(ours.cicys().source(2)).contains("list.txt, SHA-256 ab");
            assertThat(ours.imports().disagreements(LIST)).hasSize(1);
            Provenance merged = ours.bases()
                    .find(WeightedFamily.K3, SEXTIC.label())
                    .orElseThrow()
                    .provenance();
            assertThat(merged.computed()).isEqualTo(original.computed());
            assertThat(merged.mergedFrom()).startsWith("theirs (catalog ");

            var after = ours.database().state();
            assertThat(new Merge(ours, Standard.REGISTRY).from(backup).tookNothing())
                    .isTrue();
            assertThat(ours.database().state()).isEqualTo(after);
            assertThat(Standard.VERIFIER.all(ours, true).faults()).isEmpty();
        }
    }

    @Test
    void aFamilyIsCompleteIfItHasWhatTheEnumerationFinds() throws IOException {
        try (Catalog whole = Catalog.open(folder.resolve("whole"), Schema.STANDARD)) {
            whole.links()
                    .addAll(
                            WeightedFamily.K3,
                            WeightEnumeration.calabiYau(4).stream()
                                    .map(Link::of)
                                    .toList());
        }
        try (Catalog ours = Catalog.open(folder.resolve("ours"), Schema.STANDARD)) {
            assertThat(new Merge(ours, Standard.REGISTRY)
                            .from(folder.resolve("whole"))
                            .declined())
                    .isEmpty();
            assertThat(ours.links().completeSize(WeightedFamily.K3)).contains(95);
        }
    }

    /** The catalog's summary of the quartic on the basis of Fermat's: its parts fit together, and its checksums are right. */
    private static void storeFalseBases(Catalog catalog) {
        BasisSummary real = basis(QUARTIC, true).summary();
        JacobianIdeal fermat =
                new JacobianIdeal(QUARTIC, PolynomialParser.parse("z1^4+z2^4+z3^4+z4^4", 4), real.order());
        EncodedBasis other =
                EncodedBasis.of((Basis) new Groebner(fermat, Budget.unlimited()).moduloLargePrime(), null, true);
        BasisSummary sizes = other.summary();
        EncodedBasis forged = new EncodedBasis(
                new BasisSummary(
                        QUARTIC,
                        real.variables(),
                        real.polynomial(),
                        real.unitCoefficients(),
                        real.order(),
                        real.characteristic(),
                        sizes.length(),
                        sizes.terms(),
                        sizes.topDegree(),
                        sizes.digest()),
                basis(QUARTIC, false).seed(),
                other.leadingMonomials(),
                other.coefficients());
        catalog.transact(transaction -> {
            LinkStore.add(transaction, WeightedFamily.K3, List.of(Link.of(QUARTIC), Link.of(SEXTIC)));
            BasisStore.add(transaction, WeightedFamily.K3, forged);
            BasisStore.add(transaction, null, forged);
            BasisStore.add(transaction, WeightedFamily.K3, basis(SEXTIC, false));
        });
    }

    private static int count(Catalog catalog, String query) {
        return catalog.index(WeightedFamily.K3)
                .refresh()
                .count(QueryParser.parse(Schema.STANDARD.columns(WeightedFamily.K3), query));
    }

    @Test
    void aFalseBasisIsNotTakenAndOneThatWasIsCorrected() throws IOException {
        Path liar = folder.resolve("liar");
        try (Catalog catalog = Catalog.open(liar, Schema.STANDARD)) {
            storeFalseBases(catalog);
        }
        try (Catalog ours = Catalog.open(folder.resolve("ours"), Schema.STANDARD)) {
            MergeReport report = new Merge(ours, Standard.REGISTRY).from(liar);
            assertThat(report.declined())
                    .extracting(Finding::row)
                    .containsExactly("basis k3 1-1-1-1", "saved basis 1-1-1-1");
            assertThat(ours.bases().labels(WeightedFamily.K3, false)).containsExactly(SEXTIC.label());
            assertThat(ours.bases().saved()).isEmpty();
        }
        try (Catalog sender = Catalog.open(folder.resolve("sender"), Schema.STANDARD)) {
            assertThat(new Merge(sender, Standard.REGISTRY)
                            .from(liar, Merge.Origin.OWN_TASK)
                            .taken()
                            .get("bases"))
                    .as("the bases of its own tasks are not computed again")
                    .isEqualTo(2);
        }
        try (Catalog catalog = Catalog.open(liar, Schema.STANDARD)) {
            assertThat(new Merge(catalog, Standard.REGISTRY).dryRun(theirs).conflicts())
                    .extracting(Transfer.Conflict::row)
                    .containsExactly("basis k3 1-1-1-1");
            assertThat(count(catalog, "degree:4 groebner_length:4")).isOne();
            assertThat(Standard.VERIFIER.all(catalog, true).faults()).hasSize(2);
            assertThat(count(
                            catalog,
                            "degree:4 groebner_length:"
                                    + basis(QUARTIC, false).summary().length()))
                    .isOne();
            assertThat(Standard.VERIFIER.all(catalog, false).faults()).isEmpty();
        }
    }

    private static void restore(Path file, Path target, long limit) throws IOException {
        Backups.restore(file, target, limit, Standard.VERIFIER);
    }

    @Test
    void aRestoredCatalogTakesWritesAndOnceDamagedIsRefused() throws IOException, SQLException {
        Path copy = folder.resolve("copy");
        restore(backup, copy, Backups.USUAL_LIMIT);
        assertThatThrownBy(() -> restore(backup, copy, Backups.USUAL_LIMIT)).hasMessageContaining("There is a catalog");
        try (Catalog restored = Catalog.open(copy, Schema.STANDARD)) {
            restored.bases().save(CatalogPolynomial.basis(QUARTIC));
            assertThat(restored.bases().count()).isEqualTo(4);
        }
        try (Connection connection = DriverManager.getConnection("jdbc:h2:" + copy.resolve("database/catalog"));
                Statement statement = connection.createStatement()) {
            statement.execute("UPDATE basis SET terms = 1 WHERE label = '1-1-1-3'");
        }
        try (Catalog restored = Catalog.open(copy, Schema.STANDARD)) {
            assertThatThrownBy(() -> Backups.write(restored, folder.resolve("second"), false, Standard.VERIFIER))
                    .hasMessageContaining("The catalog is damaged");
        }
        try (Catalog ours = Catalog.open(theirs, Schema.STANDARD)) {
            var before = ours.database().state();
            assertThatThrownBy(() -> new Merge(ours, Standard.REGISTRY).from(copy))
                    .hasMessageContainingAll("nothing was merged", "basis k3 1-1-1-3");
            assertThat(ours.database().state()).isEqualTo(before);
        }
    }

    @Test
    void aBadBackupRestoresNothing() throws IOException {
        byte[] whole = Files.readAllBytes(backup);
        requireRefused(Arrays.copyOf(whole, whole.length - 4), Backups.USUAL_LIMIT, "it is cut short");
        requireRefused(whole, 100, "more than the limit");
        requireRefused("cycat backup, format 99\n".getBytes(US_ASCII), 100, "newer cycat");
        requireRefused("PK".getBytes(US_ASCII), 100, "not a file that 'cycat backup' wrote");
    }

    private void requireRefused(byte[] bytes, long limit, String message) throws IOException {
        Path file = Files.write(folder.resolve("file"), bytes);
        Path target = folder.resolve("target");
        assertThatThrownBy(() -> restore(file, target, limit)).hasMessageContaining(message);
        assertThat(target.resolve("database/catalog.mv.db")).doesNotExist();
        assertThat(target.resolve("cycat-scratch")).doesNotExist();
    }
}
