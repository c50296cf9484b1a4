package org.cycat.fill.computation.metric;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.cycat.catalog.record.metric.MetricStore;
import org.cycat.catalog.record.metric.StoredMetric;
import org.cycat.compute.BadInputException;
import org.cycat.compute.metric.training.Checkpoint;

/** The deep check of one checkpoint: its row against its file, and what the file says of itself against fresh measures. */
public final class CheckpointCheck {
    /** What is wrong, and what should be stored instead. */
    public record Fault(String problem, Checkpoint truth) {}

    private CheckpointCheck() {}

    public static Optional<Fault> run(StoredMetric row, Checkpoint file) {
        Checkpoint fresh = measuredAgain(file);
        return (describes(row, file) ? file.falseClaim(fresh) : Optional.of("its row does not describe its file"))
                .map(problem -> new Fault(problem, fresh));
    }

    /** A stored checkpoint may be of a variety that is refused today. All that counts then is that it is marked. */
    private static Checkpoint measuredAgain(Checkpoint file) {
        try {
            return file.measuredAgain();
        } catch (BadInputException refused) {
            return file.with(Objects.requireNonNullElse(file.singularPoint(), List.of()), file.measures());
        }
    }

    private static boolean describes(StoredMetric row, Checkpoint file) {
        return row.id().equals(file.id())
                && row.geometry().equals(file.geometry().name())
                && row.fingerprint().equals(file.geometry().fingerprint())
                && Objects.equals(row.label(), MetricStore.label(file))
                && row.singular() == (file.singularPoint() != null)
                && row.recipe().equals(file.plan().recipe())
                && row.seed() == file.plan().seed()
                && row.epochs() == file.last().number()
                && (row.problem() == null) == file.whyNotConverged().isEmpty()
                && Objects.equals(row.scores(), StoredMetric.Scores.of(file.measures()));
    }
}
