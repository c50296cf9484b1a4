package org.cycat.tests;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.apache.commons.io.FileUtils;
import org.cycat.fill.Registry;
import org.cycat.server.Cycat;

/** A command that has ended. */
public record Run(int status, String out, String err) {
    public static final String LAUNCHER = Outside.ROOT.resolve("cycat").toString();

    /** Whether to draw ten times as many random inputs, and to take whole lists where a sample is usual. */
    static final boolean LONG = Boolean.getBoolean("cycat.long");

    /** Whether these are the tests of {@code mvn test}, which run before there is a jar. */
    static final boolean INNER_LOOP = Boolean.getBoolean("cycat.innerLoop");

    /** Otherwise a jar from an earlier build would hide a missing tag. */
    static void requireSlow(String needed) {
        assertThat(INNER_LOOP)
                .withFailMessage("A test that needs %s must be tagged slow.", needed)
                .isFalse();
    }

    /** Whether to train at full size too, which adds minutes. */
    static boolean isThorough() {
        return LONG || "true".equals(System.getenv("CI"));
    }

    /** The pom turns the optimizing compiler off in the processes that tests start, since few live long enough to gain from it. */
    static ProcessBuilder atFullSpeed(ProcessBuilder process) {
        process.environment()
                .computeIfPresent(
                        "CYCAT_JAVA_OPTIONS", (name, options) -> options.replace("-XX:TieredStopAtLevel=1", ""));
        return process;
    }

    private static final Duration PATIENCE = Duration.ofMinutes(30);

    /** Runs cycat in this JVM, which is quicker than the launcher. */
    public static Run cycat(String... arguments) {
        return in(Registry.standard(), Cycat.class, arguments);
    }

    public static Run in(Registry registry, Class<?> main, String... arguments) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        int status = Cycat.run(registry, main, out, new PrintStream(err, true, UTF_8), arguments);
        return new Run(status, out.toString(UTF_8), err.toString(UTF_8));
    }

    public static Run of(String... command) {
        return withInput("", command);
    }

    public static Run withInput(String input, String... command) {
        if (List.of(command).contains(LAUNCHER)) {
            requireSlow("the launcher");
        }
        try {
            Path folder = Files.createTempDirectory("cycat-run");
            Path in = Files.writeString(folder.resolve("in"), input);
            Path out = folder.resolve("out");
            Path err = folder.resolve("err");
            Process process = new ProcessBuilder(command)
                    .directory(folder.toFile())
                    .redirectInput(in.toFile())
                    .redirectOutput(out.toFile())
                    .redirectError(err.toFile())
                    .start();
            if (!process.waitFor(PATIENCE.toSeconds(), TimeUnit.SECONDS)) {
                process.destroyForcibly();
                throw new AssertionError("Still running: " + List.of(command));
            }
            Run run = new Run(process.exitValue(), Files.readString(out), Files.readString(err));
            delete(folder);
            return run;
        } catch (IOException | InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }

    public static void delete(Path folder) {
        try {
            FileUtils.deleteDirectory(folder.toFile());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public Run requireSuccess() {
        assertThat(status).as(err).isZero();
        return this;
    }

    public JsonNode json() {
        return parse(requireSuccess().out());
    }

    /** One object to a line. */
    List<JsonNode> lines() {
        return requireSuccess().out().lines().map(Run::parse).toList();
    }

    public static JsonNode parse(String json) {
        try {
            return new ObjectMapper().readTree(json);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
