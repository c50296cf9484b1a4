package org.cycat.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.InputStream;
import java.lang.module.ModuleDescriptor.Version;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@EnabledOnOs(value = OS.LINUX, architectures = "amd64")
@Tag("slow")
class NativeLibrariesTest {
    private static final Path JAR = Outside.ROOT.resolve("server/target/cycat.jar");
    private static final List<String> THIS_JAVA =
            List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString());

    private static final String MODELS = "build --family k3 --only links,bases,models";
    private static final String TRAIN = "metric train fermat-quintic --test-points 500 --curvature-points 100 --json ";

    /** The first calls OpenBLAS, and the second ND4J. */
    private static final String GAUSS_NEWTON = TRAIN + "--epochs 2";

    private static final String ADAM = TRAIN + "--recipe dense --epochs 1 --points 500 --width 16";

    /** The latest versions of symbols that RHEL 8 has. */
    private static final Map<String, String> LATEST =
            Map.of("GLIBC", "2.28", "GLIBCXX", "3.4.25", "CXXABI", "1.3.11", "GCC", "7.0.0");

    private static final Pattern NEEDED = Pattern.compile("Name: (GLIBC|GLIBCXX|CXXABI|GCC)_(\\S+)");

    @TempDir
    private Path folder;

    private Run cycat(List<String> java, String option, String arguments) {
        return Run.of(Stream.of(
                        java,
                        List.of("@" + Outside.ROOT.resolve("server/src/distribution/jvm.options"), option),
                        List.of("-jar", JAR.toString()),
                        List.of(arguments.split(" ")),
                        List.of("--data", folder.resolve("data").toString()))
                .flatMap(List::stream)
                .toArray(String[]::new));
    }

    private Run onOldLinux(String arguments) throws IOException {
        Path log = folder.resolve("os.log");
        Run run = cycat(new OldLinux(folder.resolve("java")).java(), "-Xlog:os:file=" + log, arguments)
                .requireSuccess();
        assertThat(log).content().contains("glibc 2.28");
        assertThat(run.err()).doesNotContainIgnoringCase("warn");
        return run;
    }

    private Run here(String arguments) {
        return Run.cycat(Stream.concat(
                                Stream.of(arguments.split(" ")),
                                Stream.of("--data", folder.resolve("here").toString()))
                        .toArray(String[]::new))
                .requireSuccess();
    }

    @Test
    void modelsTrainOnOldLinuxAsTheyDoHere() throws IOException {
        onOldLinux(MODELS);
        here(MODELS);
        String scores = "models --family k3 --json";
        assertThat(lengthScore(cycat(THIS_JAVA, "-XX:TieredStopAtLevel=1", scores)))
                .isGreaterThan(0.5)
                .isCloseTo(lengthScore(here(scores)), within(1e-6));
    }

    private static double lengthScore(Run models) {
        return models.requireSuccess()
                .out()
                .lines()
                .map(Run::parse)
                .filter(model -> model.get("target").asText().equals("groebner_length"))
                .findFirst()
                .orElseThrow()
                .get("r2")
                .asDouble();
    }

    @ParameterizedTest
    @ValueSource(strings = {GAUSS_NEWTON, ADAM})
    void aMetricTrainsOnOldLinuxAsItDoesHere(String training) throws IOException {
        JsonNode old = onOldLinux(training).json();
        assertThat(old.get("sigma").asDouble())
                .isCloseTo(here(training).json().get("sigma").asDouble(), within(0.005));
    }

    @ParameterizedTest
    @ValueSource(strings = {MODELS, GAUSS_NEWTON, ADAM})
    void librariesThatDoNotLoadGiveOneLine(String arguments) {
        Run run = cycat(THIS_JAVA, "-Dorg.bytedeco.javacpp.platform=linux-ppc64le", arguments);
        assertThat(run.status()).isOne();
        assertThat(run.err()).doesNotContain("\tat ", "Exception");
        assertThat(run.err().lines().filter(line -> line.startsWith("cycat: ")))
                .singleElement()
                .asString()
                .contains("native libraries", "jniopenblas");
    }

    /** Also those that no test happens to load. */
    @Test
    void noBundledLibraryNeedsMoreThanOldLinuxHas() throws IOException {
        List<String> checked = new ArrayList<>();
        for (String name : classPath()) {
            try (JarFile jar = new JarFile(JAR.resolveSibling(name).toFile())) {
                for (JarEntry entry : jar.stream()
                        .filter(entry -> entry.getName().matches("(?i).*linux.x86.64/.*\\.so(\\.\\d+)*"))
                        .toList()) {
                    try (InputStream library = jar.getInputStream(entry)) {
                        requireOldSymbols(entry.getName(), library);
                    }
                    checked.add(Path.of(entry.getName()).getFileName().toString());
                }
            }
        }
        assertThat(checked).contains("libopenblas.so.0", "libnd4jcpu.so", "libjnijavacpp.so");
    }

    /** Not the folder lib, which keeps the jars of earlier builds. */
    private static List<String> classPath() throws IOException {
        try (JarFile jar = new JarFile(JAR.toFile())) {
            return List.of(
                    jar.getManifest().getMainAttributes().getValue("Class-Path").split(" "));
        }
    }

    private void requireOldSymbols(String name, InputStream library) throws IOException {
        Path file = folder.resolve("library");
        Files.copy(library, file, StandardCopyOption.REPLACE_EXISTING);
        String versions = Run.of("env", "LC_ALL=C", Outside.program("readelf"), "--version-info", file.toString())
                .requireSuccess()
                .out();
        NEEDED.matcher(versions.replaceFirst("(?s).*?(Version needs|$)", ""))
                .results()
                .forEach(needed -> assertThat(Version.parse(needed.group(2)))
                        .as("%s of %s", needed.group(1), name)
                        .isLessThanOrEqualTo(Version.parse(LATEST.get(needed.group(1)))));
    }
}
