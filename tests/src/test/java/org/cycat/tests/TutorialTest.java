package org.cycat.tests;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
class TutorialTest {
    private static final Pattern COMMANDS = Pattern.compile("(?s)```sh\n(.*?)```");

    /** The blocks that train, and those that use what was trained, run only in a thorough run. */
    private static final Pattern SLOW = Pattern.compile("cycat (predict|metric (train|evaluate))");

    @Test
    void itsCommandsDoWhatItSays(@TempDir Path folder) throws IOException {
        Outside.program("Singular");
        Outside.program("python3");
        String script = COMMANDS.matcher(Files.readString(Outside.ROOT.resolve("docs/tutorial.md")))
                .results()
                .map(block -> block.group(1))
                .filter(block -> Run.isThorough() || !SLOW.matcher(block).find())
                .collect(Collectors.joining());

        ProcessBuilder shell = new ProcessBuilder(
                        "sh", "-ec", "PATH=\"$1:$PATH\"\n" + script, "sh", Outside.ROOT.toString())
                .directory(folder.toFile())
                .redirectErrorStream(true);
        shell.environment().put("CYCAT_DATA", "data");

        Process process = (Run.isThorough() ? Run.atFullSpeed(shell) : shell).start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);

        assertThat(process.onExit().join().exitValue()).as(output).isZero();
        assertThat(output)
                .contains("threefolds, with", "Milnor number 1568", "No faults")
                .containsPattern("isolated +yes");
        if (Run.isThorough()) {
            assertThat(output).contains("90% interval", "phi,patch").containsPattern("\\p{XDigit}{12} +bicubic +best");
        }
        assertThat(folder.resolve("nu.svg")).content().contains("<rect");
    }
}
