package org.cycat.tests;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.InstanceOfAssertFactories.INTEGER;

import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.List;
import java.util.regex.Pattern;
import org.cycat.server.cli.Heartbeat;
import org.junit.jupiter.api.Test;

class HeartbeatTest {
    private static Heartbeat printingTo(ByteArrayOutputStream err) {
        return new Heartbeat(OutputStream.nullOutputStream(), new PrintStream(err, true, UTF_8));
    }

    @Test
    void aSilentCommandIsSaidToBeWorkingAndOneThatHasJustSpokenIsNot() throws InterruptedException {
        ByteArrayOutputStream spoken = new ByteArrayOutputStream();
        ByteArrayOutputStream silent = new ByteArrayOutputStream();
        try (Heartbeat speaker = printingTo(spoken)) {
            speaker.console().note("Reading.");
            speaker.start();
            // With this lead the speaker's would come first, if it came.
            Thread.sleep(300);
            try (Heartbeat other = printingTo(silent)) {
                other.start();
                Server.await("a heartbeat", () -> silent.toString(UTF_8).endsWith("\n"));
            }
        }
        assertThat(seconds(silent)).first(INTEGER).isGreaterThanOrEqualTo(2);
        assertThat(spoken.toString(UTF_8)).startsWith("Reading.");
        // On a machine that stalls, the longer pause may rightly have passed too.
        assertThat(seconds(spoken)).noneMatch(after -> after < 15);
    }

    private static List<Integer> seconds(ByteArrayOutputStream err) {
        return Pattern.compile("Still working, after (\\d+) s\\.")
                .matcher(err.toString(UTF_8))
                .results()
                .map(beat -> Integer.valueOf(beat.group(1)))
                .toList();
    }
}
