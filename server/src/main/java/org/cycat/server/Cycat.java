package org.cycat.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.cycat.server.cli.Subcommand.BAD_INPUT;
import static org.cycat.server.cli.Subcommand.FAILED;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.FileSystemException;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.cycat.catalog.store.DataFolder;
import org.cycat.catalog.store.Provenance;
import org.cycat.catalog.store.StorageException;
import org.cycat.compute.BadInputException;
import org.cycat.compute.LimitExceededException;
import org.cycat.fill.Registry;
import org.cycat.server.build.BuildCommand;
import org.cycat.server.build.RunCommand;
import org.cycat.server.cli.CompletionCommand;
import org.cycat.server.cli.Console;
import org.cycat.server.cli.Heartbeat;
import org.cycat.server.cli.NativeFailure;
import org.cycat.server.cli.Session;
import org.cycat.server.cli.Word;
import org.cycat.server.cluster.ClusterCommands;
import org.cycat.server.formula.FormulaCommand;
import org.cycat.server.groebner.BasisCommand;
import org.cycat.server.groebner.EquivalenceCommand;
import org.cycat.server.groebner.GroebnerCommand;
import org.cycat.server.groebner.SavedCommand;
import org.cycat.server.http.Site;
import org.cycat.server.imports.ImportCommand;
import org.cycat.server.job.JobsCommand;
import org.cycat.server.job.WorkerCommand;
import org.cycat.server.link.ShowCommand;
import org.cycat.server.metric.MetricCommands;
import org.cycat.server.prediction.ModelsCommand;
import org.cycat.server.prediction.PredictCommand;
import org.cycat.server.search.ColumnsCommand;
import org.cycat.server.search.PlotCommand;
import org.cycat.server.search.SearchCommand;
import org.cycat.server.serve.ServeCommand;
import org.cycat.server.storage.BackupCommand;
import org.cycat.server.storage.MergeCommand;
import org.cycat.server.storage.RecordsCommand;
import org.cycat.server.storage.RecoverCommand;
import org.cycat.server.storage.RestoreCommand;
import org.cycat.server.storage.VerifyCommand;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** The entry point, and the list of commands. Exit status: 0 done, 2 bad input, 1 anything else. */
@Command(
        name = "cycat",
        mixinStandardHelpOptions = true,
        versionProvider = Cycat.Version.class,
        description = "A catalog of Calabi-Yau manifolds and their links.",
        synopsisSubcommandLabel = "COMMAND",
        footer = "%nStart with 'cycat serve'. Every command has its own --help.")
public final class Cycat {
    /** They run until they are stopped. */
    private static final Set<String> UNWATCHED = Set.of("serve", WorkerCommand.NAME);

    private Cycat() {}

    public static void main(String[] arguments) {
        start(Registry.standard(), Cycat.class, arguments);
    }

    /** For the main method of a cycat that knows more. Jobs start that class again. */
    public static void start(Registry registry, Class<?> main, String[] arguments) {
        Locale.setDefault(Locale.ROOT);
        System.setErr(new PrintStream(new FileOutputStream(FileDescriptor.err), true, UTF_8));
        // Not System.out, which would swallow a full disk or a closed pipe.
        System.exit(run(registry, main, new FileOutputStream(FileDescriptor.out), System.err, arguments));
    }

    public static int run(Registry registry, Class<?> main, OutputStream out, PrintStream err, String... arguments) {
        try (Heartbeat heartbeat = new Heartbeat(out, err)) {
            // With a hyphen for a file, the user may be typing it.
            if (arguments.length > 0
                    && !UNWATCHED.contains(arguments[0])
                    && Stream.of(arguments).noneMatch(word -> word.equals("-") || word.endsWith("=-"))) {
                heartbeat.start();
            }
            return run(new Session(registry, main, heartbeat.console()), arguments);
        }
    }

