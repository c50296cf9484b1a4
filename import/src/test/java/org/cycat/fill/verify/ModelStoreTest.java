package org.cycat.fill.verify;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.cycat.catalog.Schema;
import org.cycat.catalog.family.weighted.WeightedFamily;
import org.cycat.catalog.record.model.ModelStore;
import org.cycat.catalog.record.model.StoredModel;
import org.cycat.catalog.store.DataFolder;
import org.cycat.catalog.store.Database;
import org.cycat.compute.regression.Model;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ModelStoreTest {
    @Test
    void onlyAMergedModelGivesWayToOneTrainedHere(@TempDir Path folder) throws IOException {
        ReleasedFormatsTest.unpack(3, folder);
        try (Database database = Database.open(DataFolder.open(folder), Schema.STANDARD.ledgers())) {
            ModelStore models = new ModelStore(database);
            StoredModel first = models.list(WeightedFamily.CY3).get(0);
            Model.Trained trained = models.read(WeightedFamily.CY3, first.model());
            models.add(WeightedFamily.CY3, trained);
            assertThat(models.list(WeightedFamily.CY3).get(0)).isEqualTo(first);

            database.write(transaction ->
                    transaction.handle.execute("INSERT INTO merged SELECT DISTINCT revision, 'other' FROM model"));
            models.add(WeightedFamily.CY3, trained);
            assertThat(models.list(WeightedFamily.CY3))
                    .extracting(model -> model.provenance().mergedFrom())
                    .containsExactly(null, "other", "other", "other");
        }
    }
}
