package org.cycat.server.build;

import java.io.IOException;
import org.cycat.catalog.Catalog;
import org.cycat.catalog.export.Json;
import org.cycat.catalog.family.Family;
import org.cycat.compute.Budget;
import org.cycat.fill.Registry;
import org.cycat.fill.computation.Computation;
import org.cycat.fill.computation.Result;
import org.cycat.fill.parameter.Arguments;
import org.cycat.fill.parameter.Parameter;
import org.cycat.fill.parameter.Scope;
import org.cycat.server.cli.CommandGroup;
import org.cycat.server.cli.ConsoleProgress;
import org.cycat.server.cli.Session;
import org.cycat.server.cli.Subcommand;
import org.cycat.server.cli.Syntax;
import org.cycat.server.cli.ThreadsOption;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** Any computation as a command, made from its description. */
@Command
public final class RunCommand extends Subcommand {
    @Mixin
    private ThreadsOption threads;

    private final Computation<?> computation;

    private RunCommand(Computation<?> computation) {
        this.computation = computation;
    }

    public static CommandGroup group(Registry registry) {
        CommandGroup group =
                new CommandGroup("Run one computation here, with the parameters and the result that it has as a job.");
        registry.computations().forEach(computation -> group.with(computation.toString(), new RunCommand(computation)));
        return group;
    }

    @Override
    public CommandLine in(Session session) {
        CommandLine line = super.in(session);
        line.getCommandSpec().usageMessage().description(computation.summary().replace("%", "%%"));
        return line;
    }

    @Override
    protected Syntax syntax() {
        return Syntax.of().with(computation.parameters(schema()));
    }

    @Override
    public Integer call() throws IOException {
        Arguments given = arguments();
        Result result;
        try (Catalog catalog = computation.stores() ? openCatalogToWrite() : openCatalog();
                ConsoleProgress progress = new ConsoleProgress(console, computation, false)) {
            Parameter<Family> family = Scope.family(schema());
            if (!computation.stores()
                    && computation.parameters(schema()).stream()
                            .anyMatch(own -> own.name().equals(family.name()))) {
                // What is wrong with the arguments is said before anything is built.
                computation.plan(catalog, given, Budget.unlimited());
                threads.call(() -> new FirstUse(session, catalog).snapshot(given.get(family)));
            }
            result = threads.compute(catalog, progress, computation, given);
        }
        console.println(json ? Json.text(result.reply()) : result.summary());
        return 0;
    }
}
