package org.cycat.server.metric;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.cycat.catalog.Catalog;
import org.cycat.catalog.record.metric.MetricKind;
import org.cycat.catalog.record.metric.StoredMetric;
import org.cycat.compute.BadInputException;
import org.cycat.server.cli.Subcommand;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(description = "Remove a checkpoint from the catalog for good. 'cycat metric export' keeps a copy.")
final class MetricDeleteCommand extends Subcommand {
    @Parameters(paramLabel = "ID", description = "The id of a checkpoint in the catalog.")
    private String id = "";

    @Override
    public Integer call() throws IOException {
        try (Catalog catalog = openExistingCatalog()) {
            StoredMetric metric = MetricSearch.find(catalog, id, BadInputException::new);
            catalog.delete(MetricKind.KIND, List.of(metric.id()));
            if (json) {
                console.printJson(Map.of("deleted", metric.id()));
            } else {
                console.println("Deleted the checkpoint %s on %s.".formatted(metric.id(), metric.geometry()));
            }
        }
        return 0;
    }
}
