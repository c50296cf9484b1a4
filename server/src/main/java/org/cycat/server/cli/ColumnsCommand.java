package org.cycat.server.cli;

import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.cycat.catalog.column.Column;
import org.cycat.catalog.column.Columns;
import org.cycat.catalog.export.JsonObject;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(description = "List the columns with their definitions.")
final class ColumnsCommand implements Callable<Integer> {
    @Mixin
    private CommonOptions common;

    @Mixin
    private FamilyOption familyOption;

    private final Console console;

    ColumnsCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() throws IOException {
        List<Column> columns = Columns.of(familyOption.family()).all();
        if (common.json) {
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
