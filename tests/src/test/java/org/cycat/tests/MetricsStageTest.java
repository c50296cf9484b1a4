package org.cycat.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.cycat.catalog.Catalog;
import org.cycat.catalog.Schema;
import org.cycat.fill.Registry;
import org.cycat.fill.audit.Check;
import org.cycat.fill.verify.Verifier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIf;
import org.junit.jupiter.api.io.TempDir;

/** The stage as a first start runs it, with its full times, which add up to four minutes. */
@FullCatalog.Needed
class MetricsStageTest {
    @Test
    @EnabledIf("org.cycat.tests.Run#isThorough")
    void aServerTrainsAndStoresTheMetricsThatEveryCatalogHas(@TempDir Path folder) {
        // The trainings are limited by the clock, so they must not share the cores with that build.
        FullCatalog.get();
        try (Server server = new Server(folder, Run::atFullSpeed, "--only", "metrics")) {
            server.awaitStatus(status -> status.get("complete").asBoolean());
            try (Catalog catalog = Catalog.open(folder, Schema.STANDARD)) {
                assertThat(catalog.metrics().list())
                        .hasSize(10)
                        .allSatisfy(metric ->
                                assertThat(metric.scores().sigma().value()).isBetween(0.0, 0.1));
                assertThat(new Verifier(Registry.standard(), Check.Listener.NONE)
                                .all(catalog, false)
                                .faults())
                        .isEmpty();
                assertThat(catalog.metrics().list()).anyMatch(metric -> metric.problem() == null);
            }
            assertThat(Run.cycat("search", "1,1,1,1,1", "--columns", "best_sigma", "--json", "--data", server.folder())
                            .json()
                            .get("best_sigma")
                            .asDouble())
                    .isStrictlyBetween(0.0, 0.01);
        }
    }
}
