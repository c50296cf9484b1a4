package org.cycat.fill.computation.basis;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import org.cycat.catalog.Catalog;
import org.cycat.catalog.Schema;
import org.cycat.catalog.family.weighted.WeightedFamily;
import org.cycat.compute.regression.Forecast;
import org.cycat.compute.regression.Target;
import org.cycat.compute.weights.WeightParser;
import org.cycat.fill.Standard;
import org.cycat.fill.computation.Item;
import org.cycat.fill.computation.Workload;
import org.cycat.fill.parameter.Arguments;
import org.cycat.fill.parameter.Scope;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BasisDivisionTest {
    private static Workload k3(Catalog catalog, boolean storeCoefficients) {
        Arguments given = Arguments.of(Map.of("store_bases", Boolean.toString(storeCoefficients)));
        return new BasisDivision().workload(catalog, Scope.of(Schema.STANDARD, WeightedFamily.K3, given), given);
    }

    @Test
    void whatIsDoneIsLeftOutAndModelsReplaceTheFallback(@TempDir Path folder) {
        try (Catalog catalog = Catalog.open(folder, Schema.STANDARD)) {
            Standard.run(catalog, WeightedFamily.K3, "links", Map.of());
            Standard.run(catalog, WeightedFamily.K3, "bases", Map.of("q", "1,1,1,1"));
            Workload guessed = k3(catalog, false);
            assertThat(guessed.items()).map(Item::label).hasSize(94).doesNotContain("1-1-1-1");
            assertThat(guessed.notes()).singleElement().asString().contains("cycat build --family k3");

            Standard.run(catalog, WeightedFamily.K3, "bases", Map.of());
            Standard.run(catalog, WeightedFamily.K3, "models", Map.of());
            assertThat(k3(catalog, false).items()).isEmpty();
            Workload predicted = k3(catalog, true);
            assertThat(predicted.notes()).noneMatch(note -> note.contains("No trained model"));
            Item item = predicted.items().get(0);
            Forecast forecast =
                    catalog.models().forecaster(WeightedFamily.K3).forecast(WeightParser.parse(item.input()));
            assertThat(item.upperBytes())
                    .isEqualTo((long) forecast.get(Target.BYTES).high());
            assertThat(item.upperSeconds())
                    .isEqualTo(forecast.get(Target.SECONDS).high() + BasisDivision.STORING_SECONDS);
        }
    }
}
