package org.cycat.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The heap that the launcher gives, on machines of every size. */
@Tag("slow")
class HeapTest {
    private static long megabytes(Run run, String flag) {
        return Pattern.compile("\\b" + flag + "\\s+=\\s+(\\d+)")
                        .matcher(run.err())
                        .results()
                        .mapToLong(found -> Long.parseLong(found.group(1)))
                        .findFirst()
                        .orElseThrow()
                >> 20;
    }

    @ParameterizedTest
    @CsvSource({
        "CYCAT_JAVA_OPTIONS, -XX:MaxRAM=512m, 256, 85",
        "CYCAT_JAVA_OPTIONS, -XX:MaxRAM=1g, 512, 170",
        "CYCAT_JAVA_OPTIONS, -XX:MaxRAM=2g, 1024, 341",
        "CYCAT_JAVA_OPTIONS, -XX:MaxRAM=4g, 2048, 512",
        "CYCAT_JAVA_OPTIONS, -XX:MaxRAM=256g, 131072, 512",
        "CYCAT_JAVA_OPTIONS, -Xmx600m, 600, 200",
        "CYCAT_JAVA_OPTIONS, -Xmx1600m, 1600, 512",
        "CYCAT_JAVA_OPTIONS, -XX:MaxRAM=1g -Xmx12g, 12288, 512",
        "CYCAT_JAVA_OPTIONS, -Xmx12g -Xmn2g, 12288, 2048",
        "JAVA_TOOL_OPTIONS, -Xmx600m, 600, 200",
        "_JAVA_OPTIONS, -Xmx600m, 600, 200"
    })
    void theYoungGenerationIsAThirdOfTheHeapAndBounded(String variable, String options, long heap, long young) {
        Run run = Run.of("env", variable + "=" + options + " -XX:+PrintFlagsFinal", Run.LAUNCHER, "--version")
                .requireSuccess();
        assertThat(megabytes(run, "MaxHeapSize")).isEqualTo(heap);
        assertThat(megabytes(run, "MaxNewSize")).isCloseTo(young, within(2L));
    }

    @ParameterizedTest
    @CsvSource({"1g, 400, 512", "4g, 1024, 1024", "64g, 7500, 8192"})
    void aJobsHeapFitsTheMachine(String memory, long least, long most) {
        String help = Run.of("env", "CYCAT_JAVA_OPTIONS=-XX:MaxRAM=" + memory, Run.LAUNCHER, "serve", "--help")
                .requireSuccess()
                .out();
        assertThat(Long.parseLong(help.replaceFirst("(?s).*heap of one job.\\s+Default:\\s+(\\d+).*", "$1")))
                .isBetween(least, most);
    }

    @ParameterizedTest
    @ValueSource(strings = {"-XX:MaxRAM=1g", "-Xmx128m -XX:ActiveProcessorCount=64"})
    void aSmallHeapBuildsAFamily(String options, @TempDir Path data) {
        Run run =
                Run.of("env", "CYCAT_JAVA_OPTIONS=" + options, Run.LAUNCHER, "build", "--family=k3", "--data=" + data);
        assertThat(run.requireSuccess().out()).contains("k3 bases: 95 computed", "k3 models: 4 computed");
    }
}
