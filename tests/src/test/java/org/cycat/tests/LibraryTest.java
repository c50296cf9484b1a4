package org.cycat.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.cycat.catalog.store.Provenance;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class LibraryTest {
    private static final Path EXAMPLE = Outside.ROOT.resolve("docs/example");

    @Test
    @Tag("slow")
    void theExampleCompilesAndRunsWithComputeAlone() throws IOException {
        Path target = Outside.ROOT.resolve("compute/target");
        Run run = Run.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-cp",
                target.resolve("classes") + File.pathSeparator + Files.readString(target.resolve("runtime-classpath")),
                EXAMPLE.resolve("src/main/java/Example.java").toString());
        assertThat(run.requireSuccess().out().lines())
                .contains("Sasakian Hodge numbers: [1, 101, 101, 1]", "Crowley-Nordstrom invariant: 5")
                .contains("3*x^2+y*z", "z^4");
    }

    @Test
    void theExampleAsksForThisVersion() {
        assertThat(EXAMPLE.resolve("pom.xml"))
                .content()
                .containsIgnoringWhitespaces("cycat-compute</artifactId><version>" + Provenance.VERSION + "<");
    }
}
