package org.cycat.server.cli;

import java.nio.file.Path;
import java.util.concurrent.Callable;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.cycat.catalog.Catalog;
import org.cycat.catalog.Schema;
import org.cycat.catalog.store.DataFolder;
import org.cycat.fill.Registry;
import org.cycat.fill.parameter.Arguments;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Option;

/** A command, with the options that all have. Its call returns the exit status. */
@SuppressWarnings("NullAway.Init") // It is put in a session before picocli sees it.
public abstract class Subcommand implements Callable<Integer>, Word {
    public static final int FAILED = 1;
    public static final int BAD_INPUT = 2;

    @Option(
            names = "--data",
            paramLabel = "DIR",
            description = "The catalog's folder. Default: $CYCAT_DATA, or cycat in your data directory.")
    private @Nullable Path data;

    @Option(names = "--json", description = "Print one JSON object per result, one to a line.")
    protected boolean json;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Show this help.")
    boolean help;

    protected Session session;
    protected Console console;
    private Options declared;

    protected Syntax syntax() {
        return Syntax.of();
    }

    @Override
    public CommandLine in(Session given) {
        session = given;
        console = given.console();
        CommandLine line = new CommandLine(this);
        declared = new Options(line.getCommandSpec(), syntax());
        return line;
    }

    /** What was typed for its options and operands. */
    protected Arguments arguments() {
        return declared.read(schema());
    }

    protected final Registry registry() {
        return session.registry();
    }

    protected final Schema schema() {
        return registry().schema();
    }

    public final Catalog openCatalog() {
        return Catalog.open(folder(), schema());
    }

    /** For commands that would otherwise find out only after their work that the folder is read-only. */
    public final Catalog openCatalogToWrite() {
        return Catalog.open(DataFolder.openToWrite(folder()), schema());
    }

    /** For commands to which a new, empty catalog would hide a mistyped folder. */
    public final Catalog openExistingCatalog() {
        return Catalog.open(DataFolder.openExisting(folder()), schema());
    }

    protected final Path folder() {
        LuceneLog.LOGGER.setLevel(Level.SEVERE);
        return data != null ? data : defaultFolder();
    }

    /** On newer JDKs Lucene advises flags for features that cycat does not use. A logger must be held to keep its level. */
    private static final class LuceneLog {
        static final Logger LOGGER = Logger.getLogger("org.apache.lucene");
    }

    private static Path defaultFolder() {
        Path home = variable("HOME", Path.of(System.getProperty("user.home")));
        String system = System.getProperty("os.name");
        Path userData = system.startsWith("Mac")
                ? home.resolve("Library/Application Support")
                : variable(
                        system.startsWith("Windows") ? "LOCALAPPDATA" : "XDG_DATA_HOME", home.resolve(".local/share"));
        return variable("CYCAT_DATA", userData.resolve("cycat"));
    }

    private static Path variable(String name, Path otherwise) {
        String value = System.getenv(name);
        return value == null || value.isBlank() ? otherwise : Path.of(value);
    }
}
