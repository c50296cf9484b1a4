package org.cycat.tests;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.library.GeneralCodingRules;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import org.cycat.compute.Budget;
import org.cycat.compute.cicy.CicyTopology;
import org.cycat.compute.cicy.Configuration;
import org.cycat.compute.groebner.Groebner;
import org.cycat.compute.link.CatalogPolynomial;
import org.cycat.compute.link.Link;
import org.cycat.compute.metric.sampling.Sampler;
import org.cycat.compute.metric.training.Checkpoint;
import org.cycat.compute.metric.training.Training;
import org.cycat.compute.weights.WeightEnumeration;
import org.cycat.compute.weights.WeightSystem;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("org.cycat");

    @Test
    void dataFlowsOneWay() {
        layeredArchitecture()
                .consideringOnlyDependenciesInLayers()
                .layer("compute")
                .definedBy("org.cycat.compute..")
                .layer("catalog")
                .definedBy("org.cycat.catalog..")
                .layer("import")
                .definedBy("org.cycat.fill..")
                .layer("web")
                .definedBy("org.cycat.web..")
                .layer("server")
                .definedBy("org.cycat.server..")
                .whereLayer("compute")
                .mayNotAccessAnyLayer()
                .whereLayer("web")
                .mayNotAccessAnyLayer()
                .whereLayer("catalog")
                .mayOnlyAccessLayers("compute")
                .whereLayer("import")
                .mayOnlyAccessLayers("compute", "catalog")
                .check(PRODUCT);
    }

    @Test
    void packagesHaveNoCyclesAndNoVagueNames() {
        slices().matching("org.cycat.(**)").should().beFreeOfCycles().check(PRODUCT);
        noClasses()
                .should()
                .resideInAnyPackage("..util..", "..impl..", "..common..")
                .check(PRODUCT);
    }

    @Test
    void computeIsAPlainLibrary() {
        noClasses()
                .that()
                .resideInAPackage("org.cycat.compute..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("java.sql..", "java.net..", "java.nio.file..")
                .check(PRODUCT);
        fields().that().areStatic().should().beFinal().check(PRODUCT);
    }

    @Test
    void theCatalogComputesNothing() {
        noClasses()
                .that()
                .resideInAPackage("org.cycat.catalog..")
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(Groebner.class, WeightEnumeration.class, Training.class, Sampler.class, Budget.class)
                .orShould()
                .callMethod(Link.class, "of", WeightSystem.class)
                .orShould()
                .callMethod(CicyTopology.class, "of", Configuration.class)
                .orShould()
                .callMethod(CatalogPolynomial.class, "basis", WeightSystem.class)
                .orShould()
                .callMethod(Checkpoint.class, "measuredAgain")
                .check(PRODUCT);
    }

    @Test
    void whatLoopsOverTheRegistryKnowsNothingInIt() {
        noClasses()
                .that()
                .resideInAnyPackage(
                        "..catalog.store",
                        "..catalog.index",
                        "..catalog.query",
                        "..catalog.export",
                        "..catalog.column",
                        "..fill.audit",
                        "..fill.backup",
                        "..fill.verify",
                        "..fill.merge",
                        "..fill.run..",
                        "..fill.computation",
                        "..fill.parameter",
                        "..server.cli",
                        "..server.http",
                        "..server.cluster")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(
                        "..family.weighted",
                        "..family.cicy",
                        "..record.basis",
                        "..record.metric",
                        "..record.model",
                        "..record.imports",
                        "..fill.computation.*",
                        "..fill.imports")
                .check(PRODUCT);
    }

    @Test
    void onlyTheCommandLineUsesTheConsole() {
        noClasses()
                .that()
                .resideOutsideOfPackages("org.cycat.server", "org.cycat.server.cli")
                .should(GeneralCodingRules.ACCESS_STANDARD_STREAMS)
                .check(PRODUCT);
    }

    @Test
    void nothingUsesJavaSerialization() {
        noClasses()
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(ObjectInputStream.class, ObjectOutputStream.class)
                .check(PRODUCT);
    }
}
