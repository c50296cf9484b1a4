package org.cycat.tests;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;

/** What tests need from outside the project. Without it they are skipped, except under {@code CI=true}, where they fail. */
public final class Outside {
    /** Tests and benchmarks run in the folder of this module. */
    public static final Path ROOT = Path.of("..").toAbsolutePath().normalize();

    private Outside() {}

    public static Optional<Path> find(String program) {
        return Pattern.compile(File.pathSeparator)
                .splitAsStream(System.getenv("PATH"))
                .map(folder -> Path.of(folder, program))
                .filter(Files::isExecutable)
                .findFirst();
    }

    public static String program(String name) {
        require(find(name).isPresent(), name + " is not installed");
        return find(name).orElseThrow().toString();
    }

    /** A Python that has NumPy: the one on the path, or the system's. */
    static String pythonWithNumpy() {
        Optional<String> python = Stream.concat(find("python3").stream(), Stream.of(Path.of("/usr/bin/python3")))
                .filter(Files::isExecutable)
                .map(Path::toString)
                .filter(program -> Run.of(program, "-c", "import numpy").status() == 0)
                .findFirst();
        require(python.isPresent(), "NumPy is not installed");
        return python.orElseThrow();
    }

    public static Path data(String name) {
        Path file = ROOT.resolveSibling("shared/data").resolve(name);
        require(Files.exists(file), "The reference file ../shared/data/" + name + " is missing");
        return file;
    }

    /** A test may then mount disks that only its own processes see. */
    static void requireMounts() {
        require(
                Run.of(program("unshare"), "-rm", "mount", "-t", "tmpfs", "disk", ROOT.toString())
                                .status()
                        == 0,
                "This system lets no user mount a disk");
    }

    static void require(boolean present, String otherwise) {
        if (!present && "true".equals(System.getenv("CI"))) {
            throw new AssertionError(otherwise);
        }
        Assumptions.assumeTrue(present, otherwise);
    }

    public static String singular(String script) {
        return Run.withInput(script + "\nquit;\n", program("Singular"), "-q", "--no-rc")
                .requireSuccess()
                .out();
    }

    public static String macaulay2(String script) {
        return Run.withInput(script, program("M2"), "--script", "/dev/stdin")
                .requireSuccess()
                .out();
    }
}
