package org.cycat.server.storage;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.cycat.catalog.Catalog;
import org.cycat.catalog.export.Json;
import org.cycat.catalog.record.RecordKind;
import org.cycat.fill.parameter.Parameter;
import org.cycat.server.cli.Subcommand;
import org.cycat.server.cli.Syntax;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        description = "List the keys of one kind of record, or delete some for good.",
        footer = {"%nExamples:", "  cycat records bases", "  cycat records bases --delete 3 --delete cy4/1-1-1-1-1-1"})
public final class RecordsCommand extends Subcommand {
    @Option(names = "--delete", paramLabel = "KEY", description = "Remove the record of this key. May be repeated.")
    private List<String> doomed = new ArrayList<>();

    private Parameter<RecordKind> kind() {
        return Parameter.choice("kind", "kind of record", "Entries and imported files stay for good.", schema().kinds())
                .required();
    }

    @Override
    protected Syntax syntax() {
        return Syntax.of(kind());
    }

    @Override
    public Integer call() throws IOException {
        RecordKind kind = arguments().get(kind());
        try (Catalog catalog = openExistingCatalog()) {
            if (doomed.isEmpty()) {
                for (String key : kind.keys(catalog.database())) {
                    console.println(json ? Json.text(Map.of("key", key)) : key);
                }
            } else {
                catalog.delete(kind, doomed);
                console.println(
                        json ? Json.text(Map.of("deleted", doomed)) : "Deleted " + String.join(", ", doomed) + ".");
            }
        }
        return 0;
    }
}
