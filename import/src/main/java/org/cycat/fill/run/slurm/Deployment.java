package org.cycat.fill.run.slurm;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.io.FileUtils;
import org.cycat.compute.BadInputException;
import org.cycat.fill.run.job.Program;

/** The cycat that tasks run. They get a copy, so that rebuilding or upgrading this one does not disturb a run. */
public record Deployment(Program program) {
    /** These suit only the machine that submits. */
    private static final Pattern LOCAL_OPTION = Pattern.compile("-XX:(SharedArchiveFile|\\+UseTransparentHugePages)");

    void requireCopyable() {
        if (!program.isOneJar()) {
            throw new BadInputException("Tasks need cycat.jar. Submit them with the launcher, cycat.");
        }
    }

    void copyTo(Path folder) throws IOException {
        Path jar = Path.of(program.classPath());
        FileUtils.copyDirectory(
                jar.resolveSibling("lib").toFile(), folder.resolve("lib").toFile());
        Files.copy(jar, folder.resolve("cycat.jar"));
    }

    /** The batch script, for a copy in the folder program. */
    String script(Work work) {
        return """
                #!/bin/sh
                # One task of a cycat run. Arguments: the run's folder, the number of the array, and the heap in MB.
                set -eu
                cd "$1"

                java=%s
                [ -x "$java" ] || java=${JAVA_HOME:+$JAVA_HOME/bin/}java

                # The database and the native libraries stay on the node's own disk.
                scratch=$(mktemp -d "${TMPDIR:-/tmp}/cycat.XXXXXXXX")
                trap 'rm -rf "$scratch"' EXIT
                trap 'exit 143' TERM

                # Their options are among those below, but for sizes of the heap, which would override this task's.
                unset _JAVA_OPTIONS JAVA_TOOL_OPTIONS JDK_JAVA_OPTIONS

                cpus=%d
                LC_ALL=C.UTF-8 OMP_NUM_THREADS=$cpus "$java" %s \\
                  "-Xmx$3m" -XX:ActiveProcessorCount=$cpus -XX:+ExitOnOutOfMemoryError \\
                  "-Dorg.bytedeco.javacpp.cachedir=$scratch/native" -jar program/cycat.jar \\
                  cluster task --dir . --array "$2" --index "$SLURM_ARRAY_TASK_ID" --scratch "$scratch"
                """.formatted(
                        shellWords(List.of(program.java().toString())),
                        work.cpus(),
                        shellWords(program.options().stream()
                                .filter(option -> !LOCAL_OPTION.matcher(option).lookingAt())
                                .toList()));
    }

    /** Text that a POSIX shell reads as just these words. */
    public static String shellWords(List<String> words) {
        return words.stream()
                .map(word -> word.matches("[\\w/.:=+,-]+") ? word : "'" + word.replace("'", "'\\''") + "'")
                .collect(Collectors.joining(" "));
    }
}
