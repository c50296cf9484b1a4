package org.cycat.server.search;

import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.cycat.catalog.column.Column;
import org.cycat.catalog.export.JsonObject;
import org.cycat.fill.parameter.Scope;
import org.cycat.server.cli.Subcommand;
import org.cycat.server.cli.Syntax;
import picocli.CommandLine.Command;

@Command(description = "List the columns with their definitions.")
public final class ColumnsCommand extends Subcommand {
    @Override
    protected Syntax syntax() {
        return Syntax.of().with(Scope.family(schema()));
    }

    @Override
    public Integer call() throws IOException {
        List<Column> columns =
                schema().columns(arguments().get(Scope.family(schema()))).all();
        if (json) {
            for (Column column : columns) {
                console.printJson(new JsonObject()
                        .put("name", column.name())
                        .put("aliases", column.aliases())
                        .put("definition", column.definition())
                        .put("reliability", column.source().reliability()));
            }
        } else {
            Map<String, String> definitions = new LinkedHashMap<>();
            columns.forEach(column -> definitions.put(column.name(), column.definition()));
            console.printFacts(definitions);
        }
        return 0;
    }
}
