package org.cycat.server.cli;

import java.util.LinkedHashMap;
import java.util.Map;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Commands that share their first word. */
@Command(synopsisSubcommandLabel = "COMMAND")
public final class CommandGroup implements Word {
    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Show this help.")
    boolean help;

    private final String description;
    private final Map<String, Subcommand> commands = new LinkedHashMap<>();

    public CommandGroup(String description) {
        this.description = description;
    }

    public CommandGroup with(String name, Subcommand command) {
        commands.put(name, command);
        return this;
    }

    @Override
    public CommandLine in(Session session) {
        CommandLine line = new CommandLine(this);
        line.getCommandSpec().usageMessage().description(description);
        commands.forEach((name, command) -> line.addSubcommand(name, command.in(session)));
        return line;
    }
}
