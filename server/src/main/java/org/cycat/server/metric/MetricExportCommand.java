package org.cycat.server.metric;

import java.io.IOException;
import java.nio.file.Path;
import org.cycat.catalog.Catalog;
import org.cycat.catalog.export.Json;
import org.cycat.catalog.export.JsonObject;
import org.cycat.catalog.record.metric.StoredMetric;
import org.cycat.compute.BadInputException;
import org.cycat.server.cli.Subcommand;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Write a checkpoint as one file, which any cycat, DL4J or NumPy can use.")
final class MetricExportCommand extends Subcommand {
    @Parameters(paramLabel = "ID", description = "The id of a checkpoint.")
    private String id = "";

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "Default: ID.zip.")
    private @Nullable Path output;

    @Override
    public Integer call() throws IOException {
        try (Catalog catalog = openCatalog()) {
            StoredMetric stored = MetricSearch.find(catalog, id, BadInputException::new);
            Path file = output != null ? output : Path.of(stored.id() + ".zip");
            console.save(file, out -> out.write(catalog.metrics().file(stored)));
            console.println(
                    json
                            ? Json.text(new JsonObject().put("id", stored.id()).put("file", file.toString()))
                            : file.toString());
        }
        return 0;
    }
}