    private static Map<String, Supplier<Word>> commands(Registry registry) {
        Map<String, Supplier<Word>> commands = new LinkedHashMap<>();
        commands.put("serve", () -> new ServeCommand());
        commands.put("build", () -> new BuildCommand());
        commands.put("run", () -> RunCommand.group(registry));
        commands.put("search", () -> new SearchCommand());
        commands.put("plot", () -> new PlotCommand());
        commands.put("show", () -> new ShowCommand());
        commands.put("groebner", () -> new GroebnerCommand());
        commands.put("basis", () -> new BasisCommand());
        commands.put("saved", () -> new SavedCommand());
        commands.put("equivalence", () -> new EquivalenceCommand());
        commands.put("predict", () -> new PredictCommand());
        commands.put("models", () -> new ModelsCommand());
        commands.put("formula", () -> new FormulaCommand());
        commands.put("metric", () -> MetricCommands.group());
        commands.put("cluster", () -> ClusterCommands.group());
        commands.put("import", () -> new ImportCommand());
        commands.put("jobs", () -> new JobsCommand());
        commands.put("verify", () -> new VerifyCommand());
        commands.put("backup", () -> new BackupCommand());
        commands.put("restore", () -> new RestoreCommand());
        commands.put("recover", () -> new RecoverCommand());
        commands.put("merge", () -> new MergeCommand());
        commands.put("records", () -> new RecordsCommand());
        commands.put(WorkerCommand.NAME, () -> new WorkerCommand());
        commands.put("columns", () -> new ColumnsCommand());
        commands.put("completion", () -> new CompletionCommand());
        return commands;
    }

    private static int run(Session session, String[] arguments) {
        Console console = session.console();
        Map<String, Supplier<Word>> commands = commands(session.registry());
        // Describing a command to picocli takes longer than running most of them. Only completion needs them all.
        if (arguments.length > 0 && !arguments[0].equals("completion") && commands.containsKey(arguments[0])) {
            commands.keySet().removeIf(name -> !name.equals(arguments[0]));
        }
        CommandLine line = new CommandLine(new Cycat());
        commands.forEach(
                (name, command) -> line.addSubcommand(name, command.get().in(session)));
        line.setExpandAtFiles(false)
                // So that --sort -h11 is not taken for -h.
                .setPosixClusteredShortOptionsAllowed(false)
                .setAllowOptionsAsOptionParameters(true)
                .setOut(new PrintWriter(console.out(), true, UTF_8))
                .setErr(new PrintWriter(console.err(), true, UTF_8))
                .setParameterExceptionHandler((mistake, given) -> usageError(mistake, given, console))
                .setExecutionExceptionHandler((failure, command, parsed) -> report(failure, console));
        try {
            return line.execute(arguments.length == 0 ? new String[] {"--help"} : arguments);
        } catch (OutOfMemoryError full) {
            console.note("cycat: Out of memory. Allow more with, for example, CYCAT_JAVA_OPTIONS=-Xmx8g.");
            return FAILED;
        } catch (LinkageError failure) {
            console.note("cycat: " + NativeFailure.explain(failure).orElseThrow(() -> failure));
            return FAILED;
        }
    }

    private static int usageError(ParameterException mistake, String[] arguments, Console console) {
        // To picocli, weights that begin with a minus sign look like an unknown option.
        Optional<String> negative = Arrays.stream(arguments)
                .filter(argument -> argument.matches("-\\d+[, ].*"))
                .findFirst();
        if (negative.isPresent()) {
            console.note("cycat: A weight must be positive, but %s begins with a negative number."
                    .formatted(BadInputException.quote(negative.get())));
        } else {
            console.note("cycat: " + mistake.getMessage());
            UnmatchedArgumentException.printSuggestions(
                    mistake, mistake.getCommandLine().getErr());
            console.note("See '%s --help'."
                    .formatted(mistake.getCommandLine().getCommandSpec().qualifiedName()));
        }
        return BAD_INPUT;
    }

    /** Only a bug gets a stack trace. */
    private static int report(Exception failure, Console console) throws Exception {
        if (failure instanceof BadInputException bad) {
            console.complain(bad);
            return BAD_INPUT;
        }
        if (failure instanceof UncheckedIOException wrapped && wrapped.getCause() != null) {
            return report(wrapped.getCause(), console);
        }
        if (failure instanceof IOException io) {
            if (!"Broken pipe".equals(io.getMessage())) {
                console.note("cycat: "
                        + (io instanceof FileSystemException failed && failed.getFile() != null
                                ? "Cannot use " + failed.getFile()
                                : "Cannot write")
                        + ": " + DataFolder.reason(io) + ".");
            }
            return FAILED;
        }
        if (failure instanceof StorageException
                || failure instanceof LimitExceededException
                || failure instanceof Site.CannotListenException) {
            console.note("cycat: " + failure.getMessage());
            return FAILED;
        }
        throw failure;
    }

    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {"cycat " + Provenance.VERSION};
        }
    }
}
