package org.cycat.server.cli;

import java.io.IOException;
import org.cycat.catalog.export.JsonObject;
import picocli.AutoComplete;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

@Command(
        description = "Print a script that completes commands and options in bash and zsh.",
        footer = "%nTo use it in this shell: eval \"$(cycat completion)\"")
public final class CompletionCommand extends Subcommand {
    @Spec
    private CommandSpec spec;

    @Override
    public Integer call() throws IOException {
        String script = AutoComplete.bash(spec.root().name(), spec.root().commandLine());
        if (json) {
            console.printJson(new JsonObject().put("script", script));
        } else {
            console.print(text -> text.write(script));
        }
        return 0;
    }
}
