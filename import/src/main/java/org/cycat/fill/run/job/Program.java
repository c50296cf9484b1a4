package org.cycat.fill.run.job;

import java.io.File;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * How to start cycat without its launcher, which might rebuild it first.
 *
 * @param classPath for cycat itself one jar, with its libraries in the folder lib beside it
 * @param main the class that it starts at
 * @param options of the JVM
 */
public record Program(Path java, String classPath, String main, List<String> options) {
    /** Another process has a heap of its own, which the sizes of this one and of its generations may not fit. */
    private static final Pattern OWN_OPTION =
            Pattern.compile("-(Xm[sxn]|XX:\\w*((Heap|New|Old)Size|RAMPercentage)=|Dcycat.terminal|agentlib)");

    /** This very process, with the options that the launcher gave it. */
    public static Program running(Class<?> main) {
        return new Program(
                Path.of(System.getProperty("java.home"), "bin", "java"),
                System.getProperty("java.class.path"),
                main.getName(),
                ManagementFactory.getRuntimeMXBean().getInputArguments().stream()
                        .filter(option -> !OWN_OPTION.matcher(option).lookingAt())
                        .toList());
    }

    /** Then it is started with -jar, so that Java reads what its manifest grants. */
    public boolean isOneJar() {
        return classPath.endsWith(".jar") && !classPath.contains(File.pathSeparator);
    }

    /** The words that start it on this machine. */
    public List<String> command(List<String> moreOptions, List<String> arguments) {
        return Stream.of(
                        List.of(java.toString()),
                        options,
                        moreOptions,
                        isOneJar() ? List.of("-jar", classPath) : List.of("-cp", classPath, main),
                        arguments)
                .flatMap(List::stream)
                .toList();
    }
}
