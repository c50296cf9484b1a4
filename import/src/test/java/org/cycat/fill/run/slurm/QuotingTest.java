package org.cycat.fill.run.slurm;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.cycat.compute.BadInputException;
import org.cycat.fill.computation.Item;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@DisabledOnOs(OS.WINDOWS)
class QuotingTest {
    private static final List<Item> ITEMS = List.of(Runs.item("1-1-1-1-1", 1, 1));

    @ParameterizedTest
    @ValueSource(strings = {"a b", "it's", "\"q\"", "$HOME", "$(echo x)", "`echo x`", "100%d", "*", "a;b", "a\nb", "~"})
    void theScriptKeepsTextAsText(String text, @TempDir Path temporary) throws IOException {
        List<String> options = List.of(text, "", "-Dback=\\" + text);
        RunFolder folder = Runs.create(
                temporary.resolve("run" + text), Runs.bases(1), ITEMS, Runs.program(temporary.resolve(text), options));
        ProcessBuilder shell = new ProcessBuilder(
                        "sh", folder.script().toString(), folder.root().toString(), "0", "300")
                .redirectErrorStream(true);
        shell.environment().put("SLURM_ARRAY_TASK_ID", "0");
        shell.environment().put("TMPDIR", temporary.resolve(text).toString());
        String[] arguments = new String(shell.start().getInputStream().readAllBytes(), UTF_8).split("\0");
        assertThat(arguments).startsWith(text, "", "-Dback=\\" + text, "-Xmx300m");
        assertThat(Path.of(arguments[arguments.length - 1]))
                .hasParentRaw(temporary.resolve(text))
                .doesNotExist();
    }

    @Test
    void aPercentSignIsDoubledOnlyInThePatternOfTheLogs() {
        Cluster.Draft draft = Cluster.draft(
                Runs.bases(1),
                ITEMS,
                1,
                new Cluster.Settings(new Request.Fixed(null, null), List.of("--comment=a 'b' $c")),
                1);
        assertThat(Sbatch.command(
                        new RunFolder(Path.of("/a b/%j")),
                        draft.plan(),
                        draft.arrays().get(0),
                        true))
                .contains(
                        "--comment=a 'b' $c", "--chdir=/a b/%j", "--output=/a b/%%j/logs/0_%a.log", "/a b/%j/task.sh");
    }

    @Test
    void aBackslashInTheFolderIsRefused() {
        assertThatThrownBy(() -> new RunFolder(Path.of("/a\\b"))).hasMessageContaining("backslash");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "other.sh",
                "-J",
                "--",
                "--job-name=x",
                "--job=x",
                "--mem=1G",
                "--clusters=far",
                "--wait",
                "--help",
                "--vers"
            })
    void optionsThatWouldLoseTrackOfTasksAreRefused(String option) {
        assertThatThrownBy(() -> Sbatch.requirePassable(option)).isInstanceOf(BadInputException.class);
    }
}
